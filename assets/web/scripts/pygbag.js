// pygbag only: its loader drives the progress bar, but says nothing when a download fails.

function failWhileLoading() {
  if (!document.body.dataset.screen) showFailure();
}

// A script that cannot be fetched fires an error that does not bubble.
addEventListener("error", (event) => event.target.localName === "script" && failWhileLoading(), true);
addEventListener("unhandledrejection", failWhileLoading);

// This also has the archive in the browser's cache by the time Python asks for it.
startDownload(build.files.archive, () => {}).done.catch(failWhileLoading);
