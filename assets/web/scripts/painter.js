// Standalone only: copies what changed straight from Python's memory to the canvas.
// SDL's own flip converts and uploads the whole picture, however little of it is new.

const OPAQUE = 0xff000000; // SDL leaves the alpha byte undefined

let picture = new ImageData(1, 1);

// `pixels` is the address of a surface of the canvas's size; `json` lists [x, y, width, height].
function paint(pixels, json) {
  const { width, height } = canvas;
  if (picture.width !== width || picture.height !== height) picture = new ImageData(width, height);
  // Python's memory moves when it grows, so no view of it is kept.
  const source = new Int32Array(python._module.HEAP8.buffer, pixels, width * height);
  const target = new Int32Array(picture.data.buffer);
  const context = canvas.getContext("2d", { alpha: false });
  for (const [x, y, w, h] of JSON.parse(json)) {
    for (let row = y; row < y + h; row++) {
      const start = row * width + x;
      for (let i = start, end = start + w; i < end; i++) target[i] = source[i] | OPAQUE;
    }
    context.putImageData(picture, 0, 0, x, y, w, h);
  }
}

gamePage.paint = paint;
gamePage.nextFrame = () => new Promise(requestAnimationFrame);
