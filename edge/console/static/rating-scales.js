// What each answer means, as [value, name, explanation]. edge/study/scales.py has the values.

import { t } from "./page.js";

export const UNDERSTANDABILITY = [
  [3, t("Helt begripligt", "Fully understandable"), t("Och rimligt i sammanhanget", "And right for the context")],
  [2, t("Går att tolka", "Interpretable"), t("Med sammanhanget eller språkkunskap", "With the context, or by how it sounds")],
  [1, t("Delvis begripligt", "Partly understandable"), t("Några ord ger en ledtråd", "Some words give a clue")],
  [0, t("Obegripligt", "Incomprehensible"), t("Eller utan samband", "Or out of context")],
];

export const ADEQUACY = [
  [3, t("Den bästa repliken", "The best line"), t("Den som en van samtalsledare skulle välja", "The one that a practised wizard would choose")],
  [2, t("Lika bra", "Equally good"), t("Ett annat val som passar lika väl", "Another choice that fits as well")],
  [1, t("Godtagbar", "Acceptable"), t("Samtalet kan fortsätta", "The conversation can go on")],
  [0, t("Olämplig", "Inadequate"), t("Samtalet störs", "It disturbs the conversation")],
];

export const ERRORS = [
  ["repetition", t("Upprepning", "Repetition"), t("Upprepar utan att någon bett om det", "Repeats unasked")],
  ["ignored_question", t("Ignorerar en fråga", "Ignore user question"), t("Svarar inte på deltagarens fråga", "Does not answer the learner")],
  ["unclear_relation", t("Oklart samband", "Unclear relation"), t("Hör inte ihop med det som sades", "Unrelated to what was said")],
  ["lack_of_information", t("Information saknas", "Lack of information"), t("Upprepar inte när någon ber om det", "Does not repeat when asked to")],
  ["contradiction", t("Motsägelse", "Contradiction"), t("Går emot deltagaren eller sig själv", "At odds with the learner, or itself")],
  ["common_sense", t("Orimligt", "Violation of common sense"), t("Passar inte i samtalet alls", "Out of place in the conversation")],
  ["topic_change", t("Fel ämnesbyte", "Topic-change error"), t("Byter för tidigt eller för tvärt", "Changes too early or abruptly")],
  ["social", t("Socialt fel", "Social error"), t("Visar inte att den lyssnar", "Does not show that it listens")],
];

export const WORDLESS_LINES = {
  repeat: t("(upprepar sin förra replik)", "(repeats its last line)"),
  "topic-change": t("(byter ämne)", "(changes the topic)"),
};
