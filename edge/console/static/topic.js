// The topic editor. `topic` is the file's own structure, so whatever has no field is kept as it is.

import { draft, fill, read } from "./forms.js";
import { $, $$, Problem, ask, call, h, icon, t, write } from "./page.js";

const START = "start";
const EXAMPLES = { name: "Sara", other: "Ali", country: "Chile", language: "spanska", interest: "fotboll" };
const OPEN_QUESTION = /(^|[\s,])(vad|var|vart|varifrån|varför|vem|vems|vilk\w+|hur)\s|^när\s/i;

const form = $("#topic");
const saved = JSON.parse($("#saved").textContent);
const opened = new Set();
let topic, words; // the glossary is a list while it is edited, since a word may be half-typed

const newLine = () => ({ id: `egen.${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`, text: "" });
const isBlank = (value) => (Array.isArray(value) ? !value.length : !value.trim());

// A draft that is gone was saved or discarded in another tab, so `saved` may be out of date.
const keep = await draft(`topic.${saved?.id ?? ""}`, (kept) => (topic && !kept ? location.reload() : restore(kept)));
form.hidden = false;

function restore(kept) {
  const { glossary = {}, ...rest } = structuredClone(saved) ?? { title: "", intros: [newLine()], states: { [START]: [newLine()] } };
  ({ topic, words } = kept ?? { topic: rest, words: Object.entries(glossary).map(([word, gloss]) => ({ word, ...gloss })) });
  fill($("#about"), topic);
  draw();
  tellState(Boolean(kept));
}

function tellState(isChanged) {
  $("#discard").hidden = !isChanged;
  write($("#summary"), isChanged ? t("Inte sparat än.", "Not saved yet.") : t("Ämnet kontrolleras innan det sparas.", "The topic is checked before it is saved."));
}

function changed() {
  tellState(true);
  keep({ topic, words });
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

function row(template, item, titleField) {
  const element = $(template).content.firstElementChild.cloneNode(true);
  const [details, fields] = [$("details", element), $(".fields", element)];
  const entitle = () => write($("summary span", element), item[titleField] || "…");
  fill(fields, item);
  entitle();
  details.open = opened.has(item) || !item[titleField];
  details.ontoggle = () => opened[details.open ? "add" : "delete"](item);
  element.toggleAttribute("data-newest", [...opened].at(-1) === item);
  fields.oninput = ({ target }) => {
    take(item, target, fields);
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
  const element = row("#line", line, "text");
  const asks = $("[name=asks]", element);
  element.dataset.about = line.id;
  for (const part of $$(".no-intro", element)) part.hidden = kind === "intro";
  $(".follow-up-only", element).hidden = kind !== "follow-up" && !line.assumes;
  if (line.assumes) $("summary", element).append(h("span", { class: "badge" }, line.assumes === "yes" ? t("efter ja", "after yes") : t("efter nej", "after no")));
  if (kind !== "intro" && !line.text) {
    const text = $("[name=text]", element);
    text.oninput = () => {
      asks.value = guessKind(text.value);
      take(line, asks, $(".fields", element));
    };
    asks.oninput = () => (text.oninput = null);
  }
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

function guessKind(text) {
  const last = text.trim().split(/(?<=[.!?])\s+/).at(-1);
  if (/^(berätta|beskriv|förklara)\s/i.test(last)) return "open";
  return !last.endsWith("?") ? "" : OPEN_QUESTION.test(last) ? "open" : "yes_no";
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
  for (const each of [topic.intros, Object.values(topic.states)].flat(2)) if (!topic.states[each.next]) delete each.next;
  reshaped();
}

async function hear(text) {
  const examples = { ...EXAMPLES, topic: topic.title };
  if (text) await call("POST", "/say", { text: text.replace(/\{(\w+)\}/g, (_, slot) => examples[slot] ?? "") });
}

async function submit(save) {
  const glossary = words.filter((row) => Object.keys(row).length).map(({ word = "", ...gloss }) => [word.trim(), gloss]);
  const twice = glossary.map(([word]) => word).find((word, place, all) => word && all.indexOf(word) < place);
  if (twice) throw new Problem(t(`”${twice}” står två gånger i ordlistan. Ta bort det ena.`, `“${twice}” is in the glossary twice. Remove one.`));
  const { remarks, saved_id } = await call("POST", "/topics", { topic: { ...topic, glossary: Object.fromEntries(glossary) }, save });
  if (saved_id) {
    await keep(null, true);
    return location.assign("/topics");
  }
  showRemarks(remarks);
}

function showRemarks(remarks) {
  for (const list of $$(".remarks")) list.replaceChildren();
  for (const { about, text, advice } of remarks) {
    const part = $$("[data-about]").find((each) => each.dataset.about === about) ?? $("#verdict");
    $(":scope > .remarks", part).append(h("li", { class: advice ? "notice" : "notice bad", tabindex: -1 }, text));
  }
  const problems = remarks.filter(({ advice }) => !advice).length;
  const tips = remarks.length - problems;
  const summary = problems
    ? t(`${problems} fel att rätta innan ämnet kan sparas.`, `${problems} to mend before the topic can be saved.`)
    : t(`Inga fel${tips ? `, och ${tips} tips` : ""}. Ämnet kan sparas.`, `No problems${tips ? `, and ${tips} to consider` : ""}. It can be saved.`);
  write($("#summary"), summary);
  const first = $(".remarks .bad") ?? $(".remarks li");
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
}

$("#about").oninput = ({ target }) => take(topic, target, $("#about"));
$("#check").onclick = () => submit(false);
$("#save").onclick = () => submit(true);
$("#discard").onclick = async () => {
  if (!(await ask(t("Slänga allt som inte är sparat?", "Discard all that is not saved?"), t("Släng", "Discard")))) return;
  await keep(null, true);
  restore(null);
};
