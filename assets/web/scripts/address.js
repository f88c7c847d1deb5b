// The address and the tab's history: links, what a reload opens again, and the Back button.

const address = location.href.split(/[?#]/)[0];
const isFramed = window !== window.top;
let openingFragment = location.hash;

const BOOKMARK = `two-body-dodge/open@${location.pathname}`;

function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // cut in the middle of an escape: the game says what is wrong with it
  }
}

// In sessionStorage, which is the tab's own and lasts through a reload.
const keepBookmark = (text) => void attempt(() => sessionStorage.setItem(BOOKMARK, text));

function keptBookmark() {
  const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  return isNewVisit && !document.wasDiscarded ? "" : JSON.parse(attempt(() => sessionStorage.getItem(BOOKMARK))).value;
}

// A link that never reached the game is tried again with the page.
function reloadPage() {
  history.replaceState(history.state, "", address + openingFragment);
  location.reload();
}

// Back reaches the game only if an entry of this page lies behind the current one. Each entry's
// state counts those behind it.
let entriesBehind = history.state ?? 0;
let catchesBack = false;
let cameBack = false;

function catchBack(wanted) {
  catchesBack = wanted;
  if (wanted && entriesBehind === 0) {
    entriesBehind = 1;
    // Chrome's Back skips a page that adds an entry without a gesture, so the old one is reused.
    if (cameBack) history.forward();
    else history.pushState(entriesBehind, "");
  }
  cameBack = false;
}

function followHistory() {
  if (location.hash) {
    entriesBehind += 1;
    return openLink(percentDecoded(location.hash.slice(1)));
  }
  const wentBack = (history.state ?? 0) < entriesBehind;
  entriesBehind = history.state ?? 0;
  if (!wentBack) return;
  cameBack = true;
  const dialog = document.querySelector("dialog[open]");
  if (dialog) {
    dialog.close();
    catchBack(catchesBack);
  } else if (catchesBack) report("back");
  else history.go(-1 - entriesBehind);
}

// The code leaves the address at once: pygbag's loader would read the query and the fragment as
// its own arguments.
function openLink(text) {
  history.replaceState(entriesBehind, "", address);
  if (!document.body.dataset.screen) keepBookmark(text ?? ""); // later, the game keeps it
  document.querySelector("dialog[open]")?.close();
  reportText("link", text);
}

openLink(percentDecoded(location.hash.slice(1)) || keptBookmark());
addEventListener("popstate", followHistory);
