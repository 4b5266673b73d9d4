// What every page has: two languages, calls to the console, messages and questions.

const TOAST_MS = 7000;
const YEAR_S = 365 * 24 * 3600;

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
export const t = (swedish, english) => (document.documentElement.lang === "en" ? english : swedish);

/** An element. Strings among the children stay text, and false or null ones are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child !== false && child != null));
  return element;
}

/** Only on a change, or a screen reader would say it again. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A failure that is not caught is shown to the user. */
export class Problem extends Error {}

/** Sends and returns JSON. */
export async function call(method, path, body) {
  const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Problem(t("Ingen kontakt med Prata. Försök igen.", "No contact with Prata. Try again."));
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Problem(answer?.problem ?? response.statusText);
  return answer;
}

let toastTimer;
export function toast(text, tone = "good") {
  Object.assign($("#toast"), { textContent: text, className: tone });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => write($("#toast"), ""), TOAST_MS);
}

/** Whether the user chose `yes`. The focus starts on the other button, so a slip does nothing. */
export function ask(question, yes) {
  const dialog = $("#question");
  write($("h2", dialog), question);
  write($("[value=yes]", dialog), yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Problem)) return;
  event.preventDefault();
  toast(event.reason.message, "bad");
});

// No form is ever sent by the browser itself, which could put what it holds into a URL.
addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());

$("#language")?.addEventListener("click", ({ currentTarget }) => {
  document.cookie = `language=${currentTarget.lang}; path=/; max-age=${YEAR_S}; samesite=strict`;
  location.reload();
});
