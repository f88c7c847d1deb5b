// Standalone only: starts Pyodide from the files beside the page, and runs the archive's main.py.

const DOWNLOADS_SHARE = 0.85; // of the progress bar; the rest is Python starting

const absolute = (url) => new URL(url, address).href;

// Everything is requested at once. Pyodide would ask for one file after another, and wait for
// ever on one that fails, so its requests are answered with these.
function downloadAll() {
  const files = Object.values(build.files);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const count = (bytes) => showProgress(DOWNLOADS_SHARE * Math.min((received += bytes) / total, 1));
  const downloads = new Map(files.map((file) => [absolute(file.url), startDownload(file, count)]));

  const realFetch = window.fetch;
  window.fetch = (url, options) => {
    const download = downloads.get(String(url));
    return downloads.delete(String(url)) ? download.response : realFetch(url, options);
  };
  return Promise.all([...downloads.values()].map((download) => download.done));
}

async function contentOf(file) {
  return (await fetch(absolute(file.url))).arrayBuffer();
}

async function startPython() {
  const runtime = absolute(build.runtime);
  const [{ loadPyodide }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  window.python = await loadPyodide({
    indexURL: runtime,
    packageBaseUrl: runtime, // keeps Pyodide away from its package CDN
    stdLibURL: absolute(build.files.library.url),
    lockFileContents: build.lock,
    stderr: console.error, // or a traceback would pass for a warning
  });
  python.canvas.setCanvas2D(canvas);
  python._api.on_fatal = showCrash;
  await python.loadPackage(absolute(build.files.pygame.url));
  // "tar" and not "gztar": Python recognises either, and some hosts unpack on the way.
  python.unpackArchive(await contentOf(build.files.archive), "tar", { extractDir: "/" });
  python.unpackArchive(await contentOf(build.files.bytecode), "zip", { extractDir: "/" });
}

function runMain() {
  python.runPython(`
    import asyncio, sys

    asyncio.run = asyncio.ensure_future  # as on pygbag: the browser's loop is already running
    sys.path.insert(0, "/assets")
  `);
  python.runPython(python.FS.readFile("/assets/main.py", { encoding: "utf8" }));
}

async function boot() {
  try {
    await Promise.all([downloadAll(), startPython()]);
    showProgress(1);
    runMain();
  } catch (error) {
    console.error(error);
    showFailure();
  }
}

// Only now, so that keeping the files does not compete with fetching them.
addEventListener("gamestarted", async () => {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await registration.update(); // the browser looks for a new build only when it sees fit
  } catch (refusal) {
    console.warn("Offline play is not available here.", refusal);
  }
});

boot();
