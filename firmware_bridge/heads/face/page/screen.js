// What any screen that learners look at needs. The console's uses it too.

const SMALLEST_FIT = 0.2;

let fitted = "";

// Long words shrink the text, and are broken only when nothing else helps, since a learner may
// not know them in halves. What still does not fit is scrolled, with signs from screen.css.
export function fitCaptions(captions) {
  const { scrollTop } = captions;
  delete captions.dataset.more;
  captions.onscroll = null;
  for (let fit = 1; fit > SMALLEST_FIT; fit *= 0.9) {
    captions.style.setProperty("--fit", fit);
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = captions;
    if (scrollHeight <= clientHeight && scrollWidth <= clientWidth) return;
  }
  captions.dataset.more = "";
  captions.scrollTop = captions.textContent === fitted ? scrollTop : 0;
  fitted = captions.textContent;
  captions.onscroll = () => showWhereThereIsMore(captions);
  showWhereThereIsMore(captions);
}

function showWhereThereIsMore(captions) {
  const { scrollTop, scrollHeight, clientHeight } = captions;
  const hidden_px = { above: scrollTop, below: scrollHeight - clientHeight - scrollTop };
  captions.dataset.more = Object.keys(hidden_px).filter((side) => hidden_px[side] > 1).join(" ");
}

// The browser takes the lock back whenever the page is hidden, and may refuse it.
export function keepScreenOn() {
  const request = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
