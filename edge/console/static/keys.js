// The wizard's keys. Any group is drawn, so a role-play can bring its own.

import { draft } from "./forms.js";
import { nameOf } from "./live.js";
import { $, $$, h, reconcile, t } from "./page.js";

const TITLES = {
  static: t("Korta svar", "Short replies"),
  topic: t("Repliker", "Lines"),
  change: t("Byt ämne", "Change topic"),
  free: t("Egen text", "Free text"),
};
const LABELS = { repeat: t("Upprepa", "Repeat") };
const FLASH = [{ background: "var(--accent)", color: "var(--on-accent)" }, {}];
const FLASH_MS = 400;

/** Returns a function that is to be given each board. */
export async function preparePanel(send) {
  let typed = {};
  let drawnKeys, isOpen;
  const keep = await draft("wizard", (kept) => {
    typed = kept ?? {};
    for (const form of $$("#groups form")) form.text.value = typed[form.dataset.key] ?? "";
  });

  function makeButton({ id, shortcut, text, seat }, board) {
    const button = h(
      "button",
      { class: "key", "data-key": id, "aria-keyshortcuts": shortcut || null },
      shortcut && h("kbd", { "aria-hidden": "true" }, shortcut),
      h("span", { lang: "sv" }, text || (LABELS[id] ?? id)),
      seat && board.learners.length > 1 && h("bdi", { class: "asked", "data-seat": seat }, nameOf(board, seat)),
    );
    button.onclick = async () => {
      await send({ key: id });
      button.animate(FLASH, FLASH_MS);
    };
    return button;
  }

  function makeField({ id, shortcut, text }) {
    const label = text || t("Roboten ska säga …", "Have the robot say …");
    const maxlength = $("#wizard").dataset.maxLetters;
    const input = h("input", { name: "text", lang: "sv", spellcheck: "false", maxlength, placeholder: label, "aria-label": label, value: typed[id] });
    const form = h(
      "form",
      { class: "joined", method: "post", autocomplete: "off", "data-key": id, "aria-keyshortcuts": shortcut || null },
      input,
      h("button", {}, t("Skicka", "Send"), shortcut && h("kbd", { "aria-hidden": "true" }, shortcut)),
    );
    input.oninput = () => keep((typed = { ...typed, [id]: input.value }));
    input.onkeydown = ({ key }) => key !== "Escape" || input.blur();
    form.onsubmit = async () => {
      if (!isOpen || !input.value.trim()) return;
      await send({ key: id, text: input.value });
      input.value = "";
      input.oninput();
      input.blur();
    };
    return form;
  }

  // The keys that are always there come first, so that they never move.
  function drawKeys(board) {
    const { keys, lesson_id } = board;
    const groups = [...new Set(keys.map((key) => key.group))].sort((a, b) => (b === "static") - (a === "static"));
    const makeGroup = (group) =>
      h("section", { class: "group", "data-group": group }, h("h2", { lang: group in TITLES ? null : "sv" }, TITLES[group] ?? group), h("div", { class: "keys" }));
    const identity = (key) => JSON.stringify(key.takes_text ? key.id : [lesson_id, key]);
    reconcile($("#groups"), groups, String, makeGroup).forEach((section, index) => {
      const its = keys.filter((key) => key.group === groups[index]);
      reconcile($(".keys", section), its, identity, (key) => (key.takes_text ? makeField(key) : makeButton(key, board)));
    });
  }

  // A click leaves no focus on a button, so Enter goes on meaning "say now".
  $("#wizard").onmousedown = (event) => {
    if (event.target.closest("button")) event.preventDefault();
  };

  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isTyping = target.matches("input[name=text]") || $("dialog[open]");
    if (!isOpen || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" && target.matches("button, a, summary")) return;
    const wanted = $$("#panel [aria-keyshortcuts]").find((each) => each.ariaKeyShortcuts.toLowerCase() === key.toLowerCase());
    if (!wanted) return;
    event.preventDefault();
    if (wanted.matches("form")) wanted.text.focus();
    else wanted.click();
  });

  return (board) => {
    const { stage, mode, paused, keys, queued_id, suggestion } = board;
    isOpen = stage === "live" && mode !== "autonomous" && !paused;
    if (stage !== "live") return;
    if (keys !== drawnKeys) drawKeys(board);
    drawnKeys = keys;
    for (const button of $$("#groups button")) button.disabled = !isOpen;
    for (const element of $$("#groups [data-key]")) {
      element.classList.toggle("queued", element.dataset.key === queued_id);
      element.classList.toggle("suggested", element.dataset.key === suggestion?.id);
    }
  };
}
