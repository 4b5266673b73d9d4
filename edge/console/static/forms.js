// Fields as plain objects, and drafts of them that outlive a reload.

import { $$, call } from "./page.js";

const SAVE_AFTER_MS = 150;
const MAX_KEEPALIVE_BYTES = 60_000;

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
  const path = `/drafts/${encodeURIComponent(name)}`;
  let known, unsent, timer;
  let sending = Promise.resolve();

  async function fetchLatest() {
    const before = known;
    const latest = await call("GET", path);
    if (known !== before || unsent || JSON.stringify(latest) === known) return;
    if (latest || !known) {
      known = JSON.stringify(latest);
      restore(latest?.value ?? null);
    } else {
      unsent = true; // the robot has been restarted, and this page has the only copy
      send();
    }
  }

  function send() {
    clearTimeout(timer);
    if (!unsent) return sending;
    const body = new Blob([known]);
    unsent = false;
    const retry = () => ([unsent, timer] = [true, setTimeout(send, 10 * SAVE_AFTER_MS)]);
    const keepalive = body.size < MAX_KEEPALIVE_BYTES;
    return (sending = fetch(path, { method: "PUT", body, keepalive }).catch(retry));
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
