// All that game/host/browser.py calls. Only strings, numbers and booleans cross, since the two
// runtimes convert nothing else alike.

window.gamePage = {
  start() {
    listenToKeyboard();
    listenToPointers();
    listenToSharing();
    listenToDisplay();
    gamePage.painter = startPainter();
    return JSON.stringify({
      title: document.title,
      standalone: build.standalone,
      language: navigator.language,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      fullscreen: Boolean(document.fullscreenEnabled), // not on an iPhone, nor in every frame
      shareSheet: hasShareSheet(),
      shareSheetTakesPictures: shareSheetTakesPictures(),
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

  expect(json) {
    triggers = JSON.parse(json);
  },

  askForText: (json) => askForText(...JSON.parse(json)),
  drawText: (json) => JSON.stringify(drawText(...JSON.parse(json))),
  keyLegends: () => JSON.stringify(keyLegends),
  measureText: (json) => measureText(...JSON.parse(json)),
  nextFrame: requestFrame,
  request: (json) => carryOut(JSON.parse(json)),
  showOutline: (json) => showOutline(JSON.parse(json)),
  announce,
  askToPaste,
  catchBack,
  keepBookmark,
  readSaved,
  saveFile,
  showCrash,
  showFailure,
  showScreen,
  writeSaved,
};
