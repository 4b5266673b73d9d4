// Follows the robot's board. The first message is all of it, so a page can join at any time.

import { $, Problem, call, t } from "./page.js";

const RETRY_MS = 500;
const SILENCE_MS = 5000;

/**
 * Calls `draw(board, news)` at each change, and returns a function that sends a press.
 * `board.online` is false while there is no contact. The document also gets a "board" event.
 */
export function follow(path, draw) {
  const board = { online: false };
  let socket, silence;

  function take(news) {
    draw(Object.assign(board, news), news);
    document.dispatchEvent(new CustomEvent("board", { detail: board }));
  }

  function connect() {
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onclose = reconnect;
    socket.onmessage = ({ data }) => {
      expectMore();
      $("#offline")?.setAttribute("hidden", "");
      take({ ...JSON.parse(data), online: true });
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
    $("#offline")?.removeAttribute("hidden");
    if (board.online) take({ online: false });
    // The first page sends a browser that has lost or changed its role to where it belongs.
    const mayStay = (role) => role === "teacher" || path.startsWith(`/${role}/`);
    call("GET", "/role").then((role) => mayStay(role) || location.assign("/"), () => {});
    setTimeout(connect, RETRY_MS);
  }

  connect();
  // A press is never queued: later it would mean something else.
  return async (press) => {
    if (!board.online) throw new Problem(t("Ingen kontakt med Prata.", "No contact with Prata."));
    socket.send(JSON.stringify(press));
  };
}
