// Keys, by position and as typed text.

const SHIFT_KEYS = ["ShiftLeft", "ShiftRight"];
const COMMANDS = new Map([["C", "Copy"], ["Z", "Undo"], ["Shift+Z", "Redo"], ["Y", "Redo"]]);

let claimedKeys = new Set();
const heldKeys = new Set();

const gameHasKeyboard = () => cover.hidden && !document.querySelector("dialog[open]");

// What is printed on the key at each place. Only Chromium tells, and not in a frame, so it is also
// learnt from each press.
const keyLegends = {};
navigator.keyboard?.getLayoutMap?.().then(
  (layout) => Object.assign(keyLegends, Object.fromEntries(layout)),
  () => {},
);

function learnLegend({ code, key, shiftKey, ctrlKey, altKey }) {
  if (key.length === 1 && !shiftKey && !ctrlKey && !altKey) keyLegends[code] = key;
}

function releaseKey(code) {
  if (heldKeys.delete(code)) report("key", code, false);
}

// For a key that went down while the game was not listening.
function findHeld(code) {
  if (heldKeys.has(code)) return;
  heldKeys.add(code);
  report("key_held", code);
}

// Shift does not repeat on every system, but each event tells whether it is down.
function followShift(event) {
  if (!event.shiftKey) SHIFT_KEYS.forEach(releaseKey);
  else if (!SHIFT_KEYS.some((code) => heldKeys.has(code))) findHeld(SHIFT_KEYS[0]);
}

function pressShortcut(event) {
  // macOS reports no release of other keys while Cmd is down.
  if (event.metaKey) heldKeys.forEach(releaseKey);
  // By the letter on the key, or by its place if the letter is not Latin.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const command = COMMANDS.get((event.shiftKey ? "Shift+" : "") + letter.toUpperCase());
  if (!command || event.altKey || event.repeat) return;
  if (command !== "Copy") event.preventDefault(); // Cmd+Y is the browser's history
  report("key", command, true);
  report("key", command, false);
}

function pressKey(event) {
  if (!gameHasKeyboard()) return;
  // The game's Tab goes round for ever. The browser's goes through the outline and out of the frame.
  if (isFramed && event.code === "Tab") return;
  learnLegend(event);
  const isModifier = /^(Control|Alt|Meta|Shift)/.test(event.code);
  const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isModified && !isModifier) return pressShortcut(event);
  if (claimedKeys.has(event.code)) event.preventDefault();
  if (!SHIFT_KEYS.includes(event.code)) followShift(event);
  if (event.repeat) return findHeld(event.code);
  heldKeys.add(event.code);
  fireKeyTrigger(event.code);
  report("key", event.code, true);
  const isPrintable = [...event.key].length === 1; // other keys have names such as "Enter"
  if (isPrintable) report("typed", event.key);
}

function liftKey(event) {
  releaseKey(event.code);
  if (!event.shiftKey) SHIFT_KEYS.forEach(releaseKey);
}

function loseFocus() {
  heldKeys.clear();
  report("focus_lost");
}

function listenToKeyboard() {
  listenInsteadOfSdl("keydown", pressKey);
  listenInsteadOfSdl("keyup", liftKey);
  listenInsteadOfSdl("keypress");
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    loseFocus();
    runFrameNow(); // for the game to save: a hidden tab gets no frames, and may be discarded
  });
}
