import { $, call, enterWithNewRole } from "./page.js";

async function pair(typed) {
  // A whole link may have been pasted.
  const { home } = await call("POST", "/pair", { code: typed.split("#").at(-1) });
  enterWithNewRole(home);
}

function pairByLink() {
  const code = location.hash;
  history.replaceState(null, "", location.pathname);
  if (code) pair(code);
}

$("#pair").onsubmit = () => pair($("#pair").code.value);
addEventListener("hashchange", pairByLink);
pairByLink();
