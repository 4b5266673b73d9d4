// Five questions to each learner in turn. Every answer is saved as it is given.

import { $, call, h, write } from "./page.js";

// A second tap this soon was meant for the question before.
const DOUBLE_TAP_MS = 400;

let lessonId = null;
let survey = null;
let closing;

const path = () => `/learners/survey/${encodeURIComponent(lessonId)}`;
const nameOf = (person) => person.name ?? `Plats ${person.seat}`;
const button = (label, onclick, style) => h("button", { onclick, class: style }, label);

document.addEventListener("board", async ({ detail }) => {
  const finishedId = detail.state === "finished" ? detail.lesson_id : null;
  if (!detail.online || finishedId === lessonId) return;
  lessonId = finishedId;
  close();
  const found = finishedId && (await call("GET", path()));
  if (!found || finishedId !== lessonId) return;
  survey = found;
  closing = setTimeout(close, survey.open_s * 1000);
  invite();
});

function close() {
  clearTimeout(closing);
  survey = null;
  $("#survey").hidden = true;
}

function show(place, question, answers, more) {
  write($("#survey-place"), place);
  write($("#survey-question"), question);
  $("#survey-answers").replaceChildren(...answers);
  $("#survey-more").replaceChildren(...more);
  Object.assign($("#survey"), { hidden: false, inert: true });
  setTimeout(() => {
    $("#survey").inert = false;
    $("#survey-question").focus();
  }, DOUBLE_TAP_MS);
}

function invite() {
  if (!survey.people.length) return close();
  show(
    "Tack för i dag! Du svarar bara om du vill.",
    "Vem vill svara på fem frågor?",
    survey.people.map((person) => button(nameOf(person), () => pose(person, 0), "primary")),
    [button("Nej tack", close, "quiet")],
  );
}

function pose(person, number) {
  if (!survey) return;
  const questions = Object.entries(survey.questions);
  if (number === questions.length) {
    survey.people = survey.people.filter((other) => other !== person);
    return invite();
  }
  const [question, text] = questions[number];
  const next = () => pose(person, number + 1);
  const faces = [...$("#survey-faces").content.cloneNode(true).children];
  const answers = Object.entries(survey.answers).map(([answer, label], place) =>
    button([faces[place], label], async () => {
      await call("PUT", path(), { seat: person.seat, question, answer: Number(answer) });
      next();
    }),
  );
  show(`${nameOf(person)} · fråga ${number + 1} av ${questions.length}`, text, answers, [
    number > 0 && button("Tillbaka", () => pose(person, number - 1), "quiet"),
    button("Lyssna", () => call("POST", `${path()}/aloud`, { question })),
    button("Hoppa över", next, "quiet"),
  ].filter(Boolean));
}
