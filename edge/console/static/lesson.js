import { drawGauges } from "./gauges.js";
import { followLesson } from "./live.js";
import { $, t, write } from "./page.js";
import { prepareStart } from "./start.js";

const drawStart = prepareStart();

const send = followLesson("gauges", (status) => {
  if (status.stage !== "starting") drawGauges($(`[data-stage=${status.stage}] .gauges`), status);
  drawStart(status);
  if (status.stage !== "live") return;
  $("#elapsed").style.setProperty("--share", status.elapsed);
  $("#slow").ariaPressed = status.slow;
  $("#slow").onclick = () => send({ order: status.slow ? "usual_pace" : "slow_pace" });
  const isOnItsOwn = status.mode === "autonomous";
  write($("#take-over span"), isOnItsOwn ? t("Ta över", "Take over") : t("Styr", "Steer"));
  $("#take-over").onclick = async () => {
    if (isOnItsOwn) await send({ mode: "wizard" });
    location.assign("/wizard");
  };
});
