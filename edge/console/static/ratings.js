// One step at a time. The page moves on only once an answer is saved, so none can be lost unseen.

import { $, ask, call, h, t, write } from "./page.js";
import { ADEQUACY, ERRORS, UNDERSTANDABILITY, WORDLESS_LINES } from "./rating-scales.js";

const LIST_KEYS = "1234567890abcdefghijklmnoqrstuvwxyz";
const PLAY_KEY = "p";
const MAX_TRANSCRIPT_LETTERS = 4000;

const player = new Audio();
let work, sheet, place;
let keys = new Map();
let queue = Promise.resolve();
let failures = 0;

/** Keys typed ahead wait for the save before them, and are dropped if it fails. */
function inTurn(act) {
  const before = failures;
  const done = queue.then(() => failures === before && act());
  queue = done.catch(() => failures++);
  done.then(); // lets page.js show the failure
}

const form = $("#start");
form.onsubmit = async () => {
  work = Object.fromEntries(new FormData(form));
  form.inert = true;
  write($("#waiting"), t("Förbereder …", "Preparing …"));
  const opened = await call("POST", `${location.pathname}/sheet`, work).finally(() => {
    form.inert = false;
    write($("#waiting"), "");
  });
  if (!(await isSamePerson(opened))) return form.rater.select();
  sheet = opened;
  write($("#rater"), `${t("Bedömare", "Rater")}: ${work.rater}`);
  showWording();
  [form.hidden, $("#work").hidden] = [true, false];
  go(firstOpen());
};

/** Two raters may have the same name, and one must not get the other's answers. */
function isSamePerson({ has_worked }) {
  const name = work.rater.trim();
  const question = t(`${name} har redan svar i den här lektionen. Är de dina?`, `${name} has answers in this lesson already. Are they yours?`);
  return !has_worked || ask(question, t("Ja, fortsätt", "Yes, go on"));
}

function showWording() {
  const { is_restored, lost_steps } = sheet;
  const notes = [
    is_restored &&
      t(
        "Lektionen sparades utan sina texter. Repliker som inte sades, och sådana med namn, visas som de är skrivna i dag och kan ha ändrats.",
        "This lesson was saved without its texts. Lines that were not said, and those with a name, are shown as they read today and may have changed.",
      ),
    lost_steps && t(`Steg som utgår, eftersom en replik har tagits bort: ${lost_steps}.`, `Steps left out, since a line has been removed: ${lost_steps}.`),
  ].filter(Boolean);
  write($("#wording"), notes.join(" "));
  $("#wording").hidden = !notes.length;
}

$("#back").onclick = () => inTurn(() => keys.get("arrowleft")());
$("#skip").onclick = () => inTurn(() => go(place + 1));
$("#leave").onclick = () => inTurn(() => location.reload());

addEventListener("keydown", (event) => {
  if (!sheet || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("textarea") || (event.key.length > 1 && !event.key.startsWith("Arrow"))) return;
  inTurn(() => keys.get(event.key.toLowerCase())?.());
});

const lacksError = (step) => step.name.startsWith("adequacy") && step.answer === 0 && !step.error;
const isOpen = (step) => step.answer === null || lacksError(step);

function firstOpen() {
  const open = sheet.steps.findIndex(isOpen);
  return open < 0 ? sheet.steps.length : open;
}

function go(to) {
  place = Math.max(0, Math.min(to, sheet.steps.length));
  const step = sheet.steps[place];
  const done = sheet.steps.filter((each) => !isOpen(each)).length;
  const total = sheet.steps.length;
  write($("#progress"), t(`${done} av ${total} sparade`, `${done} of ${total} saved`));
  $("#bar").style.setProperty("--share", done / (total || 1));
  player.pause();
  showTurns(step);
  if (!step) showEnd(done, total);
  else if (step.name === "transcript") askTranscript(step);
  else if (step.name === "understandability") askUnderstandability(step);
  else if (work.task === "choose") askChoice(step);
  else if (lacksError(step)) askError(step);
  else askAdequacy(step);
}

async function save(step, value, error = "") {
  await call("PUT", `${location.pathname}/answer`, { ...work, seats: sheet.seats, entry: step.entry, name: step.name, value, error });
  Object.assign(step, { answer: value, error });
}

async function answer(step, value, error) {
  await save(step, value, error);
  go(place + 1);
}

function play(said) {
  player.src = `${location.pathname}/sound/${said.entry}`;
  player.play().catch(() => {}); // The next step interrupts it.
}

/** What was really said stays hidden while its transcript is being rated. */
const mayReveal = (said, step) => !(step?.name === "understandability" && step.entry === said.entry);
const shownTurns = (step) => sheet.turns.slice(0, step?.shown ?? (firstOpen() < sheet.steps.length ? 0 : undefined));
const lastLearnersTurn = (step) => shownTurns(step).findLast((said) => said.seat);
const textOf = (line) => line.text || WORDLESS_LINES[line.id];

function doubtAbout(said) {
  const doubt = t("Det kan vara den andra deltagaren som hörs.", "It may be the other learner who is heard.");
  const reason = t(" Då sparas orden bara om båda har sagt ja till text.", " Its words are then kept only if both have said yes to text.");
  return said.is_withheld_by_doubt ? doubt + reason : doubt;
}

function showTurns(step) {
  // Stepping ahead and back again must not tell which of the unrated lines was said.
  const veiled = new Set(sheet.steps.filter((each) => each.lines.length && isOpen(each)).map((each) => each.shown));
  const bubble = (said, number) =>
    h(
      "li",
      { class: said.seat ? "learner" : null, "aria-current": said.entry === step?.entry && "step" },
      h("span", { class: "hint" }, said.seat ? `${t("Plats", "Seat")} ${said.seat}` : "Prata"),
      veiled.has(number)
        ? h("i", {}, t("(visas när steget är besvarat)", "(shown once its step is answered)"))
        : said.text || h("i", {}, said.text === null ? t("(inte sparat)", "(not kept)") : t("(ingen text)", "(no text)")),
      said.seat_in_doubt && h("span", { class: "hint" }, doubtAbout(said)),
      said.was_cut_short && !veiled.has(number) && h("span", { class: "hint" }, t("Avbröts", "Cut short")),
      mayReveal(said, step) && [
        said.corrected && h("span", { class: "hint" }, `${t("Rättat", "Corrected")}: ${said.corrected}`),
        said.has_sound && h("div", {}, h("button", { class: "quiet", onclick: () => play(said) }, t("Lyssna", "Listen"))),
      ],
    );
  $("#turns").replaceChildren(...shownTurns(step).map(bubble));
  $("#turns").scrollTop = $("#turns").scrollHeight;
}

/** `options` are [key, label, explanation, whether it is the saved answer, what it does]. */
function show(question, parts, options = []) {
  const step = sheet.steps[place];
  const audible = lastLearnersTurn(step);
  keys = new Map([
    ["arrowleft", () => go(place - 1)],
    ["arrowright", () => go(place + 1)],
    [PLAY_KEY, () => audible?.has_sound && mayReveal(audible, step) && play(audible)],
    ...options.map(([key, , , , act]) => [key, act]),
  ]);
  const buttons = options.map(([key, label, hint, chosen, act]) => {
    // The second click of a double one finds its button gone, and must not answer the next step.
    const onclick = ({ currentTarget }) => inTurn(() => currentTarget.isConnected && act());
    return h(
      "button",
      { class: "answer", "aria-pressed": String(chosen), onclick },
      key && h("kbd", {}, key),
      h("span", {}, label, hint && h("span", { class: "hint" }, hint)),
    );
  });
  $("#step").replaceChildren(h("h2", { id: "asked" }, question), ...parts, h("div", { id: "answers" }, buttons));
  $("#step").focus({ preventScroll: true });
}

const quote = (text) => h("blockquote", { lang: "sv" }, text);
const note = (text) => h("p", { class: "hint" }, text);
const scale = (levels, step, act) =>
  levels.map(([level, name, hint]) => [String(level), name, hint, step.answer === level, () => act(level)]);

function askUnderstandability(step) {
  show(
    t("Hur begripligt är transkriptet?", "How understandable is the transcript?"),
    [quote(sheet.turns[step.shown - 1].text)],
    scale(UNDERSTANDABILITY, step, (level) => answer(step, level)),
  );
}

function askAdequacy(step) {
  const rivals = sheet.steps.filter((each) => each.entry === step.entry);
  const count = [rivals.indexOf(step) + 1, rivals.length];
  const listening = lastLearnersTurn(step)?.has_sound ? t(" P spelar upp deltagaren.", " P plays the learner.") : "";
  show(
    t("Hur väl passar den här repliken nu?", "How well would this line fit now?"),
    [note(t(`Replik ${count.join(" av ")}.`, `Line ${count.join(" of ")}.`) + listening), quote(textOf(step.lines[0]))],
    scale(ADEQUACY, step, (level) => (level ? answer(step, level) : save(step, 0, step.error ?? "").then(() => askError(step)))),
  );
}

function askError(step) {
  show(
    t("Vad är fel? Välj det översta som stämmer.", "What is wrong? Pick the first that applies."),
    [note(t("Du gav 0. ← ändrar betyget.", "You gave it 0. ← changes that.")), quote(textOf(step.lines[0]))],
    ERRORS.map(([error, name, hint], n) => [LIST_KEYS[n], name, hint, step.error === error, () => answer(step, 0, error)]),
  );
  keys.set("arrowleft", () => askAdequacy(step));
}

function askChoice(step) {
  show(
    t("Vad ska roboten säga nu?", "What should the robot say now?"),
    [],
    step.lines.map((line, n) => [LIST_KEYS[n], textOf(line), null, step.answer === line.id, () => answer(step, line.id)]),
  );
}

function askTranscript(step) {
  const said = sheet.turns[step.shown - 1];
  const field = h("textarea", { lang: "sv", spellcheck: "false", rows: 3, maxlength: MAX_TRANSCRIPT_LETTERS, "aria-labelledby": "asked" });
  field.value = step.answer ?? said.text;
  const confirm = async () => {
    if (!field.isConnected) return;
    field.readOnly = true; // What is typed ahead is meant for the next turn.
    await answer(step, (said.corrected = field.value)).finally(() => (field.readOnly = false));
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.shiftKey) play(said);
    else if (!event.repeat) inTurn(confirm);
  };
  // Leaving by another way keeps an edit too.
  field.onchange = () => field.isConnected && inTurn(() => save(step, (said.corrected = field.value)));
  const advice = t(
    "Skriv orden som de sades, även med fel. Skriv [namn] för den andra deltagarens namn, och inget alls om ingen talade. Skift+Enter spelar upp igen.",
    "Write the words as they were said, mistakes and all. Write [namn] for the other learner's name, and nothing if nobody spoke. Shift+Enter plays it again.",
  );
  show(t("Vad sades?", "What was said?"), [field, note(advice)], [["Enter", t("Spara", "Save"), null, false, confirm]]);
  field.focus();
  play(said);
}

function showEnd(done, total) {
  if (!total) {
    const advice = t(
      "Deltagarna måste ha sagt ja till att transkript sparas, och för rättning även ljud.",
      "The learners must have agreed to their transcripts being kept, and for corrections their audio too.",
    );
    return show(t("Här finns inget att göra", "There is nothing to do here"), [note(advice)]);
  }
  const skipped = [["1", t("Till det första som saknas", "To the first that is missing"), null, false, () => go(firstOpen())]];
  show(
    done < total ? t("Några steg är överhoppade", "Some steps were skipped") : t("Klart. Allt är sparat.", "Done. All is saved."),
    [h("p", {}, h("code", {}, "prata report"), t(" räknar ut resultaten.", " works out the results."))],
    done < total ? skipped : [],
  );
}
