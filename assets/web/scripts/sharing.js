// Codes and files on their way in and out: clipboard, dialogs, drops and downloads.

async function share(code) {
  const link = `${address}#${code}`;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    byId("copy-text").value = link;
    byId("copy-dialog").showModal();
    byId("copy-text").select();
  }
}

// A text box works everywhere, while reading the clipboard needs a permission that frames lack.
function askToPaste() {
  byId("paste-text").value = "";
  byId("paste-dialog").showModal();
}

async function reportFile(file) {
  const bytes = new Uint8Array(await file.slice(0, build.maxFileBytes + 1).arrayBuffer());
  report("file", file.name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
}

function reportTransfer(transfer) {
  const [file] = transfer.files;
  if (file) reportFile(file).catch(console.warn); // a dropped folder cannot be read
  else reportText(transfer.getData("text"));
}

function pickFile() {
  byId("file-picker").value = ""; // or picking the same file again would go unnoticed
  byId("file-picker").click();
}

function saveFile(name, base64) {
  const href = `data:application/octet-stream;base64,${base64}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function listenToSharing() {
  addEventListener("paste", (event) => gameHasKeyboard() && reportTransfer(event.clipboardData));
  canvas.addEventListener("dragover", (event) => event.preventDefault());
  canvas.addEventListener("drop", (event) => {
    event.preventDefault();
    reportTransfer(event.dataTransfer);
  });
  byId("file-picker").addEventListener("change", (event) => {
    for (const file of event.target.files) reportFile(file).catch(console.warn);
  });
  byId("paste-form").addEventListener("submit", () => reportText(byId("paste-text").value));
  byId("paste-cancel").addEventListener("click", () => byId("paste-dialog").close());
}
