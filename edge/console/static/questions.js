// What kind of answer a Swedish line asks for, by its word order.

const words = (listed) => `(?:${listed.split(" ").join("|")})`;

const JOINING = words("och men så fast okej jaha alltså förresten annars nu då");
const PREPOSITION = words("i på om till från med för av vid under efter före hos åt ungefär exakt");
const QUESTION_WORD = words("vad var vart varifrån varför vem vems vilk\\S+ hur hurdan\\S* när");
const SUBJECT = words("jag du han hon hen den det vi ni de man någon folk");
const TELL = words("berätta beskriv\\S* förklara gissa nämn\\S* säg säga ge tipsa fråga jämför välj föreslå diskutera");
const DO = `(?:${words("bestäm ställ öva försök prova turas hjälps")}|kom överens|hitta på|prata om|prata med)`;

// "När du lagar mat, ..." has its subject next, where a question has its verb.
const ASKS_WHAT = new RegExp(`^(?:${JOINING} )*(?:${PREPOSITION} )?(?!när ${SUBJECT} )${QUESTION_WORD}(?: |$)`);
const ASKS_TO_TELL = new RegExp(`^(?:${JOINING} )*(?:(?:kan|vill|skulle) (?:du|ni) (?:kunna |vilja )?)?${TELL}(?: |$)|^(?:${JOINING} )*${DO} `);
const ASKS_TO_AGREE = /(?:^| )(?:eller(?: hur| inte| ej)?|va|väl|visst)$/;
const VERB = "(?:\\S+(?:[rs]|[dt]e)|kan|vill|ska|skulle|vet|fick|gick|blev|kom|såg|åt|tog|drack|sov|sa|höll|fanns|låg|satt|stod|skrev|gav)";
const VERB_FIRST = new RegExp(`^(?:${JOINING} )*(?!${PREPOSITION} (?!${SUBJECT}))${VERB} \\S`);
const SUBJECT_FIRST = new RegExp(`^(?:${JOINING} )*${SUBJECT} ${VERB}(?: |$)`);
const WAS_IT = new RegExp(`^(?:${JOINING} )*var ${SUBJECT}(?: |$)`);

const clausesOf = (sentence) => sentence.split(/[,:;–]/).map((clause) => (clause.match(/[\p{L}\d]+/gu) ?? []).join(" "));

/** "open", "yes_no", or "" for no question. A doubtful question is open, which assumes least. */
export function guessKind(text) {
  const sentences = text.toLowerCase().trim().split(/(?<=[.!?])\s+/);
  const last = sentences.findLast((each) => each.endsWith("?") || clausesOf(each).some((clause) => ASKS_TO_TELL.test(clause)));
  if (!last) return "";
  const clauses = clausesOf(last);
  const offersChoice = / eller /.test(last.split(/till exempel|t\.ex/)[0]);
  if (ASKS_TO_AGREE.test(clauses.at(-1)) || (!offersChoice && clauses.some((each) => WAS_IT.test(each)))) return "yes_no";
  if (offersChoice || clauses.some((each) => ASKS_WHAT.test(each) || ASKS_TO_TELL.test(each))) return "open";
  return clauses.some((each) => VERB_FIRST.test(each) || SUBJECT_FIRST.test(each)) ? "yes_no" : "open";
}
