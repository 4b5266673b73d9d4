// The topic editor. `topic` is the file's own structure, so whatever has no field is kept as it is.

import { draft, fill, read } from "./forms.js";
import { $, $$, Problem, ask, call, h, icon, t, write } from "./page.js";
import { guessKind } from "./questions.js";

const START = "start";
const EXAMPLES = { name: "Sara", other: "Ali", country: "Chile", language: "spanska", interest: "fotboll" };

const form = $("#topic");
const saved = JSON.parse($("#saved").textContent);
const cafeEasy = JSON.parse($("#cafe-easy").textContent);
const [opened, kindChosen] = [new Set(), new Set()];
let topic, words; // the glossary is a list while it is edited, since a word may be half-typed
let base; // the saved topic that these began from, so that no later save is written over

const newLine = () => ({ id: `egen.${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`, text: "" });
const linesOf = ({ intros, states }) => [intros, Object.values(states)].flat(2);
const wordsOf = (text = "") => String(text.toLowerCase().match(/[\p{L}\d]+/gu));
const isReworded = (text, old) => wordsOf(text) !== wordsOf(old.text);
const isBlank = (value) => (Array.isArray(value) ? !value.length : !value.trim());

// A draft that is gone was saved or discarded in another tab, so `saved` may be out of date.
const keep = await draft(`topic.${saved?.id ?? ""}`, (kept) => (topic && !kept ? location.reload() : restore(kept)));
form.hidden = false;

if (history.state?.advice) {
  const { advice } = history.state;
  history.replaceState(null, "");
  showRemarks(advice, t(`Ämnet är sparat. Se ${advice.length} tips här på sidan.`, `The topic is saved, with ${advice.length} to consider on this page.`));
  $("#done").hidden = false;
}

function editable(written) {
  const { glossary = {}, ...rest } = structuredClone(written);
  return { topic: rest, words: Object.entries(glossary).map(([word, gloss]) => ({ word, ...gloss })) };
}

function restore(kept) {
  const written = saved ?? { title: "", intros: [newLine()], states: { [START]: [newLine()] } };
  ({ topic, words, base } = kept ?? { ...editable(written), base: saved });
  fill($("#about"), topic);
  draw();
  tellState(Boolean(kept));
}

function tellState(isChanged) {
  $("#discard").hidden = !isChanged;
  $("#done").hidden = true;
  write($("#summary"), isChanged ? t("Inte sparat än.", "Not saved yet.") : t("Ämnet kontrolleras innan det sparas.", "The topic is checked before it is saved."));
}

function changed() {
  tellState(true);
  keep({ topic, words, base });
}

function take(target, { name }, within) {
  const value = read(within)[name];
  if (isBlank(value)) delete target[name];
  else target[name] = value;
  changed();
}

/** Draws again with `item` open and in focus. */
function reshaped(item) {
  if (item) opened.add(item);
  draw();
  changed();
  (item ? $("[data-newest] [name]") : $("#check")).focus({ preventScroll: !item });
}

function add(list, item) {
  list.push(item);
  reshaped(item);
}

function draw() {
  const drawn = new Set([START]);
  const adder = (label, list, make) =>
    h("button", { type: "button", class: "quiet", onclick: () => add(list, make()) }, icon("plus"), label);
  const rows = (lines, kind) => lines.map((line) => lineRow(line, lines, kind, drawn));
  $("#intros").replaceChildren(...rows(topic.intros, "intro"), adder(t("En inledning till", "Another introduction"), topic.intros, newLine));
  const openers = rows(topic.states[START], "opener");
  // Only a file that was written by hand can have lines that nothing leads to.
  const loose = [];
  for (const [name, lines] of Object.entries(topic.states)) {
    if (drawn.has(name)) continue;
    drawn.add(name);
    loose.push(...rows(lines, "follow-up"));
  }
  $("#openers").replaceChildren(...openers, ...loose, adder(t("Ny replik", "New line"), topic.states[START], newLine));
  $("#glossary").replaceChildren(...words.map(wordRow), adder(t("Nytt ord", "New word"), words, () => ({})));
}

/** `follow` gets the name of each field that is edited, and its value before. */
function row(template, item, titleField, follow = () => {}) {
  const element = $(template).content.firstElementChild.cloneNode(true);
  const [details, fields] = [$("details", element), $(".fields", element)];
  const entitle = () => write($("summary .text", element), item[titleField] || "…");
  fill(fields, item);
  entitle();
  details.open = opened.has(item) || !item[titleField];
  details.ontoggle = () => opened[details.open ? "add" : "delete"](item);
  element.toggleAttribute("data-newest", [...opened].at(-1) === item);
  fields.oninput = ({ target }) => {
    const before = item[target.name];
    take(item, target, fields);
    follow(target.name, before);
    entitle();
  };
  for (const button of $$("[data-hear]", fields)) button.onclick = () => hear(item[button.dataset.hear]);
  return element;
}

function wordRow(word) {
  const element = row("#word", word, "word");
  $(".remove", element).onclick = () => {
    words.splice(words.indexOf(word), 1);
    reshaped();
  };
  return element;
}

function lineRow(line, siblings, kind, drawn) {
  const element = row("#line", line, "text", (name, before) => {
    if (name === "text") followText(before ?? "");
    if (name === "asks") kindChosen.add(line);
    tellWhenSaid(element, line, old);
  });
  const old = base && linesOf(base).find(({ id }) => id === line.id);
  const set = (name, value = "") => {
    const field = $(`[name=${name}]`, element);
    field.value = value;
    take(line, field, $(".fields", element));
  };

  // What was not chosen by the teacher follows the text: the guessed kind, and the café's easy wording.
  function followText(before) {
    const isGuessed = kind !== "intro" && !kindChosen.has(line) && (line.asks ?? "") === guessKind(before);
    if (isGuessed) set("asks", guessKind(line.text ?? ""));
    if (!old?.easy || old.easy !== cafeEasy[line.id]) return;
    const [was, is] = [isReworded(before, old), isReworded(line.text, old)];
    if (is && !was && line.easy === old.easy) set("easy");
    if (was && !is && !line.easy) set("easy", old.easy);
  }

  $(".old-easy button", element).onclick = () => {
    set("easy", line.easy ? "" : old.easy);
    tellWhenSaid(element, line, old);
  };
  tellWhenSaid(element, line, old);
  $(".more", element).open = Boolean(line.to || line.mentions);
  element.dataset.about = line.id;
  for (const part of $$(".no-intro", element)) part.hidden = kind === "intro";
  $(".follow-up-only", element).hidden = kind !== "follow-up" && !line.assumes;
  $(".add-follow-up", element).onclick = () => {
    if (!line.next || line.next === START) topic.states[(line.next = line.id)] = [];
    add(topic.states[line.next], newLine());
  };
  $(".remove", element).onclick = () => remove(line, siblings);
  const followUps = line.next !== START && topic.states[line.next];
  if (followUps && drawn.has(line.next)) {
    element.append(h("p", { class: "hint" }, t("Fortsätter med ", "Goes on with "), `”${followUps[0].text}”`));
  } else if (followUps) {
    drawn.add(line.next);
    element.append(h("div", { class: "lines follow-ups" }, followUps.map((each) => lineRow(each, followUps, "follow-up", drawn))));
  }
  return element;
}

/** All that can keep a line's text from being heard stands in sight, also when it is folded. */
function tellWhenSaid(element, line, old) {
  const roles = $$("[name=strategies]", element);
  const chosen = roles.filter(({ checked }) => checked).map((role) => role.parentElement.textContent);
  const conditions = [
    line.assumes && (line.assumes === "yes" ? t("efter ja", "after yes") : t("efter nej", "after no")),
    chosen.length && chosen.length < roles.length && `${t("bara", "only")} ${chosen.join(", ").toLowerCase()}`,
    line.mentions && t("efter vissa ord", "after certain words"),
    (line.to || line.text?.includes("{other}")) && t("bara med två deltagare", "only with two learners"),
    line.hears && t("om svaret inte är känt", "unless the answer is known"),
    line.prior === 0 && t("sägs aldrig", "never said"),
  ];
  $(".conditions", element).replaceChildren(...conditions.filter(Boolean).map((text) => h("span", { class: "badge" }, text)));
  write($("summary .easy", element), line.easy ? `${t("Kurs", "Level")} A–B: ${line.easy}` : "");

  const notice = $(".old-easy", element);
  notice.hidden = !old?.easy || !isReworded(line.text, old) || (line.easy ?? old.easy) !== old.easy;
  if (notice.hidden) return;
  const [text, action] = line.easy
    ? [t("På kurs A och B säger roboten den lättare versionen, och den är inte ändrad.", "At levels A and B the robot says the easier wording, which is unchanged."), t("Töm den", "Clear it")]
    : [t(`Din text sägs nu på alla kurser. Den lättare versionen var ”${old.easy}”`, `Your text is now said at every level. The easier wording was “${old.easy}”`), t("Behåll den", "Keep it")];
  write($("span", notice), text);
  write($("button", notice), action);
}

function reachableStates() {
  const reached = new Set([START, ...topic.intros.map((line) => line.next)]);
  for (const name of reached) for (const line of topic.states[name] ?? []) reached.add(line.next);
  return reached;
}

async function remove(line, siblings) {
  const question = t("Ta bort repliken och dess följdrepliker?", "Remove the line and its follow-ups?");
  if (line.next && line.next !== START && !(await ask(question, t("Ta bort", "Remove")))) return;
  const before = reachableStates();
  siblings.splice(siblings.indexOf(line), 1);
  const after = reachableStates();
  for (const [name, lines] of Object.entries(topic.states)) {
    if (name !== START && (!lines.length || (before.has(name) && !after.has(name)))) delete topic.states[name];
  }
  for (const each of linesOf(topic)) if (!topic.states[each.next]) delete each.next;
  reshaped();
}

async function hear(text) {
  const examples = { ...EXAMPLES, topic: topic.title };
  if (text) await call("POST", "/say", { text: text.replace(/\{(\w+)\}/g, (_, slot) => examples[slot] ?? "") });
}

async function submit(save) {
  const glossary = words.filter((row) => Object.keys(row).length).map(({ word = "", ...gloss }) => [word.trim(), gloss]);
  const twice = glossary.map(([word]) => word).find((word, place, all) => word && all.findIndex((other) => wordsOf(other) === wordsOf(word)) < place);
  if (twice) throw new Problem(t(`”${twice}” står två gånger i ordlistan. Ta bort det ena.`, `“${twice}” is in the glossary twice. Remove one.`));
  const verdict = await call("POST", "/topics", { topic: { ...topic, glossary: Object.fromEntries(glossary) }, base, save });
  const { remarks, saved_id, merged } = verdict;
  if (saved_id) return leave(saved_id, remarks);
  if (!merged) return showRemarks(remarks, summaryOf(remarks));
  restore({ ...editable(merged), base: verdict.base });
  changed();
  showRemarks(remarks, t("Inte sparat än. Ämnet har ändrats på en annan enhet, och här står nu bådas ändringar. Läs igenom och spara igen.", "Not saved yet. The topic was changed on another device, and both sets of changes now stand here. Read them and save again."));
}

/** With advice, for the saved topic's own page, which shows it. */
async function leave(id, advice) {
  await keep(null, true);
  if (advice.length) {
    history.replaceState({ advice }, "", `?topic=${encodeURIComponent(id)}`);
    location.reload();
  } else location.assign("/topics");
  await new Promise((resolve) => addEventListener("pagehide", resolve));
}

/** Nothing can be typed or tapped meanwhile, which the answer would write over. */
async function submitOnce(save) {
  if (form.ariaBusy) return;
  form.ariaBusy = true;
  for (const field of $$("input, textarea", form)) field.readOnly = true;
  try {
    await submit(save);
  } finally {
    form.ariaBusy = null;
    for (const field of $$("input, textarea", form)) field.readOnly = false;
  }
}

function summaryOf(remarks) {
  const problems = remarks.filter(({ advice }) => !advice).length;
  const tips = remarks.length - problems;
  return problems
    ? t(`${problems} fel att rätta innan ämnet kan sparas.`, `${problems} to mend before the topic can be saved.`)
    : t(`Inga fel${tips ? `, och ${tips} tips` : ""}. Ämnet kan sparas.`, `No problems${tips ? `, and ${tips} to consider` : ""}. It can be saved.`);
}

function showRemarks(remarks, summary) {
  for (const list of $$(".remarks")) list.replaceChildren();
  for (const { about, text, advice } of remarks) {
    const part = $$("[data-about]").find((each) => each.dataset.about === about) ?? $("#verdict");
    $(":scope > .remarks", part).append(h("li", { class: advice ? "notice" : "notice bad", tabindex: -1 }, text));
  }
  write($("#summary"), summary);
  const first = $(".remarks .bad") ?? $(".remarks li");
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
}

$("#about").oninput = ({ target }) => take(topic, target, $("#about"));
$("#check").onclick = () => submitOnce(false);
$("#save").onclick = () => submitOnce(true);
$("#discard").onclick = async () => {
  if (!(await ask(t("Slänga allt som inte är sparat?", "Discard all that is not saved?"), t("Släng", "Discard")))) return;
  await keep(null, true);
  location.reload(); // for the topic as it is saved now
};
