// ESLint's recommended rules, with the globals that each kind of script has. .ci/run runs it.

const { readdirSync, readFileSync } = require("node:fs");
const { configs } = require("@eslint/js");
const globals = require("globals");

const SCRIPTS = "assets/web/scripts";
const TOP_LEVEL_NAME = /^(?:async )?(function|const|let|class) (\w+)/gm;
const BUILD_SCRIPTS = ["standalone.js", "pygbag.js"]; // a page has one or the other
const SET_ON_WINDOW = { build: "readonly", config: "readonly", gamePage: "readonly", python: "readonly" };

function namesIn(file) {
  const declarations = readFileSync(`${SCRIPTS}/${file}`, "utf8").matchAll(TOP_LEVEL_NAME);
  return [...declarations].map(([, kind, name]) => [name, kind === "let" ? "writable" : "readonly"]);
}

// The page joins its scripts into one scope, so each may use, and must not repeat, another's names.
function pageScript(file, _, files) {
  const others = files.filter((other) => other !== file && !BUILD_SCRIPTS.includes(other));
  const shared = Object.fromEntries(others.flatMap(namesIn));
  return {
    files: [`${SCRIPTS}/${file}`],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...SET_ON_WINDOW, ...shared } },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  };
}

module.exports = [
  configs.recommended,
  // The newest syntax that the oldest supported browsers have.
  { languageOptions: { ecmaVersion: 2022 }, rules: { eqeqeq: "error" } },
  ...readdirSync(SCRIPTS).map(pageScript),
  {
    files: ["assets/web/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, tooOld: "readonly" } },
  },
  {
    files: ["assets/web/service-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, build: "readonly" } },
  },
  { files: ["tools/web/*.{cjs,mjs}"], languageOptions: { globals: globals.node } },
];
