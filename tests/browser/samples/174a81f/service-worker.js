// Keeps one whole build for offline play.
//
// Every file that the page loads has its content's hash in its name. Whichever page is shown,
// old or new, it can therefore only ever get the files that were built with it.

const build = {{build}};
const PAGE = "./";
const PAGE_PATIENCE_MS = 3000;

// Other games, and other copies of this one, may share the origin and its caches.
const cachePrefix = `two-body-dodge ${registration.scope} `;
const cacheName = cachePrefix + build.id;

async function fetchOrThrow(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// A Wi-Fi sign-in page answers every request with itself, and with status 200.
const BUILD_MARK = /<!-- build \w{10} -->/;

async function fetchPage(request) {
  const page = await fetchOrThrow(request, { cache: "no-cache" });
  if (!BUILD_MARK.test(await page.clone().text())) throw new Error("The page is not the game's.");
  return page;
}

async function fetchFile(name) {
  const file = await fetchOrThrow(name);
  const digest = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
  const hash = new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0").slice(0, 10);
  if (!name.includes(hash)) throw new Error(`${name} is not what was built.`);
  return file;
}

async function keepBuild() {
  const page = await fetchPage(PAGE);
  if (!(await page.clone().text()).includes(build.id)) {
    throw new Error("The page belongs to another build.");
  }
  const cache = await caches.open(cacheName);
  await Promise.all(build.files.map(async (file) => {
    await cache.put(file, (await caches.match(file)) ?? (await fetchFile(file)));
  }));
  await cache.put(PAGE, page);
  await skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
}

const kept = (request) => caches.match(request, { cacheName, ignoreVary: true });

// The network comes first, so that a new build shows at the next visit and not the one after.
async function newestPage(request) {
  const patience = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS));
  const fetched = fetchPage(request).catch(() => null);
  return (await Promise.race([fetched, patience])) ?? (await kept(PAGE)) ?? fetch(request);
}

function isPage(request) {
  const { origin, pathname } = new URL(request.url);
  return [registration.scope, registration.scope + "index.html"].includes(origin + pathname);
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(
    isPage(request) ? newestPage(request) : kept(request).then((file) => file ?? fetch(request)),
  );
});
