// Gamepads, as keys. Browsers have no events for their buttons, so they are read once a frame.

// By their number in the Gamepad API's standard layout.
const PAD_BUTTONS = {
  0: "PadA", 1: "PadB", 2: "PadX", 3: "PadY",
  4: "PadShoulder", 5: "PadShoulder", 6: "PadShoulder", 7: "PadShoulder",
  9: "PadStart",
  12: "PadUp", 13: "PadDown", 14: "PadLeft", 15: "PadRight",
};
const FACE_BUTTONS = 4;
const STICK_DEAD_ZONE = 0.4;
const HALF_SECTOR = Math.sin(Math.PI / 8); // gives each of the 8 directions 45°

let gamepadSeen = false;
let heldPadKeys = new Set();
const centredPads = new Set();

function* stickKeys([x = 0, y = 0]) {
  const tilt = Math.hypot(x, y);
  if (tilt < STICK_DEAD_ZONE) return;
  if (Math.abs(x) > tilt * HALF_SECTOR) yield x < 0 ? "PadLeft" : "PadRight";
  if (Math.abs(y) > tilt * HALF_SECTOR) yield y < 0 ? "PadUp" : "PadDown";
}

// On any other layout, an axis may be a pedal or a throttle that rests at one end, and a high
// button may be a switch. So the stick counts only once it has been seen centred.
function* padKeys(pad) {
  const isStandard = pad.mapping === "standard";
  for (const [index, name] of Object.entries(PAD_BUTTONS)) {
    if (pad.buttons[index]?.pressed && (isStandard || index < FACE_BUTTONS)) yield name;
  }
  const directions = [...stickKeys(pad.axes)];
  if (!directions.length) centredPads.add(pad.id);
  if (isStandard || centredPads.has(pad.id)) yield* directions;
}

// An unplugged pad holds nothing, so its keys are released like any others.
function readGamepads() {
  if (!gamepadSeen) return;
  const pads = navigator.getGamepads().filter(Boolean);
  const held = new Set(pads.flatMap((pad) => [...padKeys(pad)]));
  const pressed = [...held].filter((name) => !heldPadKeys.has(name));
  for (const name of heldPadKeys) if (!held.has(name)) report("key", name, false);
  if (gameHasKeyboard()) for (const name of pressed) report("key", name, true);
  else if (pressed.includes("PadB")) document.querySelector("dialog[open]")?.close();
  heldPadKeys = held;
}

addEventListener("gamepadconnected", () => (gamepadSeen = true));
