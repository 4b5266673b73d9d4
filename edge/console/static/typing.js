// A wizard's key that takes text. The lesson holds what is typed, so it ends with the lesson.

import { $, Problem, h, t } from "./page.js";

const TELL_AFTER_MS = 200;

/** `isCurrent` says whether the lesson that the field was made for is still going on. */
export function makeField({ id, shortcut, text }, unsent, send, isCurrent) {
  const label = text || t("Roboten ska säga …", "Have the robot say …");
  const maxLetters = Number($("#wizard").dataset.maxLetters);
  const input = h("input", { name: "text", lang: "sv", spellcheck: "false", placeholder: label, "aria-label": label, value: unsent });
  const form = h(
    "form",
    { class: "joined", method: "post", autocomplete: "off", "data-key": id, "aria-keyshortcuts": shortcut || null },
    input,
    h("button", {}, t("Skicka", "Send"), shortcut && h("kbd", { "aria-hidden": "true" }, shortcut)),
  );
  let timer;

  function tell(isTyping) {
    timer = clearTimeout(timer);
    const text = [...input.value].slice(0, maxLetters).join("");
    if (isCurrent()) send({ draft: id, text, is_typing: isTyping }, { wantsAnswer: false });
  }

  input.onfocus = () => tell(true);
  input.oninput = () => (timer ??= setTimeout(() => tell(true), TELL_AFTER_MS));
  input.onblur = () => tell(false);
  input.onkeydown = ({ key }) => key !== "Escape" || input.blur();
  form.onsubmit = async () => {
    const text = input.value;
    const letters = [...text].length;
    if (letters > maxLetters) {
      throw new Problem(t(`Texten har ${letters} tecken. Korta den till ${maxLetters}.`, `The text has ${letters} characters. Shorten it to ${maxLetters}.`));
    }
    if (!text.trim()) return;
    const sent = send({ key: id, text });
    input.value = "";
    input.blur();
    await sent.catch((problem) => {
      input.value = `${text} ${input.value}`.trim();
      tell(input === document.activeElement);
      throw problem;
    });
  };
  return form;
}

addEventListener("beforeunload", () => $("#groups input:focus")?.blur());
