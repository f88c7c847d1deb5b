// Runs a Python script on the browser runtime, with pygame, and the current folder at /mounted.
//   usage: node run-in-pyodide.mjs RUNTIME_DIR WHEEL SCRIPT

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, wheel, script] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  // packageBaseUrl keeps Pyodide away from its package CDN.
  const python = await loadPyodide({
    indexURL: runtime,
    packageBaseUrl: runtime,
    env: { PYTHONHASHSEED: "0" },
  });
  await python.loadPackage(wheel);
  python.mountNodeFS("/mounted", process.cwd());
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // left uncaught, Node would print all of Pyodide's one-line source
  process.exit(1);
}
