// The game's widgets as real elements, unseen over the canvas, for screen readers.
// game/ui/toolkit/outline.py describes them.

const outline = Object.assign(document.createElement("div"), { id: "outline", tabIndex: -1 });
outline.style.cssText = "position: fixed; opacity: 0; pointer-events: none; user-select: none";
canvas.after(outline);

const OUTLINE_TAGS = { heading: "h1", text: "p", table: "table", button: "button", slider: "input" };
const SLIDER_STEPS = 50;

let outlineElements = new Map();
let outlineTitle = "";
let outlineFocus = null;
let shipIsInPlay = false;

function makeElement({ role, id }) {
  const element = document.createElement(OUTLINE_TAGS[role]);
  element.style.cssText = "position: absolute; margin: 0; min-width: 0; min-height: 0; overflow: clip";
  if (id) {
    element.dataset.control = id;
    element.tabIndex = 0; // or Safari's Tab passes it by
  }
  if (role === "slider") Object.assign(element, { type: "range", max: SLIDER_STEPS });
  return element;
}

function fillTable(table, { name, rows }) {
  table.replaceChildren();
  table.createCaption().textContent = name;
  rows.forEach((cells, row) => {
    const line = table.insertRow();
    cells.forEach((text, column) => {
      const isHeading = text && (row === 0 || column === 0);
      const cell = line.appendChild(document.createElement(isHeading ? "th" : "td"));
      if (isHeading) cell.scope = row === 0 ? "col" : "row";
      cell.textContent = text;
    });
  });
}

function fillElement(element, node, zoom) {
  const [left, top, width, height] = node.box.map((points) => `${points * zoom}px`);
  Object.assign(element.style, { left, top, width, height });
  if (node.role === "table") fillTable(element, node);
  else if (node.role === "slider") {
    element.setAttribute("aria-label", node.name);
    element.setAttribute("aria-valuetext", node.value || `${Math.round(100 * node.share)}%`);
    element.value = Math.round(node.share * SLIDER_STEPS);
  } else element.textContent = node.name;
  if (node.role === "button") {
    element.setAttribute("aria-disabled", !node.enabled); // `disabled` would drop the focus
    element.setAttribute("aria-current", node.selected);
  }
}

// Elements are kept from one outline to the next, or a reader would lose its place.
function placeNodes(nodes, zoom) {
  const before = outlineElements;
  let unnamed = 0;
  outlineElements = new Map();
  for (const node of nodes) {
    const key = `${node.role} ${node.id || unnamed++}`;
    const entry = before.get(key) ?? { element: makeElement(node) };
    const content = JSON.stringify([node, zoom]);
    if (entry.content !== content) fillElement(entry.element, node, zoom);
    outlineElements.set(key, { element: entry.element, content });
  }
  for (const [key, { element }] of before) if (!outlineElements.has(key)) element.remove();
  let next = outline.firstChild;
  for (const { element } of outlineElements.values()) {
    if (element === next) next = next.nextSibling;
    else outline.insertBefore(element, next);
  }
}

let movingFocus = false;

function moveFocus(element) {
  movingFocus = true;
  element.focus({ preventScroll: true });
  movingFocus = false;
}

function showOutline({ kind, title, nodes, focus, zoom }) {
  const hadFocus = outline.contains(document.activeElement);
  const isNew = title !== outlineTitle;
  const focusMoved = isNew || focus !== outlineFocus;
  [outlineTitle, outlineFocus, shipIsInPlay] = [title, focus, kind === "play"];
  outline.setAttribute("role", kind === "dialog" ? "dialog" : "main");
  outline.setAttribute("aria-label", title);
  Object.assign(outline.style, { left: `${canvas.offsetLeft}px`, top: `${canvas.offsetTop}px` });
  placeNodes(nodes, zoom);

  if (!document.hasFocus() || !gameHasKeyboard()) return;
  const focused = [...outline.children].find((element) => element.dataset.control === focus);
  if (focused && focusMoved) moveFocus(focused);
  // On the canvas, an "application", a reader lets the arrow keys through to the ship.
  else if (hadFocus && kind === "play") moveFocus(canvas);
  else if (hadFocus && (isNew || !outline.contains(document.activeElement))) moveFocus(outline);
  else if (isNew && kind === "dialog") moveFocus(outline);
}

outline.addEventListener("focusin", ({ target }) => {
  if (target.dataset.control && !movingFocus) report("reader", "focus", target.dataset.control);
});

// For one press, iOS's VoiceOver taps the canvas under the element and then clicks the element.
const SAME_PRESS_MS = 300;
let lastTap = null;
canvas.addEventListener("pointerup", (event) => (lastTap = event));

function repeatsLastTap({ target, timeStamp }) {
  const tap = lastTap;
  lastTap = null;
  if (!tap || timeStamp - tap.timeStamp > SAME_PRESS_MS) return false;
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return tap.x >= left && tap.x < right && tap.y >= top && tap.y < bottom;
}

outline.addEventListener("click", (event) => {
  const { target } = event;
  if (target.localName !== "button" || repeatsLastTap(event)) return;
  fireControlTrigger(target.dataset.control);
  report("reader", "press", target.dataset.control);
});
outline.addEventListener("input", ({ target }) => {
  report("reader", "slide", target.dataset.control, target.value / SLIDER_STEPS);
});
