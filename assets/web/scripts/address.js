// Share codes in the address. They are taken out at once, because pygbag's loader would read the
// query and the fragment as its own arguments.

const address = location.href.split(/[?#]/)[0];
let openingFragment = location.hash;

function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // cut in the middle of an escape: the game says what is wrong with it
  }
}

function takeFragment() {
  reportText(percentDecoded(location.hash.slice(1)));
  history.replaceState(null, "", address);
}

// A link that never reached the game is tried again with the page.
function reloadPage() {
  history.replaceState(null, "", address + openingFragment);
  location.reload();
}

takeFragment();
addEventListener("hashchange", takeFragment);
