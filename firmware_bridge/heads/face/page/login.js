// The face's own port shows this in place of the face, until the cookie holds the right code.

const COOKIE = "prata-face";
const YEAR_S = 365 * 24 * 3600;

function logIn(typed) {
  // A whole link may have been pasted.
  const code = typed.split("#").at(-1).replace(/[^a-z0-9]/gi, "");
  document.cookie = `${COOKIE}=${code}; Max-Age=${YEAR_S}; SameSite=Strict`;
  history.replaceState(null, "", location.pathname);
  location.replace(location.pathname);
}

function logInByLink() {
  if (location.hash) logIn(location.hash);
}

document.querySelector("[role=alert]").hidden = !document.cookie.includes(`${COOKIE}=`);
document.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  logIn(document.querySelector("input").value);
};
addEventListener("hashchange", logInByLink);
logInByLink();
