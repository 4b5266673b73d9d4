import { discardDraft } from "./forms.js";
import { $$, ask, call, t } from "./page.js";

for (const button of $$("[data-remove]")) {
  const { remove: file, title, topic } = button.dataset;
  button.onclick = async () => {
    const question = t(`Det du har skrivit i ”${title}” försvinner.`, `What you wrote in “${title}” will be lost.`);
    if (!(await ask(question, button.textContent))) return;
    await call("DELETE", "/topics", { file });
    if (topic) await discardDraft(`topic.${topic}`);
    location.reload();
  };
}
