// Plays the music for game/host/browser_music.py. SDL decodes and mixes on the main thread, where
// a tune would stall a frame and a long frame would break the sound. Web Audio does both off it.

const MUSIC_RETRY_MILLISECONDS = 10000;
const MUSIC_PROMPT_MILLISECONDS = 400;
const MUSIC_GLIDE_SECONDS = 0.03;

let latestTune = null; // only one is kept: decoded, each takes about 20 MB
let musicLayers = [];

async function loadTune(tune, loops, splice) {
  try {
    const file = await bytesOf(await download(build.music[tune.name]));
    const buffer = await sdlAudio.decodeAudioData(file.slice().buffer).catch(() => decodedBySdl(tune, file));
    for (const loop of loops) spliceLoop(buffer, loop, splice);
    tune.buffer = buffer;
  } catch (error) {
    console.warn(`No music for ${tune.name}`, error); // the game goes on without it
    tune.retryAt = performance.now() + MUSIC_RETRY_MILLISECONDS;
  }
}

// Safari decodes Ogg Vorbis only from 18.4. Python takes the file, and answers with 16-bit stereo.
async function decodedBySdl(tune, file) {
  tune.undecoded = toBase64(file);
  const [base64, sampleRate] = await new Promise((resolve) => (tune.onSamples = resolve));
  const samples = new Int16Array(fromBase64(base64).buffer);
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: samples.length / 2, sampleRate });
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let index = 0; index < channel.length; index++) channel[index] = samples[2 * index + side] / 32768;
  }
  return buffer;
}

function spliceLoop(buffer, [start, seconds], splice) {
  const [first, length, overlap] = [start, seconds, splice].map((time) =>
    Math.round(time * buffer.sampleRate),
  );
  for (let side = 0; side < buffer.numberOfChannels; side++) {
    const samples = buffer.getChannelData(side).subarray(first);
    for (let index = 0; index < overlap; index++) {
      const share = index / overlap;
      samples[index] = share * samples[index] + (1 - share) * samples[length + index];
    }
  }
}

function loopLayer(context, buffer, [start, seconds], when) {
  const loop = { loop: true, loopStart: start, loopEnd: start + seconds };
  const source = new AudioBufferSourceNode(context, { buffer, ...loop });
  const volume = new GainNode(context, { gain: 0 });
  source.connect(volume).connect(context.destination);
  source.start(when, start);
  return { source, gain: volume.gain };
}

window.gameMusic = {
  start(name, json, splice) {
    if (!sdlAudio || !document.body.dataset.screen) return false; // the first frame comes first
    const loops = JSON.parse(json);
    if (latestTune?.name !== name || performance.now() > latestTune.retryAt) {
      latestTune = { name, buffer: null, askedAt: performance.now(), retryAt: Infinity };
      loadTune(latestTune, loops, splice);
    }
    if (!latestTune.buffer || sdlAudio.state !== "running") return false;
    this.stop();
    const when = sdlAudio.currentTime + 0.05; // far enough ahead for all to start on one sample
    musicLayers = loops.map((loop) => loopLayer(sdlAudio, latestTune.buffer, loop, when));
    return true;
  },

  // Decoding holds the picture. A run's tune is asked for at its countdown, where that does no harm,
  // but a file that comes later has to wait for a pause or the result.
  takeUndecoded() {
    const { undecoded, askedAt } = latestTune ?? {};
    if (!undecoded || (shipIsInPlay && performance.now() > askedAt + MUSIC_PROMPT_MILLISECONDS)) return "";
    latestTune.undecoded = "";
    return undecoded;
  },

  giveSamples: (base64, sampleRate) => latestTune.onSamples([base64, sampleRate]),

  setLevels(...levels) {
    musicLayers.forEach(({ gain }, index) => {
      gain.setTargetAtTime(levels[index], sdlAudio.currentTime, MUSIC_GLIDE_SECONDS);
    });
  },

  stop() {
    this.setLevels(...musicLayers.map(() => 0));
    for (const { source } of musicLayers.splice(0)) {
      source.stop(sdlAudio.currentTime + 8 * MUSIC_GLIDE_SECONDS);
    }
  },
};

// A hidden tab gets no frames, so Python cannot be the one to fall silent.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) sdlAudio?.suspend().catch(console.warn);
  else unlockAudio();
});
