import { follow } from "./status.js";
import { $, $$, ask, t, write } from "./page.js";
import { fitCaptions, keepScreenOn } from "./screen.js";

const STATES = {
  offline: t("Ingen kontakt med Prata", "No contact with Prata"),
  waiting: t("Jag lyssnar inte än", "I am not listening yet"),
  listening: t("Jag lyssnar", "I am listening"),
  speaking: t("Jag pratar", "I am speaking"),
  paused: t("Paus. Jag lyssnar inte", "Paused. I am not listening"),
  broken: t("Något är fel. Vänta, eller hämta läraren", "Something is wrong. Wait, or get the teacher"),
  explaining: t("Jag lyssnar inte än", "I am not listening yet"),
  finished: t("Jag lyssnar inte", "I am not listening"),
};
// Without contact, the last line would stay with its names for whoever sits down next.
const BETWEEN_LESSONS = { offline: "", waiting: "Välkommen! Vi börjar snart.", finished: "Tack för i dag!" };

const send = follow("/learners/board", (status, news) => {
  const state = status.online ? status.state : "offline";
  $("#screen").dataset.state = state;
  write($("#state"), STATES[state]);
  write($("#text"), BETWEEN_LESSONS[state] ?? status.text);
  write($("#translation"), status.online ? status.translation : "");
  for (const button of $$("[data-order]")) {
    button.disabled = state === "offline" || (["paused", "broken"].includes(state) && button.dataset.order !== "stop");
  }
  if ("text" in news || "state" in news) fitCaptions($("#captions"));
  if (["waiting", "explaining", "finished"].includes(state)) $("#question").close();
});

for (const button of $$("[data-order]")) {
  const { order } = button.dataset;
  button.onclick = async () => {
    if (order === "stop" && !(await ask(t("Vill du sluta nu?", "Do you want to stop now?"), t("Ja, sluta", "Yes, stop")))) return;
    await send({ order });
  };
}

addEventListener("resize", () => fitCaptions($("#captions")));
keepScreenOn();
