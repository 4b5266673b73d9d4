// The form that starts a lesson.

import { draft, fill, read } from "./forms.js";
import { $, $$, call, t, toast, write } from "./page.js";

const CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789";
const CODE_LENGTH = 5;

const form = $("#start");
const seats = $$(".seat");
const defaults = JSON.parse($("#defaults").textContent);

let topics = []; // in the order in which they were ticked
let lastLessonId; // the lesson that had last been held when the learners were written in
let earlierLearners = null;

const count = () => Number(form.elements.seats.value);
const learners = () => seats.slice(0, count()).map(read);
const values = () => ({ ...read($("#settings")), topics, learners: learners() });
const say = (text) => call("POST", "/say", { text, level: values().level });

function seat(people) {
  form.elements.seats.value = people.length;
  seats.forEach((place, index) => fill(place, people[index] ?? {}));
  draw();
}

function restore(kept) {
  const shown = kept?.form ?? defaults;
  [lastLessonId, earlierLearners] = [kept?.lastLessonId, kept?.earlierLearners ?? null];
  fill($("#settings"), shown);
  topics = shown.topics;
  seat(shown.learners);
}

function draw() {
  const ticked = new Map($$("[name=topics]:checked").map((box) => [box.value, box.dataset.title]));
  topics = [...new Set([...topics, ...ticked.keys()])].filter((id) => ticked.has(id));
  write($("#chosen-topics"), topics.map((id) => ticked.get(id)).join(" · ") || t("roboten väljer", "the robot chooses"));
  seats[1].hidden = $("#swap").hidden = count() === 1;
  $("#same-learners").hidden = !earlierLearners?.some(({ name, code }) => name || code);
  const codes = (earlierLearners ?? []).filter(({ code }) => code).map(({ name, code }) => `${name} ${code}`.trim());
  write($("#codes"), codes.length ? `${t("Anteckna koderna", "Note the codes")}: ${codes.join(", ")}` : "");
  for (const part of $$(".cafe-only")) part.hidden = Boolean(values().lesson);
}

function makeCode(place) {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  $("[name=code]", place).value = [...numbers].map((number) => CODE_LETTERS[number % CODE_LETTERS.length]).join("");
}

/** Returns a function that is to be given each board. */
export async function prepareStart() {
  const keep = await draft("start", restore);
  const changed = (atOnce = false) => {
    draw();
    return keep({ form: values(), lastLessonId, earlierLearners }, atOnce);
  };
  const reseat = (people) => {
    seat(people);
    changed();
  };

  form.oninput = () => changed();
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  form.onsubmit = async () => {
    await changed(true);
    await call("POST", "/lesson", values());
    if (values().mode !== "autonomous") location.assign("/wizard");
    else scrollTo(0, 0);
  };
  $("#swap").onclick = () => reseat(learners().reverse());
  $("#same-learners").onclick = () => reseat(earlierLearners);
  $("#notice").onclick = () => call("POST", "/say/notice", { level: values().level });
  $("#try-speaker").onclick = () => say("Hej! Jag heter Prata. Hör ni mig bra?");
  for (const place of seats) {
    $(".hear-name", place).onclick = () => say(`Hej ${read(place).said_as || read(place).name}!`);
    place.addEventListener("input", ({ target }) => {
      if (target.name !== "consent" || !target.checked || read(place).code.trim()) return;
      makeCode(place);
      toast(t("En kod är skapad. Har deltagaren redan en, skriv den i stället.", "A code was made. If the learner has one already, type that instead."));
    });
  }
  // Enter on a phone's keyboard means "done with this field", and must not start the robot.
  form.onkeydown = (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
  };
  const languages = new Intl.DisplayNames(t("sv", "en"), { type: "language" });
  for (const option of $$("[name=captions] option")) {
    if (/^[a-z]{2,3}$/.test(option.value)) option.text = languages.of(option.value);
  }

  return ({ stage, lesson_id, levels_db }) => {
    $("#shared-microphone").hidden = levels_db.length >= count();
    $("#last").hidden = !lesson_id;
    $("#handout").href = `/records/${lesson_id}`;
    if (lastLessonId === undefined) lastLessonId = lesson_id;
    if (lastLessonId === lesson_id || stage === "starting") return;
    if (!lesson_id) {
      // The robot has been restarted, and must not get a draft from before the names were cleared.
      lastLessonId = null;
      return changed(true);
    }
    // One pair's names and consent must never pass to the next by oversight.
    [lastLessonId, earlierLearners] = [lesson_id, learners()];
    seat(earlierLearners.map(() => ({})));
  };
}
