import { labelOf, preparePanel } from "./keys.js";
import { followLesson, nameOf } from "./live.js";
import { $, h, reconcile, t, write } from "./page.js";
import { drawTraining } from "./training.js";

const NEAR_END_PX = 80;
const ANSWER_MS = 1000;

let switched_ms = 0;
const view = $("#wizard").dataset.view;
const drawPanel = preparePanel((...press) => send(...press));

const send = followLesson(view, (status, news) => {
  drawTraining(status, news);
  drawPanel(status, news);
  if (news.mode || performance.now() - switched_ms > ANSWER_MS) $(`#modes [value=${status.mode}]`).checked = true;
  if (news.turns || news.learners || news.queued || news.dropped) drawTurns(status);
  $("#on-its-own").hidden = status.mode !== "autonomous";
  drawSuggestion(status);
});

$("#modes").onchange = ({ target }) => {
  switched_ms = performance.now();
  return send({ mode: target.value });
};
$("#transcript-only").onchange = ({ target }) => location.replace(target.checked ? "?view=transcript" : "?view=room");

// The box stays between suggestions, or the keys would move under the wizard's finger.
function drawSuggestion({ mode, suggestion }) {
  $("#suggestion").hidden = mode !== "assisted";
  $("#suggestion").classList.toggle("waiting", !suggestion);
  $("#suggestion button").disabled = !suggestion;
  write($("#suggestion p"), suggestion?.text ?? t("Förslaget kommer här. Välj något annat för att ändra.", "A suggestion will come here. Pick another line to overrule it."));
  write($("#why"), suggestion?.held ? t("Väntar medan du skriver", "Waiting while you type") : (suggestion?.why ?? ""));
  $("#suggestion .bar").style.setProperty("--share", suggestion?.left ?? 0);
}

function drawTurns(status) {
  const list = $("#turns");
  const follows = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
  const rows = [
    ...status.turns.map((turn) => ({ turn, name: turn.seat && nameOf(status, turn.seat) })),
    ...status.dropped.map((dropped) => ({ dropped })),
    ...status.queued.map((queued) => ({ queued })),
  ];
  reconcile(list, rows, JSON.stringify, (row) => (row.turn ? makeTurn(row) : row.queued ? makeQueued(row.queued) : makeDropped(row.dropped)));
  if (follows) list.scrollTop = list.scrollHeight;
}

function makeTurn({ turn, name }) {
  if (!turn.seat) return h("li", {}, h("span", { class: "unseen" }, "Prata: "), turn.text);
  return h("li", { "data-seat": turn.seat }, h("bdi", {}, name), heard(turn));
}

function makeQueued({ number, key, text }) {
  const withdraw = { class: "quiet", "aria-keyshortcuts": "Backspace", onclick: () => send({ withdraw: number }) };
  const words = h("span", {}, h("bdi", {}, t("I kö", "Queued")), text || labelOf(key));
  return h("li", { class: "queued" }, words, h("button", withdraw, t("Ta bort", "Remove")));
}

function makeDropped({ key, text }) {
  const why = t("Sades inte, för samtalet gick vidare", "Not said, as the conversation moved on");
  return h("li", { class: "dropped" }, h("bdi", {}, why), h("s", {}, text || labelOf(key)));
}

function heard({ words, length_s }) {
  if (!words) return h("span", { class: "hint" }, t(`pratade ${length_s} s`, `spoke for ${length_s} s`));
  if (!words.length) return h("span", { class: "hint" }, t("inga ord", "no words"));
  return words.flatMap(([word, isUnsure]) => [isUnsure ? h("mark", {}, word) : word, " "]);
}
