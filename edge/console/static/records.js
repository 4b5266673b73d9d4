import { follow } from "./board.js";
import { $, ask, call, showTimes, t, write } from "./page.js";
import { drawTraining } from "./training.js";

follow("/board", drawTraining);

$("#erase").onsubmit = async ({ target: form }) => {
  const code = form.code.value.trim();
  const question = t(`Radera allt om ${code}? Det går inte att ångra.`, `Erase all about ${code}? It cannot be undone.`);
  if (!(await ask(question, t("Radera", "Erase")))) return;
  const erased = await call("POST", "/records/erase", { code });
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  $("#lessons").replaceWith($("#lessons", fresh));
  showTimes();
  write($("#erased"), account(code, erased));
  $("#erased").hidden = false;
  form.reset();
};

function account(code, { lessons, lines_met, model_versions }) {
  if (!lessons && !lines_met) {
    return t(`Inget är sparat om ${code}. Kontrollera stavningen.`, `Nothing is kept about ${code}. Check the spelling.`);
  }
  const versions = model_versions.join(", ");
  const done = t(
    `${code} är raderad ur ${lessons} ${lessons === 1 ? "lektion" : "lektioner"}. Radera egna kopior också.`,
    `${code} is erased from ${lessons} ${lessons === 1 ? "lesson" : "lessons"}. Delete your own copies too.`,
  );
  const retrain = t(
    ` Modeller som lärt sig av hen är borttagna (${versions}). Träna igen.`,
    ` The models that had learned from them are deleted (${versions}). Train again.`,
  );
  return versions ? done + retrain : done;
}
