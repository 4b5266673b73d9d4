// Fields as plain objects, and drafts of them that outlive a reload.

import { $$, call } from "./page.js";

const SAVE_AFTER_MS = 150;
const MAX_KEEPALIVE_BYTES = 60_000;

// Two teachers may each be writing a new topic, so a draft belongs to one browser.
localStorage.browser ??= crypto.getRandomValues(new Uint32Array(2)).join("");
const pathOf = (name) => `/drafts/${encodeURIComponent(`${name}@${localStorage.browser}`)}`;
export const discardDraft = (name) => call("PUT", pathOf(name), { value: null });

/** Checkboxes of one name give a list, and an empty number gives null. */
export function read(within) {
  const values = {};
  for (const { name, type, value, checked } of $$("[name]", within)) {
    if (type === "checkbox") (values[name] ??= []).push(...(checked ? [value] : []));
    else if (type === "number") values[name] = value === "" ? null : Number(value);
    else if (type !== "radio" || checked) values[name] = value;
  }
  return values;
}

export function fill(within, values) {
  for (const field of $$("[name]", within)) {
    const value = values[field.name];
    if (field.type === "checkbox") field.checked = value?.includes(field.value) ?? false;
    else if (field.type === "radio") field.checked = field.value === String(value ?? "");
    else field.value = Array.isArray(value) ? value.join(", ") : (value ?? "");
  }
}

/**
 * The console holds a draft in memory, so the browser stores nothing. `restore` gets it, or null,
 * now and whenever another tab has changed it. Returns a function that keeps a new one.
 */
export async function draft(name, restore) {
  const path = pathOf(name);
  let known, unsent, timer;
  let sending = Promise.resolve();

  async function fetchLatest() {
    const before = known;
    const latest = await call("GET", path);
    if (known !== before || unsent || JSON.stringify(latest) === known) return;
    if (known && !latest) return send();
    known = JSON.stringify(latest);
    restore(latest?.value ?? null);
  }

  // What was sent before is offered again, since after a restart this page has the only copy.
  function send() {
    clearTimeout(timer);
    if (known === "null") return sending;
    const [body, isNew] = [new Blob([known]), unsent];
    const headers = isNew ? {} : { "If-None-Match": "*" };
    unsent = false;
    const retry = () => isNew && ([unsent, timer] = [true, setTimeout(send, 10 * SAVE_AFTER_MS)]);
    const keepalive = body.size < MAX_KEEPALIVE_BYTES;
    return (sending = fetch(path, { method: "PUT", body, headers, keepalive }).catch(retry));
  }

  await fetchLatest();
  addEventListener("focus", () => sending.then(fetchLatest).catch(() => {}));
  for (const leaving of ["blur", "beforeunload", "pagehide"]) addEventListener(leaving, send);

  return (value, atOnce = false) => {
    [known, unsent] = [JSON.stringify({ value }), true];
    clearTimeout(timer);
    if (atOnce) return send();
    timer = setTimeout(send, SAVE_AFTER_MS);
  };
}
