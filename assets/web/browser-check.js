// Tells a browser that is too old, and stops the page there. It has a <script> of its own, in
// ECMAScript 5, since such a browser may not even parse the rest.

(function () {
  var LEAST_CHROME = 112; // Pyodide's demand. Features that came with Firefox 113 and Safari 16.4:
  var hasFeatures = window.DecompressionStream && window.OffscreenCanvas && window.WebAssembly;
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  if (hasFeatures && CSS.supports("height", "100dvh") && !(chrome && chrome[1] < LEAST_CHROME)) return;

  document.getElementById("cover").className = "stopped";
  document.getElementById("orbit").hidden = true;
  document.getElementById("message").textContent = tooOld[navigator.language.split("-")[0]] || tooOld.en;
  window.stop();
})();
