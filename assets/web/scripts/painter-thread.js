// Runs painter.js in a worker, so that painting holds up neither the input nor the rules.

const MOST_FRAMES_UNPAINTED = 2;

function startPainter() {
  // A canvas of its own: SDL and pygbag resize #canvas, which is forbidden once a worker has it.
  const picture = Object.assign(document.createElement("canvas"), { id: "picture" });
  picture.setAttribute("aria-hidden", "true");
  canvas.after(picture);

  const source = new Blob([`(${runPainter})()`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  const screen = picture.transferControlToOffscreen();
  worker.postMessage(screen, [screen]);
  worker.onerror = () => showCrash();
  worker.onmessage = ({ data }) => (data === "painted" ? painter.unpainted-- : report("exposed"));

  const calls = [];
  const painter = {
    unpainted: 0,
    isBehind: () => painter.unpainted >= MOST_FRAMES_UNPAINTED && !document.hidden,
    load: (...values) => void calls.push(["load", ...values]),
    discard: (...values) => void calls.push(["discard", ...values]),
    paint: (...values) => void calls.push(["paint", ...values]),
    // All of a frame goes in one message, so that half a frame is never seen.
    show(...values) {
      calls.push(["show", ...values]);
      painter.unpainted++;
      worker.postMessage(calls.splice(0));
    },
  };
  return painter;
}
