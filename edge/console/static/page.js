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

/** Makes `parent` show `items`. An element whose key remains is kept, and with it the focus. */
export function reconcile(parent, items, keyOf, make) {
  const old = new Map([...parent.children].map((child) => [child.dataset.item, child]));
  const wanted = items.map((item) => {
    const element = old.get(keyOf(item)) ?? make(item);
    element.dataset.item = keyOf(item);
    return element;
  });
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((element, place) => {
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place]);
  });
  return wanted;
}

export function icon(name) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [image, use] = [svg("svg"), svg("use")];
  use.setAttribute("href", `/static/icons.svg#${name}`);
  image.classList.add("icon");
  image.ariaHidden = true;
  image.append(use);
  return image;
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
  if (!response.ok) throw new Problem(answer?.problem ?? `${t("Något gick fel", "Something went wrong")} (${response.status}).`);
  return answer;
}

// A tablet that is logged out, or handed to learners, must keep no teacher's page in another tab.
const tabs = new BroadcastChannel("role");
tabs.onmessage = () => location.reload();

export function enterWithNewRole(home) {
  tabs.postMessage(null);
  location.replace(home);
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

// A double tap counts once. By its second half, another button may even lie under the finger.
function dropSecondTap(event) {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["mousedown", "click"]) addEventListener(type, dropSecondTap, true);

// No form is ever sent by the browser itself, which could put what it holds into a URL.
addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());

/** In the browser's time zone, which is more often right than the robot's. */
export function showTimes() {
  for (const time of $$("time")) {
    const style = { dateStyle: "long", timeStyle: "clock" in time.dataset ? "short" : undefined };
    const when = time.dateTime ? new Date(time.dateTime) : new Date();
    time.textContent = when.toLocaleString(time.lang || t("sv-SE", "en-GB"), style);
  }
}

showTimes();

$("#language")?.addEventListener("click", ({ currentTarget }) => {
  document.cookie = `language=${currentTarget.lang}; path=/; max-age=${YEAR_S}; samesite=strict`;
  location.reload();
});
