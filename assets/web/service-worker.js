// Keeps one whole build for offline play.
//
// Every file that the page loads has its content's hash in its name. Whichever page is shown,
// old or new, it can therefore only ever get the files that were built with it. The build puts
// `const build = { id, files }` before this file.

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

const BUILD_MARK = /<!-- build \w{10} -->/;
const isTheGame = async (page) => page.ok && BUILD_MARK.test(await page.clone().text());
const isHtml = (response) => Boolean(response.headers.get("Content-Type")?.includes("html"));

// A Wi-Fi sign-in page answers every request with itself, or with a redirection to itself. A site
// answers a request for this script with a script, or says that it has none.
async function siteItselfAnswers() {
  const options = { cache: "no-store", redirect: "manual", headers: { Accept: "text/javascript" } };
  const answer = await fetch(location.href, options);
  return [403, 404, 410].includes(answer.status) || (answer.ok && !isHtml(answer));
}

// Whether a page that is not the game's has taken the game's place. A sign-in page has not.
async function isReplacement(page) {
  return (page.ok || page.type === "opaqueredirect") && siteItselfAnswers();
}

async function fetchFile(name) {
  const file = await fetchOrThrow(name);
  const digest = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
  const hash = new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0").slice(0, 10);
  if (!name.includes(hash)) throw new Error(`${name} is not what was built.`);
  return file;
}

async function keepBuild() {
  const page = await fetchOrThrow(PAGE, { cache: "no-cache" });
  // Then all that is left to do is to take over from an older worker, which may hide the new page.
  if (!(await isTheGame(page)) && (await isReplacement(page))) return skipWaiting();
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

async function dropBuilds(except) {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== except) await caches.delete(name);
  }
}

const kept = (request) => caches.match(request, { cacheName, ignoreVary: true });

// What the site now shows, or null if the answer is an error or comes from the network in between.
async function publishedPage(request) {
  const page = await fetch(request, { cache: "no-cache" });
  if (await isTheGame(page)) return page;
  if (await isReplacement(page)) {
    registration.unregister(); // which may have to wait for an update
    await dropBuilds();
    return page;
  }
  // Some sites answer every request with their page too, but a network cannot do so over HTTPS.
  return page.ok && location.protocol === "https:" ? page : null;
}

// The network comes first, so that a new page shows at the next visit and not the one after.
async function newestPage(event) {
  const patience = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS));
  const published = publishedPage(event.request).catch(() => null);
  event.waitUntil(published);
  return (await Promise.race([published, patience])) ?? (await kept(PAGE)) ?? fetch(event.request);
}

function isPage(request) {
  const { origin, pathname } = new URL(request.url);
  return [registration.scope, registration.scope + "index.html"].includes(origin + pathname);
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropBuilds(cacheName).then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(
    isPage(request) ? newestPage(event) : kept(request).then((file) => file ?? fetch(request)),
  );
});
