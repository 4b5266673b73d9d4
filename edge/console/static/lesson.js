import { drawGauges } from "./gauges.js";
import { followLesson } from "./live.js";
import { $, t, write } from "./page.js";
import { prepareStart } from "./start.js";

const drawStart = prepareStart();

const send = followLesson("gauges", (board) => {
  if (board.stage !== "starting") drawGauges($(`[data-stage=${board.stage}] .gauges`), board);
  drawStart(board);
  if (board.stage !== "live") return;
  $("#elapsed").style.setProperty("--share", board.elapsed);
  $("#slow").ariaPressed = board.slow;
  $("#slow").onclick = () => send({ order: board.slow ? "usual_pace" : "slow_pace" });
  const isOnItsOwn = board.mode === "autonomous";
  write($("#take-over span"), isOnItsOwn ? t("Ta över", "Take over") : t("Styr", "Steer"));
  $("#take-over").onclick = async () => {
    if (isOnItsOwn) await send({ mode: "wizard" });
    location.assign("/wizard");
  };
});
