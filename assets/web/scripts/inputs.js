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

// Bytes cross to Python and back as Base64.
const fromBase64 = (text) => {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
};

function toBase64(bytes) {
  const MOST_ARGUMENTS = 8192;
  let characters = "";
  for (let start = 0; start < bytes.length; start += MOST_ARGUMENTS) {
    characters += String.fromCharCode.apply(null, bytes.subarray(start, start + MOST_ARGUMENTS));
  }
  return btoa(characters);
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
