// The mouse and fingers.

const MAIN_BUTTON = 0;

let sizeAtLastPointer = "";

function reportPointer(phase, event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  // After a rotation, a finger's new place can be reported before the new size is.
  if (sizeAtLastPointer && sizeAtLastPointer !== `${width} ${height}`) reportViewport();
  sizeAtLastPointer = `${width} ${height}`;
  const [x, y] = [event.clientX - left, event.clientY - top];
  firePointerTrigger(event.pointerId, phase, x, y);
  const hovers = phase === "move" && !event.buttons; // as a pen can
  report("pointer", event.pointerId, phase, x, y, event.pointerType !== "mouse" && !hovers);
}

function pressPointer(event) {
  if (event.button !== MAIN_BUTTON) return;
  canvas.focus({ preventScroll: true }); // in a frame, this is what brings the keys back
  followShift(event);
  canvas.setPointerCapture(event.pointerId);
  reportPointer("down", event);
}

// With a second mouse button held, the main one's press and release arrive as moves.
function movePointer(event) {
  if (event.button !== MAIN_BUTTON) reportPointer("move", event);
  else reportPointer(event.buttons & 1 ? "down" : "up", event);
}

function liftPointer(event) {
  if (event.button === MAIN_BUTTON) reportPointer("up", event);
}

// In a frame the wheel scrolls the page around the game, and with Ctrl it zooms the browser.
function reportWheel(event) {
  if (self !== top || event.ctrlKey || event.target !== canvas) return;
  const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
  report("wheel", -event.deltaY / notch);
}

// Safari's magnifier and double-tap zoom ignore the style sheet.
function cancelOnCanvas(event) {
  if (event.target === canvas && event.cancelable) event.preventDefault();
}

function listenToPointers() {
  canvas.addEventListener("pointerdown", pressPointer);
  canvas.addEventListener("pointermove", movePointer);
  canvas.addEventListener("pointerup", liftPointer);
  canvas.addEventListener("pointercancel", (event) => reportPointer("cancel", event));
  for (const type of ["touchstart", "touchend", "contextmenu"]) {
    listenInsteadOfSdl(type, cancelOnCanvas);
  }
  for (const type of ["touchmove", "touchcancel", "mousedown", "mousemove", "mouseup"]) {
    listenInsteadOfSdl(type);
  }
  listenInsteadOfSdl("wheel", reportWheel);
}
