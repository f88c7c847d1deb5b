// The canvas's size on the page.

function measureViewport() {
  return [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1), devicePixelRatio];
}

function reportViewport() {
  report("viewport", ...measureViewport());
}

// Moving the window to another monitor changes the ratio and not the size.
function watchPixelRatio() {
  const onChange = () => {
    reportViewport();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}

async function toggleFullscreen() {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch (refusal) {
    console.warn(refusal); // iPhones and some frames have no full screen
  }
}

let waitingFrame = null;
let lastFrameTime = 0;

function requestFrame(callback) {
  const run = (time) => {
    if (waitingFrame !== run) return;
    [waitingFrame, lastFrameTime] = [null, time];
    callback(time);
  };
  waitingFrame = run;
  requestAnimationFrame(run);
}

// No time passes in it.
const runFrameNow = () => waitingFrame?.(lastFrameTime);

function listenToDisplay() {
  new ResizeObserver(reportViewport).observe(canvas);
  watchPixelRatio();
  // Phones discard the picture of a page that is in the background.
  document.addEventListener("visibilitychange", () => document.hidden || report("exposed"));
}
