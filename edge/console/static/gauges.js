// Level meters, and whether microphones and head are there.

import { $, h, reconcile, t, write } from "./page.js";

const FLOOR_DB = -60;
const SPEECH_DB = -35;
const CLIPPING_DB = -1;
const HOLD_MS = 4000;
const HEADS = { terminal: t("Terminalen", "The terminal"), face: t("Ansiktet", "The face"), furhat: "Furhat", serial: "USB" };

const spoke_ms = [];
const clipped_ms = [];

export function drawGauges(box, { levels_db, health }) {
  const make = (key) => h("div", { class: "gauge" }, h("span"), h("span", { class: "lamp" }), key !== "head" && h("div", { class: "bar" }));
  const rows = reconcile(box, [...levels_db.keys(), "head"], String, make);
  levels_db.forEach((level_db, channel) => {
    const label = t("Mikrofon", "Microphone") + (levels_db.length > 1 ? ` ${channel + 1}` : "");
    const isLive = health.microphones[Math.min(channel, health.microphones.length - 1)] ?? true;
    const verdict = isLive ? judge(level_db, channel) : ["bad", t("Saknas", "Missing")];
    describe(rows[channel], label, ...verdict);
    rows[channel].dataset.seat = channel + 1;
    $(".bar", rows[channel]).style.setProperty("--share", Math.max(0, 1 - level_db / FLOOR_DB));
  });
  const head = health.head ? ["good", HEADS[health.head] ?? health.head] : ["bad", t("Svarar inte", "No answer")];
  describe(rows.at(-1), t("Huvud", "Head"), ...head);
}

function judge(level_db, channel) {
  const now_ms = performance.now();
  if (level_db >= SPEECH_DB) spoke_ms[channel] = now_ms;
  if (level_db >= CLIPPING_DB) clipped_ms[channel] = now_ms;
  if (now_ms - clipped_ms[channel] < HOLD_MS) return ["warm", t("För starkt", "Too loud")];
  if (now_ms - spoke_ms[channel] < HOLD_MS) return ["good", t("Hörs bra", "Heard well")];
  return ["", t("Tyst", "Quiet")];
}

function describe(row, label, state, verdict) {
  write(row.firstChild, label);
  write($(".lamp", row), verdict);
  $(".lamp", row).dataset.state = state;
}
