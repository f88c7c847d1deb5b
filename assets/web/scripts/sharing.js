// Codes and files on their way in and out: clipboard, dialogs, drops and downloads.

// A frame's address is no link to give away: on itch.io it lasts only until the next upload.
const linkAddress = build.publicAddress ?? (isFramed ? null : address);
const linkTo = (code) => (linkAddress ? `${linkAddress}#${code}` : code);

async function copyCode({ code, line }) {
  const text = `${line} ${linkTo(code)}`.trimStart();
  try {
    await navigator.clipboard.writeText(text);
    report("copied");
  } catch {
    byId("copy-text").value = text;
    byId("copy-dialog").showModal();
    byId("copy-text").select();
  }
}

// The older way to copy needs no permission, so it works in frames too.
function copyFromBox() {
  byId("copy-text").select();
  if (!document.execCommand("copy")) return;
  byId("copy-dialog").close();
  report("copied");
}

const pictureFile = (name, bytes) => new File([bytes], name, { type: "image/png" });
const hasShareSheet = () => Boolean(navigator.canShare?.({ url: address }));

// A computer's share sheet cannot save a file, so there a picture is a download.
const shareSheetTakesPictures = () =>
  matchMedia("(pointer: coarse)").matches &&
  Boolean(navigator.canShare?.({ files: [pictureFile("picture.png", "")] }));

async function send(content, otherwise) {
  try {
    await navigator.share(content);
  } catch (refusal) {
    if (refusal.name !== "AbortError") otherwise(); // AbortError: the player closed the sheet
  }
}

function sendCode({ code, line }) {
  const content = linkAddress ? { text: line, url: linkTo(code) } : { text: `${line} ${code}`.trimStart() };
  send(content, () => copyCode({ code, line }));
}

function sendPicture({ name, png }) {
  send({ files: [pictureFile(name, fromBase64(png))] }, () => saveFile(name, png));
}

// A text box works everywhere, while reading the clipboard needs a permission that frames lack.
function askToPaste() {
  byId("paste-text").value = "";
  byId("paste-dialog").showModal();
}

function askForText(prompt, value, maxLength) {
  byId("prompt-label").textContent = prompt;
  Object.assign(byId("prompt-text"), { value, maxLength });
  byId("prompt-dialog").showModal();
  byId("prompt-text").select();
}

async function reportFile(file) {
  const bytes = new Uint8Array(await file.slice(0, build.maxFileBytes + 1).arrayBuffer());
  report("file", file.name, toBase64(bytes));
}

function reportTransfer(transfer) {
  const [file] = transfer.files;
  if (file) reportFile(file).catch(console.warn); // a dropped folder cannot be read
  else reportText("pasted", transfer.getData("text"));
}

function pickFile() {
  byId("file-picker").value = ""; // or picking the same file again would go unnoticed
  byId("file-picker").click();
}

function saveFile(name, base64) {
  const href = `data:application/octet-stream;base64,${base64}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// The game's own guard never hears of a tap in the page's dialogs, so it cannot catch the second.
function dropDoubleTapsThroughDialogs() {
  const [DOUBLE_TAP_MS, REACH] = [450, 48];
  let tap = null;
  addEventListener("pointerup", (event) => event.target.closest?.("dialog") && (tap = event));
  const drop = (event) => {
    if (!tap || event.target !== canvas || event.timeStamp - tap.timeStamp > DOUBLE_TAP_MS) return;
    if (Math.hypot(event.x - tap.x, event.y - tap.y) < REACH) event.stopPropagation();
  };
  addEventListener("pointerdown", drop, { capture: true });
}

function listenToSharing() {
  dropDoubleTapsThroughDialogs();
  addEventListener("paste", (event) => gameHasKeyboard() && reportTransfer(event.clipboardData));
  canvas.addEventListener("dragover", (event) => event.preventDefault());
  canvas.addEventListener("drop", (event) => {
    event.preventDefault();
    reportTransfer(event.dataTransfer);
  });
  byId("file-picker").addEventListener("change", (event) => {
    for (const file of event.target.files) reportFile(file).catch(console.warn);
  });
  byId("paste-form").addEventListener("submit", () => reportText("pasted", byId("paste-text").value));
  byId("prompt-form").addEventListener("submit", () => report("text", byId("prompt-text").value));
  byId("copy-button").addEventListener("click", copyFromBox);
  for (const button of document.querySelectorAll("dialog .cancel")) {
    button.addEventListener("click", () => button.closest("dialog").close());
  }
}
