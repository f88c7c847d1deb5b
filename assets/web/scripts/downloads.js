// Downloads that report their progress.

// The file's bytes as a stream. `onBytes` hears the length of each part as it passes.
async function download(url, onBytes = () => {}) {
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`${url}: status ${answer.status}`);
  const counter = new TransformStream({
    transform(part, output) {
      onBytes(part.length);
      output.enqueue(part);
    },
  });
  return answer.body.pipeThrough(counter);
}

const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());
