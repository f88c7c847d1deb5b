// The page's own words, and the cover that shows progress or a failure in place of the game.

const cover = byId("cover");

function translatePage(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = build.strings[language][element.dataset.text];
  }
}

function showProgress(fraction) {
  Object.assign(byId("progress"), { max: 1, value: fraction });
}

function showStopped(reason) {
  byId("message").dataset.text = reason;
  translatePage(document.documentElement.lang);
  cover.classList.add("stopped");
  cover.hidden = byId("retry").hidden = false;
  byId("retry").focus({ preventScroll: true });
}

const showFailure = () => showStopped("failed");
const showCrash = () => showStopped("crashed");

function showScreen(name, language) {
  const isFirst = !document.body.dataset.screen;
  document.body.dataset.screen = name;
  if (language !== document.documentElement.lang) translatePage(language);
  if (isFirst) {
    cover.hidden = true;
    openingFragment = "";
    dispatchEvent(new Event("gamestarted"));
  }
}

// Screen readers speak what is added, so the same words said twice are a new node twice.
function announce(text) {
  byId("announcement").replaceChildren(text);
}

const preferredLanguages = navigator.languages.map((tag) => tag.split("-")[0]);
translatePage(preferredLanguages.find((language) => language in build.strings) ?? "en");
byId("retry").addEventListener("click", reloadPage);
