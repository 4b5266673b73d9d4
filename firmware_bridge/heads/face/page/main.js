// Follows the bridge's scene: captions and light at once, and the face frame by frame.

import { animate } from "./face.js";
import { fitCaptions, keepScreenOn } from "./screen.js";

const RETRY_MS = 500;
const UNAUTHORIZED = 401;
const DARK = "#000000";
const LABELS = {
  offline: "Ingen kontakt med Prata",
  listening: "Jag lyssnar",
  speaking: "Jag pratar",
  resting: "Vänta lite",
};

const element = (id) => document.getElementById(id);
const captions = element("captions");
const fullscreen = element("fullscreen");

let scene = null;
let received_ms = 0;
let drawn_ms = 0;

function connect() {
  const socket = new WebSocket(new URL("scene", location.href.replace(/^http/, "ws")));
  socket.onmessage = ({ data }) => show(JSON.parse(data));
  socket.onclose = () => {
    show(null);
    setTimeout(connect, RETRY_MS);
    fetch(location.pathname).then(askForCodeIfRefused, () => {});
  };
}

// Both the console and the face's own port answer a page that is not logged in with their login.
function askForCodeIfRefused({ status }) {
  if (status === UNAUTHORIZED) location.reload();
}

function show(next) {
  [scene, received_ms] = [next, performance.now()];
  const state = stateOf(scene);
  document.body.dataset.state = state;
  document.body.style.setProperty("--light", state === "listening" ? scene.color : "");
  write("status", LABELS[state]);
  write("text", scene?.text ?? "");
  // In "fika: meaning", the meaning may run in another direction than the word.
  const [, word, meaning] = (scene?.translation ?? "").match(/^(.*?: |.*)(.*)$/s);
  write("word", word);
  write("meaning", meaning);
  fitCaptions(captions);
}

function stateOf(scene) {
  if (!scene) return "offline";
  if (scene.color !== DARK) return "listening";
  return scene.mouthing ? "speaking" : "resting";
}

// Only on a change, or a screen reader would say it again.
function write(id, words) {
  if (element(id).textContent !== words) element(id).textContent = words;
}

// A face is often on a screen that nobody can touch.
function scrollWithVoice({ openings, frame_s, age_s }, since_s) {
  const progress = (age_s + since_s) / (openings.length * frame_s);
  captions.scrollTop = progress * captions.scrollHeight - captions.clientHeight / 2;
}

function drawFrame() {
  const now_ms = performance.now();
  const age_s = (now_ms - received_ms) / 1000;
  animate(scene, age_s, (now_ms - drawn_ms) / 1000);
  if (scene?.mouthing && "more" in captions.dataset) scrollWithVoice(scene.mouthing, age_s);
  drawn_ms = now_ms;
  requestAnimationFrame(drawFrame);
}

fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.onclick = () => document.documentElement.requestFullscreen();
addEventListener("resize", () => fitCaptions(captions));
history.replaceState(null, "", location.pathname); // a link's code is not left in sight
keepScreenOn();
show(null);
connect();
drawFrame();
