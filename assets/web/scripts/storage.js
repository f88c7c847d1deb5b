// localStorage, with its refusals as values: pygbag turns a thrown error into an alert.

function attempt(action) {
  try {
    return JSON.stringify({ value: action() ?? null });
  } catch (error) {
    return JSON.stringify({ error: String(error) });
  }
}

const readSaved = (key) => attempt(() => localStorage.getItem(key));
const writeSaved = (key, json) => attempt(() => localStorage.setItem(key, JSON.parse(json)));
