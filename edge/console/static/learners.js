import { follow } from "./board.js";
import { $, $$, ask, t, write } from "./page.js";

const DOUBLE_TAP_MS = 700;
const SMALLEST_FIT = 0.3;
const STATES = {
  offline: t("Ingen kontakt med Prata", "No contact with Prata"),
  waiting: t("Jag lyssnar inte än", "I am not listening yet"),
  listening: t("Jag lyssnar", "I am listening"),
  speaking: t("Jag pratar", "I am speaking"),
  paused: t("Paus. Jag lyssnar inte", "Paused. I am not listening"),
  finished: t("Jag lyssnar inte", "I am not listening"),
};
const BETWEEN_LESSONS = { waiting: "Välkommen! Vi börjar snart.", finished: "Tack för i dag!" };

const send = follow("/learners/board", (board, news) => {
  const state = board.online ? board.state : "offline";
  $("#screen").dataset.state = state;
  write($("#state"), STATES[state]);
  write($("#text"), BETWEEN_LESSONS[state] ?? board.text);
  write($("#translation"), board.translation);
  for (const button of $$("[data-order]")) {
    button.disabled = state === "offline" || (state === "paused" && button.dataset.order !== "stop");
  }
  if ("text" in news || "state" in news) fitCaptions();
});

// Long words shrink the text and are never broken, since a learner may not know them in halves.
function fitCaptions() {
  const box = $("#captions");
  for (let fit = 1; fit > SMALLEST_FIT; fit *= 0.9) {
    box.style.setProperty("--fit", fit);
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}

for (const button of $$("[data-order]")) {
  const { order } = button.dataset;
  let tapped_ms = -Infinity;
  button.onclick = async ({ timeStamp }) => {
    if (order === "stop") {
      if (!(await ask(t("Vill du sluta nu?", "Do you want to stop now?"), t("Ja, sluta", "Yes, stop")))) return;
    } else if (timeStamp - tapped_ms < DOUBLE_TAP_MS) return;
    tapped_ms = timeStamp;
    await send({ order });
  };
}

// The browser takes the lock back whenever the page is hidden, and may refuse it.
const keepScreenOn = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepScreenOn);
addEventListener("resize", fitCaptions);
keepScreenOn();
