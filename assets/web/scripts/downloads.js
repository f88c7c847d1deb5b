// Downloads that report their progress and notice when they are cut short.

// Starts `file` = {url, size}. `response` can be streamed by someone else while `done` counts a copy.
function startDownload(file, onBytes) {
  const response = fetch(file.url);
  const done = response.then(async (answer) => {
    if (!answer.ok) throw new Error(`${file.url}: status ${answer.status}`);
    const reader = answer.clone().body.getReader();
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      onBytes(chunk.value.length);
    }
    // Not an equality: some hosts take a .gz file for an encoded one, and it arrives unpacked.
    if (received < file.size) throw new Error(`${file.url}: ${received} of ${file.size} bytes`);
  });
  return { response, done };
}
