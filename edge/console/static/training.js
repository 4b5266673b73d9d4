// The button that trains, and how it went.

import { $, call, h, t, write } from "./page.js";

const percent = (share) => share.toLocaleString(t("sv", "en"), { style: "percent" });

$("#train").onclick = () => call("POST", "/records/train");

export function drawTraining({ training, stage }, news) {
  $("#train").disabled = training.running || stage !== "idle";
  write($("#train"), training.running ? t("Tränar …", "Training …") : t("Träna nu", "Train now"));
  if (!news.training) return;
  const { outcome, problem } = training;
  $("#outcome").replaceChildren(...(outcome ? describe(outcome) : problem ? [refusal(problem)] : []));
}

function refusal(problem) {
  return h("p", { class: "notice" }, h("strong", {}, t("Ingen ny modell. ", "No new model. ")), problem);
}

function describe({ agreement, agreement_before, decisions, lessons, in_use, simulated }) {
  const source = t(
    `Tränad på ${decisions} val i ${lessons} ${lessons === 1 ? "lektion" : "lektioner"}${simulated ? ", simulerade" : ""}.`,
    `Trained on ${decisions} choices in ${lessons} ${simulated ? "simulated " : ""}${lessons === 1 ? "lesson" : "lessons"}.`,
  );
  const verdict = in_use
    ? t("Den nya modellen används från nästa lektion.", "The new model is used from the next lesson.")
    : t("Det är sämre, så den gamla modellen är kvar.", "That is worse, so the old model stays.");
  const measured = () => [
    h("p", { class: "figure" }, percent(agreement)),
    h("p", {}, t(
      `Så ofta väljer den som du, i val som den inte har sett. Förut ${percent(agreement_before)}.`,
      `That is how often it chooses as you did, on choices new to it. Before: ${percent(agreement_before)}.`,
    )),
  ];
  return [
    ...(agreement === null ? [] : measured()),
    h("p", { class: in_use ? "notice good" : "notice" }, verdict),
    h("p", { class: "hint" }, source),
  ];
}
