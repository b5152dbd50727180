// Tells a browser that is too old, in the JavaScript of 2009. It is not bundled, and runs before the page's own.

(function () {
  function tell() {
    document.documentElement.className += " too-old";
  }

  // Between them, these arrived in the very versions of browsers.json.
  var recent =
    window.CSS &&
    CSS.supports("container-type: size") &&
    CSS.supports("height: 1dvh") &&
    CSS.supports("selector(:has(a))") &&
    window.AbortSignal &&
    "timeout" in AbortSignal &&
    window.HTMLDialogElement &&
    "findLast" in [];
  if (!recent) tell();

  window.addEventListener("error", function (event) {
    var ours = /\/bundle\//.test(event.filename);
    // JSON.parse throws the same error, but only once the page is up.
    if (ours && document.readyState !== "complete" && /SyntaxError/.test(event.message)) tell();
  });
})();
