// The form that starts a lesson.

import { fill, read } from "./forms.js";
import { $, $$, ask, call, t, toast, write } from "./page.js";
import { sharedForm } from "./shared-form.js";

const CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789";
const CODE_LENGTH = 5;

const form = $("#start");
const seats = $$(".seat");
const topicMinutes = JSON.parse($("#topic-minutes").textContent);
const shared = sharedForm(show);

let topics = []; // in the order in which they were ticked

const count = () => Number(form.elements.seats.value);
const learners = () => seats.slice(0, count()).map(read);
const values = () => ({ ...read($("#settings")), topics, learners: learners() });
const say = (text) => call("POST", "/say", { text, level: values().level });

function show(shown) {
  fill($("#settings"), shown);
  topics = shown.topics;
  seat(shown.learners);
  draw();
}

function seat(people) {
  form.elements.seats.value = people.length;
  seats.forEach((place, index) => {
    fill(place, people[index] ?? {});
    place.owner = people[index]?.name || (people[index]?.code ? "" : null);
    offerBack(place, null);
  });
}

function changed() {
  draw();
  shared.change(values());
}

function draw() {
  const ticked = new Map($$("[name=topics]:checked").map((box) => [box.value, box.dataset.title]));
  topics = [...new Set([...topics, ...ticked.keys()])].filter((id) => ticked.has(id));
  write($("#chosen-topics"), topics.map((id) => ticked.get(id)).join(" · ") || t("roboten väljer", "the robot chooses"));
  const { patience, captions } = form.elements;
  const more = [
    ...$$("[name=allowed]:checked").map((box) => box.parentElement.textContent),
    patience.value && `${t("tålamod", "patience")} ${patience.value}`,
    captions.value && captions.selectedOptions[0].text,
  ];
  write($("#more-chosen"), more.filter(Boolean).join(" · "));
  seats[1].hidden = $("#swap").hidden = count() === 1;
  for (const part of $$(".cafe-only")) part.hidden = Boolean(values().lesson);
  $("#catalogue")?.toggleAttribute("hidden", !values().lesson);
  drawLength(values());
}

function drawLength({ strategy, minutes, allowed = [] }) {
  const isOn = ({ dataset }) => !dataset.subject || allowed.includes(dataset.subject);
  const used = topics.length ? topics : $$("[name=topics]").filter(isOn).map((box) => box.value);
  const lasts = Math.max(1, Math.round(used.reduce((sum, id) => sum + topicMinutes[strategy][count() - 1][id], 0)));
  const estimate = t(`Ämnena räcker i ungefär ${lasts} min.`, `The topics last for about ${lasts} min.`);
  const warning = t("Välj fler, annars slutar lektionen i förtid.", "Choose more, or the lesson will end early.");
  $("#lasts").classList.toggle("notice", lasts < minutes);
  write($("#lasts"), !used.length ? "" : lasts < minutes ? `${estimate} ${warning}` : estimate);
}

// A code and a yes belong to whoever gave them: `owner`, or null until someone has been written in.
function renamed(place) {
  const { name, ...theirs } = read(place);
  if (place.owner === null || place.owner.trim() === name.trim()) return;
  place.owner = null;
  const subjects = $$("[name=allowed]:checked, [name=topics]:checked:not([data-subject=''])");
  if (!subjects.length && !Object.values(theirs).some((value) => value.length)) return;
  fill(place, { name });
  for (const box of subjects) box.checked = false;
  offerBack(place, () => {
    place.owner = read(place).name;
    fill(place, { ...theirs, name: place.owner });
    for (const box of subjects) box.checked = true;
  });
}

function offerBack(place, undo) {
  $(".new-person", place).hidden = !undo;
  $(".new-person button", place).onclick = () => {
    undo();
    offerBack(place, null);
    changed();
  };
}

function makeCode(place) {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  $("[name=code]", place).value = [...numbers].map((number) => CODE_LETTERS[number % CODE_LETTERS.length]).join("");
}

/** Returns a function that is to be given each status. */
export function prepareStart() {
  form.oninput = changed;
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  form.onsubmit = async () => {
    const started = values();
    await call("POST", "/lesson", { ...started, version: await shared.version() });
    if (started.mode !== "autonomous") location.assign("/wizard");
    else scrollTo(0, 0);
  };
  $("#swap").onclick = () => {
    seat(learners().reverse());
    changed();
  };
  $("#same-learners").onclick = () => call("POST", "/last-pair");
  $("#forget").onclick = async () => {
    const question = t("Har du antecknat koderna? De går inte att få fram igen.", "Have you noted the codes? They cannot be shown again.");
    if (!$("#codes").textContent || (await ask(question, t("Glöm namnen", "Forget the names")))) await call("DELETE", "/last-pair");
  };
  $("#notice").onclick = () => call("POST", "/say/notice", { level: values().level });
  $("#try-speaker").onclick = () => say("Hej! Jag heter Prata. Hör ni mig bra?");
  for (const place of seats) {
    $(".hear-name", place).onclick = () => say(`Hej ${read(place).said_as || read(place).name}!`);
    $("[name=name]", place).onblur = ({ target }) => (place.owner = target.value || null);
    place.addEventListener("input", ({ target }) => {
      if (target.name === "name") return renamed(place);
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

  return (status) => {
    const { lesson_id, levels_db, last_pair } = status;
    shared.take(status.form);
    $("#shared-microphone").hidden = levels_db.length >= count();
    $("#last").hidden = !lesson_id;
    $("#handout").href = `/records/${lesson_id}`;
    $("#same-learners").hidden = $("#forget").hidden = !last_pair.length;
    const codes = last_pair.filter(({ code }) => code).map(({ name, code }) => `${name} ${code}`.trim());
    write($("#codes"), codes.length ? `${t("Anteckna koderna", "Note the codes")}: ${codes.join(", ")}` : "");
  };
}
