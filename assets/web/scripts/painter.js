// Standalone only: puts what changed straight from Python's memory on the canvas.
// SDL's own flip converts and uploads the whole picture, however little of it is new.

const PIXEL_BYTES = 4;

// SDL leaves the alpha byte undefined. Eight pixels to a turn take a third less time than one.
function makeOpaque(bytes, start, end) {
  let i = start + 3;
  for (; i + 28 < end; i += 32) {
    bytes[i] = bytes[i + 4] = bytes[i + 8] = bytes[i + 12] = 255;
    bytes[i + 16] = bytes[i + 20] = bytes[i + 24] = bytes[i + 28] = 255;
  }
  for (; i < end; i += PIXEL_BYTES) bytes[i] = 255;
}

// `pixels` is the address of an RGBX surface; `json` lists its changed [x, y, width, height].
function paint(pixels, width, height, json) {
  // Resizing clears the canvas. Done here, the empty canvas is never seen.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  // Python's memory moves when it grows, so no view of it is kept.
  const memory = [python._module.HEAP8.buffer, pixels, width * height * PIXEL_BYTES];
  const bytes = new Uint8Array(...memory);
  const picture = new ImageData(new Uint8ClampedArray(...memory), width, height);
  const context = canvas.getContext("2d");
  for (const [x, y, w, h] of JSON.parse(json)) {
    for (let row = y; row < y + h; row++) {
      const start = (row * width + x) * PIXEL_BYTES;
      makeOpaque(bytes, start, start + w * PIXEL_BYTES);
    }
    context.putImageData(picture, 0, 0, x, y, w, h);
  }
}

gamePage.paint = paint;
gamePage.nextFrame = () => new Promise(requestAnimationFrame);
