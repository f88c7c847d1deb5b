// Standalone only: copies what changed straight from Python's memory to the canvas.
// SDL's own flip converts and uploads the whole picture, however little of it is new.

const OPAQUE = 0xff000000 | 0; // SDL leaves the alpha byte undefined

let picture = new ImageData(1, 1);

function copyRow(source, target, start, end) {
  for (let i = start; i < end; i++) target[i] = source[i] | OPAQUE;
}

// `pixels` is the address of an RGBX surface; `json` lists its changed [x, y, width, height].
function paint(pixels, width, height, json) {
  // Resizing clears the canvas. Done here, the empty canvas is never seen.
  if (picture.width !== width || picture.height !== height) {
    picture = new ImageData(width, height);
    Object.assign(canvas, { width, height });
  }
  // Python's memory moves when it grows, so no view of it is kept.
  const source = new Int32Array(python._module.HEAP8.buffer, pixels, width * height);
  const target = new Int32Array(picture.data.buffer);
  const context = canvas.getContext("2d");
  for (const [x, y, w, h] of JSON.parse(json)) {
    for (let row = y; row < y + h; row++) {
      copyRow(source, target, row * width + x, row * width + x + w);
    }
    context.putImageData(picture, 0, 0, x, y, w, h);
  }
}

gamePage.paint = paint;
gamePage.nextFrame = () => new Promise(requestAnimationFrame);
