// What any screen that learners look at needs. The console's uses it too.

const SMALLEST_FIT = 0.2;

// Long words shrink the text and are never broken, since a learner may not know them in halves.
export function fitCaptions(captions) {
  for (let fit = 1; fit > SMALLEST_FIT; fit *= 0.9) {
    captions.style.setProperty("--fit", fit);
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = captions;
    if (scrollHeight <= clientHeight && scrollWidth <= clientWidth) return;
  }
}

// The browser takes the lock back whenever the page is hidden, and may refuse it.
export function keepScreenOn() {
  const request = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
