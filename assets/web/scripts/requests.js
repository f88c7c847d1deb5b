// What a browser allows only during a tap or a key press. The game hears of those a frame late, so
// it lists its triggers in advance (game/ui/toolkit/requests.py) and they are carried out here.

const REQUESTS = {
  CopyCode: copyCode,
  SendCode: sendCode,
  SendPicture: sendPicture,
  PickFile: pickFile,
  ToggleFullscreen: () => toggleFullscreen(),
};

let triggers = [];
const triggerUnder = new Map(); // by pointer, from its press to its release

const carryOut = (request) => void REQUESTS[request.kind](request);

// The game is told, so that it does not ask again when it hears of the press.
function fire(trigger) {
  if (!trigger) return;
  report("carried_out", trigger.id);
  carryOut(trigger.request);
}

function triggerAt(x, y) {
  const contains = ([left, top, width, height]) =>
    x >= left && x < left + width && y >= top && y < top + height;
  return triggers.find(({ box }) => box && contains(box));
}

function firePointerTrigger(pointer, phase, x, y) {
  if (phase === "move") return;
  const trigger = triggerAt(x, y);
  if (phase === "up" && trigger?.id === triggerUnder.get(pointer)) fire(trigger);
  if (phase === "down") triggerUnder.set(pointer, trigger?.id);
  else triggerUnder.delete(pointer);
}

const fireKeyTrigger = (code) => fire(triggers.find(({ keys }) => keys.includes(code)));
const fireControlTrigger = (id) => fire(triggers.find((trigger) => trigger.id === id));
