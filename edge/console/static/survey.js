// Five questions to each learner in turn. Every answer is saved as it is given.

import { $, call, h, write } from "./page.js";

// A second tap this soon was meant for the question before.
const DOUBLE_TAP_MS = 400;

const { questions, answers } = JSON.parse($("#survey-texts").textContent);

let survey = null; // as the robot has it, which alone knows who may still answer
let answering = null; // a seat

const tap = (method, seat, more = "", body) => call(method, `/learners/survey/${encodeURIComponent(survey.lesson_id)}/${seat}${more}`, body);
const nameOf = (person) => person.name ?? `Plats ${person.seat}`;
const button = (label, onclick, style) => h("button", { onclick, class: style }, label);

document.addEventListener("status", ({ detail }) => {
  const latest = (detail.online && detail.survey) || null;
  if (JSON.stringify(latest) === JSON.stringify(survey)) return;
  const goesOn = latest?.lesson_id === survey?.lesson_id && latest.people.some(({ seat }) => seat === answering);
  survey = latest;
  if (!goesOn) invite();
});

function show(place, question, choices, more) {
  write($("#survey-place"), place);
  write($("#survey-question"), question);
  $("#survey-answers").replaceChildren(...choices);
  $("#survey-more").replaceChildren(...more);
  Object.assign($("#survey"), { hidden: false, inert: true });
  setTimeout(() => {
    $("#survey").inert = false;
    $("#survey-question").focus();
  }, DOUBLE_TAP_MS);
}

function invite() {
  answering = null;
  const people = survey?.people ?? [];
  const choice = (person) => [
    button(h("bdi", {}, nameOf(person)), () => tap("POST", person.seat).then(() => pose(person, 0)), "primary"),
    h("button", { class: "quiet", "aria-label": `Nej tack, ${nameOf(person)}`, onclick: () => tap("POST", person.seat, "/done") }, "Nej tack"),
  ];
  show(
    "Tack för i dag! Du svarar bara om du vill.",
    "Vem vill svara på fem frågor?",
    people.map((person) => h("div", { class: "person" }, choice(person))),
    [],
  );
  $("#survey").hidden = !people.length;
}

function pose(person, number) {
  const { seat } = person;
  const all = Object.entries(questions);
  if (!survey?.people.some((each) => each.seat === seat)) return;
  if (number === all.length) return tap("POST", seat, "/done");
  answering = seat;
  const [question, text] = all[number];
  const turnTo = (other) => () => tap("POST", seat).then(() => pose(person, other));
  const faces = [...$("#survey-faces").content.cloneNode(true).children];
  const choices = Object.entries(answers).map(([answer, label], place) =>
    button([faces[place], label], () => tap("PUT", seat, "", { question, answer: Number(answer) }).then(() => pose(person, number + 1))),
  );
  show(`${nameOf(person)} · fråga ${number + 1} av ${all.length}`, text, choices, [
    button("Fel namn", () => tap("DELETE", seat).then(invite), "quiet"),
    number > 0 && button("Tillbaka", turnTo(number - 1), "quiet"),
    button("Lyssna", () => tap("POST", seat, "/aloud", { question })),
    button("Hoppa över", turnTo(number + 1), "quiet"),
  ].filter(Boolean));
}
