// pygbag only: makes up for its loader, which says nothing when a download fails.

const NEEDED_TO_BOOT = /cpythonrc\.py|\/index-[^/]*\.json|\.whl\b/;
const TEST_SERVER = /^http:\/\/localhost:\d+\/cdn\//;

function failWhileLoading() {
  if (!document.body.dataset.screen) showFailure();
}

// On localhost, pygbag takes it that its own test server stands in for its CDN.
const redirected = (url) => url.replace(TEST_SERVER, () => new URL("..", config.cdn).href);

function watchFetches() {
  const realFetch = window.fetch;
  window.fetch = (url, options) => {
    const answer = realFetch(typeof url === "string" ? redirected(url) : url, options);
    if (NEEDED_TO_BOOT.test(url)) answer.then(({ ok }) => ok || failWhileLoading(), failWhileLoading);
    return answer;
  };
}

// The loader writes percentages into a bar of its own, and empties it between its steps.
function followProgress() {
  const theirs = byId("progress");
  const follow = () => showProgress(Math.max(byId("bar").value, theirs.value / 100));
  new MutationObserver(follow).observe(theirs, { attributeFilter: ["value"] });
  new PerformanceObserver(keepWaiting).observe({ type: "resource" });
}

// If the standalone build was here before, its service worker would bring it back when offline.
async function dropStandaloneBuild() {
  const folder = new URL(".", address).href;
  const kept = (await window.caches?.keys())?.filter((name) => name.startsWith(`two-body-dodge ${folder} `));
  if (!kept?.length) return;
  await (await navigator.serviceWorker.getRegistration(folder))?.unregister();
  await Promise.all(kept.map((name) => caches.delete(name)));
}

// pygbag hands over a string's UTF-8 bytes, one to a character.
function decoded(value) {
  if (typeof value !== "string") return value;
  const decode = (run) => new TextDecoder().decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0)));
  return value.replace(/[\x80-\xff]+/g, decode);
}

for (const [name, call] of Object.entries(gamePage)) {
  if (typeof call === "function") gamePage[name] = (...values) => call(...values.map(decoded));
}

// A script that cannot be fetched fires an error that does not bubble.
addEventListener("error", (event) => event.target.localName === "script" && failWhileLoading(), true);
addEventListener("unhandledrejection", failWhileLoading);
addEventListener("DOMContentLoaded", followProgress);
watchFetches();
dropStandaloneBuild().catch(console.warn);

// The loader raises an alert for any error, such as a main.wasm that fails to come.
window.alert = (message) => {
  console.error(message);
  failWhileLoading();
};

// This also has the archive in the browser's cache by the time Python asks for it. It may arrive
// longer than it was built, from a host that has the browser decompress it.
download(build.files.archive.url, keepWaiting)
  .then(bytesOf)
  .then((archive) => archive.length < build.files.archive.size && failWhileLoading(), failWhileLoading);
