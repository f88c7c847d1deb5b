// The page's own words, and the cover that shows progress or a failure in place of the game.

const cover = byId("cover");
const STALL_MS = 15_000;
let stallTimer;

function translatePage(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = build.strings[language][element.dataset.text];
  }
}

// `state` is "loading", "stalled" or "stopped", and `message` a key of the page's words.
function showCover(state, message) {
  if (cover.className === state) return;
  cover.className = state;
  cover.hidden = false;
  byId("retry").hidden = state === "loading";
  byId("message").dataset.text = message;
  translatePage(document.documentElement.lang);
  byId("retry").focus({ preventScroll: true });
}

// Call this at every sign of life. A stall offers Retry and cancels nothing, as it may yet pass.
function keepWaiting() {
  if (cover.hidden || cover.className === "stopped") return;
  showCover("loading", "loading");
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => showCover("stalled", "stalled"), STALL_MS);
}

function showProgress(fraction) {
  byId("bar").value = fraction;
  keepWaiting();
}

const stopWaiting = () => clearTimeout(stallTimer);

function showStopped(reason) {
  stopWaiting();
  stopOrbit();
  showCover("stopped", reason);
}

const showFailure = () => showStopped("failed");
const showCrash = () => showStopped("crashed");

function showScreen(name, language) {
  const isFirst = !document.body.dataset.screen;
  document.body.dataset.screen = name;
  if (language !== document.documentElement.lang) translatePage(language);
  if (isFirst) {
    stopWaiting();
    stopOrbit();
    Object.assign(cover, { hidden: true, className: "" });
    openingFragment = "";
    dispatchEvent(new Event("gamestarted"));
  }
}

// Screen readers speak what is added, so the same words said twice are a new node twice.
function announce(text) {
  byId("announcement").replaceChildren(text);
}

function savedSettings() {
  try {
    // Until the game has run once, an earlier release's save may be the only one.
    const save = localStorage["two-body-dodge/player"] ?? localStorage["two-body-dodge/save"];
    return JSON.parse(save).settings ?? {};
  } catch {
    return {}; // a first visit, a damaged save, or storage that is refused
  }
}

function followPreferences({ language, reduced_motion }) {
  const wanted = [language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  translatePage(wanted.find((code) => Object.keys(build.strings).includes(code)) ?? "en");
  if (reduced_motion ?? matchMedia("(prefers-reduced-motion: reduce)").matches) stopOrbit();
}

followPreferences(savedSettings());
keepWaiting();
byId("retry").addEventListener("click", reloadPage);
