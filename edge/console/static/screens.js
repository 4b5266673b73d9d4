import { $, $$, ask, call, enterWithNewRole, t } from "./page.js";

for (const button of $$("[data-revoke]")) {
  button.onclick = async () => {
    const question = t(
      "Byta koden? Andra skärmar som har använt den loggas ut, och utskrivna koder slutar gälla.",
      "Replace the code? Other screens that used it are logged out, and printed codes stop working.",
    );
    if (!(await ask(question, button.textContent))) return;
    await call("DELETE", `/screens/${button.dataset.revoke}`);
    location.reload();
  };
}

$("#log-out").onclick = async () => {
  await call("DELETE", "/pair");
  enterWithNewRole("/pair");
};
