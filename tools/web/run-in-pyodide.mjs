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
    // Bytecode made here has no docstrings and no columns, a good part of its size.
    env: { PYTHONHASHSEED: "0", PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" },
  });
  // Not loadPackage, which takes a Windows path for an address.
  const extractDir = python._api.sitePackages;
  python.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel", { extractDir });
  python.mountNodeFS("/mounted", process.cwd());
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // left uncaught, Node would print all of Pyodide's one-line source
  process.exit(1);
}
