// The start form is the robot's. A page sends its edits and shows everyone else's, and the robot
// drops an edit of a form that has changed since. So no page can bring an earlier pair back.

import { Problem, t, toast } from "./page.js";

const RETRY_MS = 1000;

/** `show(values)` is called whenever the form is changed by anyone but this page. */
export function sharedForm(show) {
  const page = crypto.getRandomValues(new Uint32Array(2)).join("");
  let version, retry;
  let edits = 0;
  let isEdited = false; // here, since it was last shown
  let saving = Promise.resolve(true);

  function take(form) {
    const isSameRun = form.version.run === version?.run;
    if (isSameRun && form.version.revision <= version.revision) return;
    if (isEdited && !isSameRun) toast(t("Prata har startat om. Fyll i formuläret igen.", "Prata has restarted. Fill in the form again."), "bad");
    version = form.version;
    if (form.page === page) return;
    clearTimeout(retry);
    [isEdited, saving] = [false, Promise.resolve(true)];
    show(form.values);
  }

  function change(values) {
    clearTimeout(retry);
    isEdited = true;
    const [number, before] = [++edits, version];
    const request = { method: "PUT", headers: { "Content-Type": "application/json" }, keepalive: true };
    const send = async () => {
      try {
        const response = await fetch("/form", { ...request, body: JSON.stringify({ version: before, values, page, number }) });
        if (!response.ok) return true; // starting tells what is wrong with it
        const form = await response.json();
        take(form);
        return form.page === page;
      } catch {
        if (number === edits && isEdited) retry = setTimeout(() => (saving = send()), RETRY_MS);
        return true;
      }
    };
    saving = send();
  }

  /** That of what this page shows, once the robot has it. */
  async function savedVersion() {
    if (await saving) return version;
    throw new Problem(t("Formuläret har just ändrats. Se över det och starta igen.", "The form has just changed. Look it over and start again."));
  }

  return { take, change, version: savedVersion };
}
