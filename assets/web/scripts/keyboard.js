// Keys, by position and as typed text.

let claimedKeys = new Set();
const heldKeys = new Set();

const gameHasKeyboard = () => cover.hidden && !document.querySelector("dialog[open]");

function releaseKey(code) {
  if (heldKeys.delete(code)) report("key", code, false);
}

function pressShortcut(event) {
  // macOS reports no release of other keys while Cmd is down.
  if (event.metaKey) heldKeys.forEach(releaseKey);
  if (event.key.toLowerCase() === "c" && !event.altKey && !event.shiftKey && !event.repeat) {
    report("key", "Copy", true);
    report("key", "Copy", false);
  }
}

function pressKey(event) {
  if (!gameHasKeyboard()) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return pressShortcut(event);
  if (claimedKeys.has(event.code)) event.preventDefault();
  if (event.repeat) return;
  heldKeys.add(event.code);
  report("key", event.code, true);
  const isPrintable = [...event.key].length === 1; // other keys have names such as "Enter"
  if (isPrintable) report("typed", event.key);
}

function loseFocus() {
  heldKeys.clear();
  report("focus_lost");
}

function listenToKeyboard() {
  listenInsteadOfSdl("keydown", pressKey);
  listenInsteadOfSdl("keyup", (event) => releaseKey(event.code));
  listenInsteadOfSdl("keypress");
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
}
