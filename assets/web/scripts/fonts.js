// Draws with the device's fonts what the game's own font lacks, for game/host/browser_fonts.py.

// A system's own font may have plain outlines of emoji, and an emoji font has wide spaces.
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", ';
const wantsEmojiFont = (text) => /\p{Emoji_Presentation}|\ufe0f/u.test(text) && !text.includes(" ");

let textContext = null; // made when it is first needed, which for most players is never

function contextFor(text, rightToLeft, size) {
  textContext ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return Object.assign(textContext, {
    lang: document.documentElement.lang, // kanji have Japanese and Chinese forms
    font: `500 ${size}px ${wantsEmojiFont(text) ? EMOJI_FONTS : ""}system-ui, sans-serif`,
    direction: rightToLeft ? "rtl" : "ltr",
    textAlign: "left",
  });
}

function measureText(text, rightToLeft, size) {
  return Math.max(1, Math.ceil(contextFor(text, rightToLeft, size).measureText(text).width));
}

// Returns the picture's width, height and baseline, and its RGBA pixels in Base64.
function drawText(text, rightToLeft, size, colour) {
  const [width, height, baseline] = [measureText(text, rightToLeft, size), 2 * size, Math.round(1.4 * size)];
  Object.assign(textContext.canvas, { width, height }); // which also resets the context
  const context = contextFor(text, rightToLeft, size);
  context.fillStyle = `rgb(${colour})`;
  context.fillText(text, 0, baseline);
  return [width, height, baseline, toBase64(context.getImageData(0, 0, width, height).data)];
}
