import { follow } from "./status.js";
import { $, $$, ask, call, showTimes, t, toast, write } from "./page.js";
import { drawTraining, showModel } from "./training.js";

follow("/board", drawTraining);

const search = $("#search");
let asked = 0;

/** Draws the lessons and the notices anew. Only the answer to the last request counts. */
async function refresh(skip = $("#pager").dataset.skip) {
  const mine = ++asked;
  const day = search.day.value && search.day.validity.valid ? new Date(`${search.day.value}T00:00`) : null;
  const html = await call("POST", "/records/search", { text: search.text.value, day, skip });
  if (mine !== asked) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const part of $$("[data-fresh]")) part.replaceWith($(`#${part.id}`, fresh));
  history.replaceState(null, "", `?skip=${$("#pager").dataset.skip}`);
  showTimes();
  doubtDate();
}

/** A robot without a battery loses time unawares, which only this device's clock can show. */
function doubtDate() {
  const { today, maxStepS } = $("#date").dataset;
  if (Math.abs(Date.now() - new Date(today)) > maxStepS * 1000) $("#date").hidden = false;
}

async function confirmDate() {
  const today = new Date();
  const count = await call("GET", `/records/date?today=${today.toISOString()}`);
  const day = today.toLocaleDateString(t("sv-SE", "en-GB"), { dateStyle: "long" });
  const loss = t(` Då raderas ${lessonsIn(count)} för gott.`, ` Then ${lessonsIn(count)} will be deleted for good.`);
  const question = t(`Är det den ${day} i dag?`, `Is it ${day} today?`) + (count ? loss : "");
  if (!(await ask(question, t("Ja, det stämmer", "Yes, it is")))) return;
  await call("POST", "/records/date", { today });
  await refresh();
  toast(t("Datumet är bekräftat.", "The date is confirmed."));
}

doubtDate();
search.oninput = () => refresh(0);

$("#main").addEventListener("click", async (event) => {
  if (event.target.closest("#confirm-date")) await confirmDate();
  const link = event.target.closest("#pager a");
  if (!link) return;
  event.preventDefault();
  await refresh(new URL(link.href).searchParams.get("skip"));
  $("#lessons a")?.focus();
  search.scrollIntoView();
});

$("#erase").onsubmit = async ({ target: form }) => {
  const code = form.code.value.trim();
  const question = t(`Radera allt om ${code}? Det går inte att ångra.`, `Erase all about ${code}? It cannot be undone.`);
  if (!(await ask(question, t("Radera", "Erase")))) return;
  const erased = await call("POST", "/records/erase", { code });
  search.text.value = "";
  await Promise.all([refresh(), showModel()]);
  write($("#erased"), account(code, erased));
  $("#erased").hidden = false;
  form.reset();
};

function lessonsIn(count) {
  return count === 1 ? t("1 lektion", "1 lesson") : t(`${count} lektioner`, `${count} lessons`);
}

function account(code, { lessons, lines_met, model_versions }) {
  if (!lessons && !lines_met) {
    return t(`Inget är sparat om ${code}. Kontrollera stavningen.`, `Nothing is kept about ${code}. Check the spelling.`);
  }
  const versions = model_versions.join(", ");
  const done = t(
    `${code} är raderad ur ${lessonsIn(lessons)}. Radera egna kopior också.`,
    `${code} is erased from ${lessonsIn(lessons)}. Delete your own copies too.`,
  );
  const retrain = t(
    ` Modeller som lärt sig av hen är borttagna (${versions}). Träna igen.`,
    ` The models that had learned from them are deleted (${versions}). Train again.`,
  );
  return versions ? done + retrain : done;
}
