// Follows the robot's status. The first message is all of it, so a page can join at any time.

import { $, Problem, call, t, toast } from "./page.js";

/** What a page has shown for less than this, nobody has had the time to act on. */
export const REACTION_MS = 700;
const RETRY_MS = 500;
const SILENCE_MS = 5000;
const ANSWER_MS = 1200;
const NO_ANSWER = t("Prata svarar inte. Trycket har kanske inte kommit fram.", "Prata does not answer. The press may not have arrived.");

/**
 * Calls `draw(status, news)` at each change, and returns a function that sends a press.
 * `status.online` is false while there is no contact. The document also gets a "status" event.
 * A press resolves when the robot has taken it, and fails with a Problem if it is refused or lost.
 */
export function follow(path, draw) {
  let status = { online: false };
  let socket, silence;
  let presses = 0;
  let seen = null; // the moment that a press is meant for: a lesson's id, and a number
  const unanswered = new Map();

  function take(news) {
    Object.assign(status, news);
    if ("moment" in news) notice(news.moment);
    draw(status, news);
    document.dispatchEvent(new CustomEvent("status", { detail: status }));
  }

  function notice(moment) {
    const see = () => {
      seen = moment;
      document.body.dataset.moment = moment?.[1] ?? "";
    };
    if (moment && moment[0] === seen?.[0]) return setTimeout(() => moment[0] === seen?.[0] && see(), REACTION_MS);
    see();
    // The lesson is over, which the page shows, and will answer no more.
    for (const press of unanswered.keys()) settle({ press });
  }

  function settle({ press, refusal, why }) {
    if (!unanswered.has(press)) return;
    const { resolve, reject, timer } = unanswered.get(press);
    unanswered.delete(press);
    clearTimeout(timer);
    if ($("#toast").textContent === NO_ANSWER) toast("");
    if (refusal === "double") toast(why);
    if (refusal && refusal !== "double") reject(new Problem(why));
    else resolve();
  }

  function connect() {
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onclose = reconnect;
    socket.onmessage = ({ data }) => {
      expectMore();
      const { answer, ...news } = JSON.parse(data);
      if (answer) return settle(answer);
      $("#offline")?.setAttribute("hidden", "");
      if (!status.online) status = {};
      take({ ...news, online: true });
    };
    expectMore();
  }

  function expectMore() {
    clearTimeout(silence);
    silence = setTimeout(reconnect, SILENCE_MS);
  }

  function reconnect() {
    clearTimeout(silence);
    socket.onclose = socket.onmessage = null;
    socket.close();
    for (const press of unanswered.keys()) settle({ press, refusal: "lost", why: NO_ANSWER });
    $("#offline")?.removeAttribute("hidden");
    if (status.online) take({ online: false });
    // The first page sends a browser that has lost or changed its role to where it belongs.
    const mayStay = (role) => role === "teacher" || path.startsWith(`/${role}/`);
    call("GET", "/role").then((role) => mayStay(role) || location.assign("/"), () => {});
    setTimeout(connect, RETRY_MS);
  }

  connect();
  // A press is never kept until there is contact: later it would mean something else.
  return async (message, { wantsAnswer = true } = {}) => {
    if (!wantsAnswer) return status.online && seen && socket.send(JSON.stringify({ ...message, moment: seen }));
    if (!status.online) throw new Problem(t("Ingen kontakt med Prata.", "No contact with Prata."));
    if (!seen) throw new Problem(t("Lektionen är inte i gång.", "The lesson is not going on."));
    const press = ++presses;
    socket.send(JSON.stringify({ ...message, press, moment: seen }));
    const timer = setTimeout(() => toast(NO_ANSWER, "bad"), ANSWER_MS);
    return new Promise((resolve, reject) => unanswered.set(press, { resolve, reject, timer }));
  };
}
