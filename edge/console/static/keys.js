// The wizard's keys. Any group is drawn, so a role-play can bring its own.

import { nameOf } from "./live.js";
import { $, $$, h, reconcile, t } from "./page.js";
import { makeField } from "./typing.js";

const TITLES = {
  static: t("Korta svar", "Short replies"),
  topic: t("Repliker", "Lines"),
  change: t("Byt ämne", "Change topic"),
  free: t("Egen text", "Free text"),
};
const LABELS = { repeat: t("Upprepa", "Repeat") };
const FLASH = [{ background: "var(--accent)", color: "var(--on-accent)" }, {}];
const FLASH_MS = 400;

export const labelOf = ({ id, text }) => text || (LABELS[id] ?? id);

/** Returns a function that is to be given each status. */
export function preparePanel(send) {
  let lessonId; // of the one that is going on

  function makeButton({ id, shortcut, text, seat }, status) {
    const button = h(
      "button",
      { class: "key", "data-key": id, "aria-keyshortcuts": shortcut || null },
      shortcut && h("kbd", { "aria-hidden": "true" }, shortcut),
      h("span", { lang: "sv" }, labelOf({ id, text })),
      seat && status.learners.length > 1 && h("bdi", { class: "asked", "data-seat": seat }, nameOf(status, seat)),
    );
    button.onclick = async () => {
      await send({ key: id });
      button.animate(FLASH, FLASH_MS);
    };
    return button;
  }

  // The keys that are always there come first, so that they never move.
  function drawKeys(status) {
    const { keys, lesson_id, unsent } = status;
    const groups = [...new Set(keys.map((key) => key.group))].sort((a, b) => (b === "static") - (a === "static"));
    const makeGroup = (group) =>
      h("section", { class: "group", "data-group": group }, h("h2", { lang: group in TITLES ? null : "sv" }, TITLES[group] ?? group), h("div", { class: "keys" }));
    const identity = (key) => JSON.stringify([lesson_id, key, key.seat && nameOf(status, key.seat)]);
    const make = (key) => (key.takes_text ? makeField(key, unsent[key.id], send, () => lesson_id === lessonId) : makeButton(key, status));
    reconcile($("#groups"), groups, String, makeGroup).forEach((section, index) => {
      const its = keys.filter((key) => key.group === groups[index]);
      reconcile($(".keys", section), its, identity, make);
    });
  }

  // A click leaves no focus on a button, so Enter goes on meaning "say now".
  $("#wizard").onmousedown = (event) => {
    if (event.target.closest("button")) event.preventDefault();
  };

  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isTyping = target.matches("input[name=text]") || $("dialog[open]");
    if (!lessonId || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" && target.matches("button, a, summary")) return;
    const wanted = $$("#wizard [aria-keyshortcuts]").findLast((each) => each.ariaKeyShortcuts.toLowerCase() === key.toLowerCase());
    if (!wanted) return;
    event.preventDefault();
    if (wanted.matches("form")) wanted.text.focus();
    else if (wanted.matches(".key")) wanted.onclick(); // a dimmed one too, so that the robot says why not
    else wanted.click();
  });

  return (status, news) => {
    const { stage, mode, paused, queued, suggestion } = status;
    lessonId = stage === "live" ? status.lesson_id : null;
    if (news.keys || news.learners || news.lesson_id) drawKeys(status);
    for (const button of $$("#groups .key")) button.disabled = mode === "autonomous" || paused;
    for (const element of $$("#groups [data-key]")) {
      element.classList.toggle("queued", queued.some(({ key }) => key.id === element.dataset.key));
      element.classList.toggle("suggested", element.dataset.key === suggestion?.id);
    }
  };
}
