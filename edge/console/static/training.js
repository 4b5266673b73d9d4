// The model in use, the button that trains, and how it went.

import { $, call, h, t, write } from "./page.js";

const percent = (share) => share.toLocaleString(t("sv", "en"), { style: "percent" });

$("#train").onclick = () => call("POST", "/records/train");

export function drawTraining({ training, stage }, news) {
  $("#train").disabled = training.running || stage !== "idle";
  write($("#train"), training.running ? t("Tränar …", "Training …") : t("Träna nu", "Train now"));
  if (stage === "idle" && (news.training || news.stage)) showModel();
  if (!news.training) return;
  const { outcome, problem } = training;
  $("#outcome").replaceChildren(...(outcome ? describe(outcome) : problem ? [refusal(problem)] : []));
}

let asked = 0;

/** From the robot's disk, so it is also right after a restart or an erasure. */
export async function showModel() {
  const number = ++asked;
  const model = await call("GET", "/records/model");
  if (number === asked) write($("#model"), model ? standing(model) : t("Ingen tränad modell används.", "No trained model is in use."));
}

function standing(model) {
  const day = new Date(model.trained).toLocaleDateString(t("sv-SE", "en-GB"), { dateStyle: "long" });
  const which = model.from_update
    ? t(`En tränad modell från en uppdatering används (${day}).`, `A trained model from an update is in use (${day}).`)
    : t(`En tränad modell används (${day}).`, `A trained model is in use (${day}).`);
  const agrees = model.agreement === null ? "" : t(
    ` Den väljer lika i ${percent(model.agreement)} av valen.`,
    ` It chooses alike in ${percent(model.agreement)} of the choices.`,
  );
  return `${which} ${source(model)}${agrees}`;
}

function source({ decisions, lessons, simulated }) {
  return t(
    `Tränad på ${decisions} val i ${lessons} ${lessons === 1 ? "lektion" : "lektioner"}${simulated ? ", simulerade" : ""}.`,
    `Trained on ${decisions} choices in ${lessons} ${simulated ? "simulated " : ""}${lessons === 1 ? "lesson" : "lessons"}.`,
  );
}

function refusal(problem) {
  return h("p", { class: "notice" }, h("strong", {}, t("Ingen ny modell. ", "No new model. ")), problem);
}

function describe(outcome) {
  const { agreement, agreement_before, in_use, worse } = outcome;
  const verdict = in_use
    ? t("Den nya modellen används från nästa lektion.", "The new model is used from the next lesson.")
    : t(
      `I ett prov på ${worse.decisions} val är den sämre (${percent(worse.agreement)} mot ${percent(worse.agreement_before)}), så den gamla modellen är kvar.`,
      `In a test on ${worse.decisions} choices it is worse (${percent(worse.agreement)} against ${percent(worse.agreement_before)}), so the old model stays.`,
    );
  const measured = () => [
    h("p", { class: "figure" }, percent(agreement)),
    h("p", {}, t(
      `Så ofta väljer den nya som du, i val som den inte har fått se. Förut ${percent(agreement_before)}, på samma val.`,
      `That is how often the new one chooses as you did, on choices kept from it. Before: ${percent(agreement_before)}, on the same choices.`,
    )),
  ];
  return [
    ...(agreement === null ? [] : measured()),
    h("p", { class: in_use ? "notice good" : "notice" }, verdict),
    ...(in_use ? [] : [h("p", { class: "hint" }, source(outcome))]),
  ];
}
