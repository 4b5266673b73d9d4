// What the teacher's page and the wizard's share: the stage, the clock, talk time, pause and stop.

import { REACTION_MS, follow } from "./status.js";
import { $, $$, ask, h, reconcile, t, write } from "./page.js";

const FORGET_MS = 30_000;
const NOBODY = { said: "", learners: [], last_pair: [], turns: [], keys: [], queued: [], dropped: [], unsent: {}, suggestion: null };

export const nameOf = (status, seat) => status.learners[seat - 1]?.name ?? `${t("Plats", "Seat")} ${seat}`;
const clock = (s) => `${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`;

/** As `follow`, but it draws and wires the shared parts first. */
export function followLesson(view, draw) {
  let paused = false;
  let lessonId, askedAbout, forgetting;
  const send = follow(`/board?view=${view}`, function show(status, news) {
    // Out of contact, the page cannot tell whether the pair is still there.
    if ("online" in news) clearTimeout(forgetting);
    if (news.online === false) forgetting = setTimeout(() => show(Object.assign(status, NOBODY), NOBODY), FORGET_MS);
    paused = status.paused;
    for (const part of $$("[data-stage]")) part.hidden = part.dataset.stage !== status.stage;
    drawTroubles(status);
    drawProgress(status);
    lessonId = status.stage === "live" && status.lesson_id;
    if (askedAbout && askedAbout !== lessonId) $("#question").close();
    draw(status, news);
  });
  for (const button of $$("[data-order]")) button.onclick = () => send({ order: button.dataset.order });
  $("#pause").onclick = () => send({ order: paused ? "resume" : "pause" });
  $("#stop").onclick = async () => {
    askedAbout = lessonId;
    const isSure = await ask(t("Avsluta lektionen?", "End the lesson?"), t("Avsluta", "End it"));
    askedAbout = null;
    if (isSure) await send({ order: "stop" });
  };
  for (const line of $$(".folded")) {
    line.onclick = () => line.classList.toggle("open");
    line.onkeydown = (event) => event.key !== " " || (line.click(), false);
  }
  addEventListener("click", (event) => event.target.closest("[aria-disabled=true]") && event.stopPropagation(), true);
  return send;
}

/** A switch that has just turned rests for a moment, or a double tap would turn it back. */
function restAfterTurn(button, isOn) {
  if (button.dataset.isOn === String(!isOn)) {
    button.ariaDisabled = true;
    setTimeout(() => (button.ariaDisabled = null), REACTION_MS);
  }
  button.dataset.isOn = isOn;
}

function drawTroubles({ online, stage, problem, ending, unrecorded, health }) {
  const tell = (notice, text, where = $("span", notice)) => {
    notice.hidden = !text;
    write(where, text || "");
  };
  const unplugged = !health.head
    ? t("Robotens huvud svarar inte. Kontrollera ström och kablar.", "The robot's head does not answer. Check its power and cables.")
    : health.head_is_mute
      ? t("Roboten får inte fram något ljud. Kontrollera högtalaren och huvudet.", "The robot cannot make a sound. Check the speaker and the head.")
      : health.microphones.includes(false) && t("En mikrofon har tappat kontakten. Sätt i den igen.", "A microphone is lost. Plug it in again.");
  tell($("#problem"), stage === "idle" && problem);
  tell($("#ending"), stage === "idle" && !problem && ending, $("#ending"));
  tell($("#unrecorded"), stage === "live" && unrecorded);
  tell($("#unplugged"), online && stage === "live" && unplugged, $("#unplugged"));
}

function drawProgress(status) {
  const { paused, speaking, remaining_s } = status;
  const doing = paused ? "paused" : speaking ? "speaking" : "listening";
  const words = { paused: t("Paus", "Paused"), speaking: t("Pratar", "Speaking"), listening: t("Lyssnar", "Listening") };
  $("#doing").dataset.state = doing;
  write($("#doing"), words[doing]);
  write($("#remaining"), clock(remaining_s));
  write($("#pause span"), paused ? t("Fortsätt", "Resume") : t("Pausa", "Pause"));
  const symbol = $("#pause use");
  const wanted = `/static/icons.svg#${paused ? "play" : "pause"}`;
  if (symbol.getAttribute("href") !== wanted) symbol.setAttribute("href", wanted);
  for (const button of $$("[data-order]")) button.disabled = paused;
  restAfterTurn($("#pause"), paused);
  if ($("#slow")) restAfterTurn($("#slow"), status.slow);
  if ($("#said")) write($("#said"), status.said);
  if ($("#talk")) drawTalk(status);
}

function drawTalk(status) {
  const seats = status.learners.map((_, index) => index + 1);
  const total_s = status.learners.reduce((sum, { talk_s }) => sum + talk_s, 0) || 1;
  const make = (seat) =>
    h(
      "div",
      { class: "talker", "data-seat": seat },
      h("span", { class: "seat-mark" }, `${seat}`),
      h("bdi"),
      h("span", { class: "clock" }),
      h("div", { class: "bar" }),
    );
  reconcile($("#talk"), seats, String, make).forEach((row, index) => {
    const { talk_s, talking } = status.learners[index];
    row.classList.toggle("talking", talking);
    write($("bdi", row), nameOf(status, index + 1));
    write($(".clock", row), clock(talk_s));
    $(".bar", row).style.setProperty("--share", talk_s / total_s);
  });
}
