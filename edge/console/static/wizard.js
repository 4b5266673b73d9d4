import { preparePanel } from "./keys.js";
import { followLesson, nameOf } from "./live.js";
import { $, h, reconcile, t, write } from "./page.js";
import { drawTraining } from "./training.js";

const NEAR_END_PX = 80;
const ANSWER_MS = 1000;

let switched_ms = 0;
const view = $("#wizard").dataset.view;
const drawPanel = await preparePanel((press) => send(press));

const send = followLesson(view, (board, news) => {
  drawTraining(board, news);
  drawPanel(board);
  if (board.stage !== "live") return;
  if (news.mode || performance.now() - switched_ms > ANSWER_MS) $(`#modes [value=${board.mode}]`).checked = true;
  if (news.turns) drawTurns(board);
  $("#on-its-own").hidden = board.mode !== "autonomous";
  drawSuggestion(board);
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
  write($("#why"), suggestion?.why ?? "");
  $("#suggestion .bar").style.setProperty("--share", suggestion?.left ?? 0);
}

function drawTurns(board) {
  const list = $("#turns");
  const follows = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
  const make = ({ seat, text, ...turn }) =>
    seat
      ? h("li", { "data-seat": seat }, h("bdi", {}, nameOf(board, seat)), heard(turn))
      : h("li", {}, h("span", { class: "unseen" }, "Prata: "), text);
  reconcile(list, board.turns, ({ seat, at_s }) => `${seat} ${at_s}`, make);
  if (follows) list.scrollTop = list.scrollHeight;
}

function heard({ words, length_s }) {
  if (!words) return h("span", { class: "hint" }, t(`pratade ${length_s} s`, `spoke for ${length_s} s`));
  if (!words.length) return h("span", { class: "hint" }, t("inga ord", "no words"));
  return words.flatMap(([word, isUnsure]) => [isUnsure ? h("mark", {}, word) : word, " "]);
}
