// Standalone only: starts Pyodide from the files beside the page, and runs the game's main.py.

const DOWNLOADS_SHARE = 0.9; // of the progress bar; the rest is the game starting
const totalBytes = Object.values(build.files).reduce((sum, file) => sum + file.size, 0);
let receivedBytes = 0;

function countBytes(count) {
  receivedBytes += count;
  showProgress((DOWNLOADS_SHARE * receivedBytes) / totalBytes);
}

// The build compresses its files itself. One that is cut short or replaced fails its checksum.
async function unpacked(file) {
  return (await download(file.url, countBytes)).pipeThrough(new DecompressionStream("deflate"));
}

async function localAddress(file, type) {
  return URL.createObjectURL(new Blob([await bytesOf(await unpacked(file))], { type }));
}

const importScript = async (file) => import(await localAddress(file, "text/javascript"));

// Pyodide cannot be handed its WebAssembly, so its request for it is answered with `stream`.
function answerRequestForWasm(stream) {
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    if (!String(url).endsWith("pyodide.asm.wasm")) return realFetch(url, options);
    window.fetch = realFetch;
    return new Response(await stream, { headers: { "Content-Type": "application/wasm" } });
  };
}

async function startPython() {
  const [{ loadPyodide }, stdLibURL] = await Promise.all([
    importScript(build.files.loader),
    localAddress(build.files.library, "application/zip"),
    importScript(build.files.glue),
  ]);
  const here = new URL(".", location.href).href;
  window.python = await loadPyodide({
    indexURL: here,
    packageBaseUrl: here, // keeps Pyodide away from its package CDN
    stdLibURL,
    lockFileContents: build.lock,
    stderr: console.error, // or a traceback would pass for a warning
  });
  python.canvas.setCanvas2D(canvas);
  python._api.on_fatal = showCrash;
}

async function installPackages(zips) {
  for (const zip of zips) python.unpackArchive(zip, "zip", { extractDir: "/" });
  const pygame = `${python._api.sitePackages}/pygame`;
  // Loaded ahead of the import, because a browser may refuse to compile this much while it waits.
  await python._api.loadDynlib(`${pygame}/${python.FS.readdir(pygame).find((name) => name.endsWith(".so"))}`);
}

// As on pygbag, main() takes one step in each display frame. asyncio's own loop would cost more.
function stepEachFrame(steps, time) {
  if (!steps.next(time).done) gamePage.nextFrame((next) => stepEachFrame(steps, next));
}

function runMain() {
  python.runPython(`
    import asyncio, sys

    started = []
    asyncio.run = started.append
    sys.path.insert(0, "/assets")
  `);
  python.runPython(python.FS.readFile("/assets/main.py", { encoding: "utf8" }));
  stepEachFrame(python.runPython("started.pop().__await__()"));
}

// Python's files have the link to themselves, and the rest come while Python starts.
async function boot() {
  const { interpreter, pygame, game } = build.files;
  // One copy is compiled as it comes. The other shows a failure, for which Pyodide would wait for ever.
  const copies = unpacked(interpreter).then((stream) => stream.tee());
  answerRequestForWasm(copies.then(([compiled]) => compiled));
  const packages = copies
    .then(([, watched]) => watched.pipeTo(new WritableStream()))
    .then(() => Promise.all([pygame, game].map((file) => unpacked(file).then(bytesOf))));
  const [zips] = await Promise.all([packages, startPython()]);
  stopWaiting();
  await installPackages(zips);
  runMain();
}

// After the first frame, so that keeping the files does not compete with fetching them.
async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  await registration.update(); // the browser looks for a new build only when it sees fit
}

boot().catch((error) => {
  console.error(error);
  showFailure();
});
addEventListener("gamestarted", () => {
  keepForOffline().catch((refusal) => console.warn("Offline play is not available here.", refusal));
});
