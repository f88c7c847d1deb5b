// Standalone only: copies what changed straight from Python's memory to the canvas.
// SDL's own flip converts and uploads the whole picture, however little of it is new.

const PIXEL_BYTES = 4;
const ALPHA_OFFSET = 3;

let picture = new ImageData(1, 1);

function copyRow(source, target, start, end) {
  target.set(source.subarray(start, end), start);
  // SDL leaves the alpha byte undefined.
  for (let i = start + ALPHA_OFFSET; i < end; i += PIXEL_BYTES) target[i] = 255;
}

// `pixels` is the address of an RGBX surface; `json` lists its changed [x, y, width, height].
function paint(pixels, width, height, json) {
  // Resizing clears the canvas. Done here, the empty canvas is never seen.
  if (picture.width !== width || picture.height !== height) {
    picture = new ImageData(width, height);
    Object.assign(canvas, { width, height });
  }
  // Python's memory moves when it grows, so no view of it is kept.
  const source = new Uint8Array(python._module.HEAP8.buffer, pixels, picture.data.length);
  const target = new Uint8Array(picture.data.buffer);
  const context = canvas.getContext("2d");
  for (const [x, y, w, h] of JSON.parse(json)) {
    for (let row = y; row < y + h; row++) {
      const start = (row * width + x) * PIXEL_BYTES;
      copyRow(source, target, start, start + w * PIXEL_BYTES);
    }
    context.putImageData(picture, 0, 0, x, y, w, h);
  }
}

gamePage.paint = paint;
gamePage.nextFrame = () => new Promise(requestAnimationFrame);
