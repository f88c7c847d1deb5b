// All that game/host/browser.py calls. Only strings, numbers and booleans cross, since the two
// runtimes convert nothing else alike.

window.gamePage = {
  start() {
    listenToKeyboard();
    listenToPointers();
    listenToSharing();
    listenToDisplay();
    return JSON.stringify({
      title: document.title,
      standalone: build.standalone,
      language: navigator.language,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      viewport: measureViewport(),
    });
  },

  takeInputs() {
    readGamepads();
    return inputs.length ? JSON.stringify(inputs.splice(0)) : "";
  },

  claimKeys(json) {
    claimedKeys = new Set(JSON.parse(json));
  },

  share: (code) => void share(code),
  toggleFullscreen: () => void toggleFullscreen(),
  announce,
  askToPaste,
  pickFile,
  readSaved,
  saveFile,
  showCrash,
  showFailure,
  showScreen,
  writeSaved,
};
