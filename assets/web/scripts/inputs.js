// The queue of input for the game. Each entry is [kind, ...fields], as game/host/browser.py reads it.

const byId = (id) => document.getElementById(id);
const canvas = byId("canvas");
const inputs = [];

function report(...input) {
  inputs.push(input);
}

// Anything longer is refused by the game anyway, and need not be copied into Python to learn that.
function reportText(kind, text) {
  if (text) report(kind, text.slice(0, build.maxFileBytes + 1));
}

// SDL's listeners cancel keys, wheels and clicks that belong to the browser or to an embedding
// page. Ours run first and leave nothing for them.
function listenInsteadOfSdl(type, listener) {
  const intercept = (event) => {
    event.stopImmediatePropagation();
    listener?.(event);
  };
  addEventListener(type, intercept, { capture: true, passive: false });
}
