// Unlocks sound. SDL resumes its audio context from a timer, but Safari allows that only inside
// a key or touch event, and suspends the context again after a call or a locked screen.

let sdlAudio = null;

// As in other games, an iPhone's silent switch mutes this one, and the player's own music plays on.
if (navigator.audioSession) navigator.audioSession.type = "ambient";

try {
  new AudioContext().close();
  // SDL makes the context, and neither runtime has a public way to it.
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      sdlAudio = this;
    }
  };
} catch {
  // A refusal thrown inside SDL would end Python. With no such class, SDL reports no device.
  window.AudioContext = window.webkitAudioContext = undefined;
}

function unlockAudio() {
  if (sdlAudio && sdlAudio.state !== "running") sdlAudio.resume().catch(console.warn);
}

// Added before the game's own listeners, which let no later one have the event.
for (const type of ["keydown", "pointerup", "touchend"]) {
  addEventListener(type, unlockAudio, { capture: true });
}
