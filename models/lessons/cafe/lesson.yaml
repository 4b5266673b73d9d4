format: 1
title: Språkkafé

# A prior is the share of turns that the line is expected to get. With 0 the robot never says it of
# its own accord: a guessed "ja" or "nej" could be untrue.
static:
  ja: {text: Ja., prior: 0}
  nej: {text: Nej., prior: 0}
  vet-inte: {text: Jag vet inte riktigt., prior: 0.03}
  kanske: {text: "Kanske. Jag vet inte.", prior: 0.005}
  mm: {text: Mm., prior: 0.025}
  mhm: {text: Mhm., prior: 0.015}
  repeat: {prior: 0.02}

phrases:
  greeting:
    - id: hej.laget
      text: Hej och välkommen till språkkaféet! Jag heter Prata. Hur är läget i dag?
      easy: Hej! Jag heter Prata. Är allt bra?
      asks: open
      answer: Tack, det är bra med mig. Jag har ström och någon att prata med.
    - id: hej.dagen
      text: Hej! Jag heter Prata, och jag är en robot. Säg till om jag pratar för fort. Hur har dagen varit?
      easy: Hej! Jag heter Prata. Är det en bra dag?
      asks: open
      answer: Min dag har varit lugn. Nu blir den roligare.
    - id: hej.namn
      text: Hej, {name}, vad roligt att du är här! Jag heter Prata. Hur är det med dig i dag?
      easy: Hej, {name}! Jag heter Prata. Är allt bra?
      asks: open
      answer: Det är bara bra med mig, tack. Snällt att du frågar.
    - id: hej.par
      text: Hej, {name} och {other}! Jag heter Prata. Välkomna till språkkaféet! Hur är läget med dig, {name}?
      easy: Hej, {name} och {other}! Jag heter Prata. Är allt bra, {name}?
      asks: open
      answer: Med mig är det fint, tack. Jag har sett fram emot att prata.
  turn_to:
    - {id: tur.din, text: "{name}, nu är det din tur."}
    - {id: tur.till-dig, text: "Nu till dig, {name}."}
    - {id: tur.och-nu, text: "Och nu du, {name}."}
    - {id: tur.fraga, text: "Nu frågar jag dig, {name}."}
    - {id: tur.over, text: "Över till dig, {name}.", easy: "Din tur, {name}."}
  invite:
    - {id: bjud.hora, text: "Nu vill jag gärna höra dig, {name}."}
    - {id: bjud.nyfiken, text: "{name}, jag är nyfiken på vad du tycker.", easy: "{name}, jag vill höra dig."}
    - {id: bjud.ocksa, text: Jag vill gärna höra dig också.}
  same_question:
    - {id: samma.namn, text: "Samma fråga till dig, {name}."}
    - {id: samma.ocksa, text: "Jag frågar dig också, {name}."}
    - {id: samma.fraga, text: Du får samma fråga.}
    - {id: samma.och-du, text: Jag frågar dig också.}
  encourage:
    - {id: lugn.tid, text: Det får ta den tid det tar., easy: Ta det lugnt.}
    - {id: lugn.brattom, text: Vi har inte bråttom., easy: Vi har tid.}
    - {id: lugn.igen, text: Jag säger det igen.}
  skip:
    - {id: pass.absolut, text: "Absolut, det går bra."}
    - {id: pass.visst, text: Javisst.}
    - {id: pass.problem, text: Inga problem.}
  no_such_topic:
    - {id: amne.okant, text: Det kan jag tyvärr inte prata om. Vi tar något annat., easy: Det kan jag inte prata om.}
  move_on:
    - {id: vidare.annat, text: Det gör ingenting. Vi tar något annat.}
    - {id: vidare.hoppar, text: Vi hoppar över den., easy: Vi tar något nytt.}
    - {id: vidare.krangligt, text: Jag sa det nog lite krångligt. Vi går vidare., easy: Ingen fara. Vi går vidare.}
  which_word:
    - {id: ord.vilket, text: "Vilket ord menar du? Säg bara ordet.", easy: "Vilket ord?"}
  unknown_word:
    - {id: ord.okant, text: Det ordet kan jag tyvärr inte förklara. Fråga gärna läraren sedan., easy: Det ordet kan jag inte. Fråga läraren sedan.}
  confirm_goodbye:
    - {id: slut.fraga, text: "Vill du sluta för i dag?", easy: "Vill du sluta nu?"}
  farewell:
    - {id: hejda.tack, text: Då slutar vi här. Tack för i dag. Hej då!}
    - {id: hejda.trevligt, text: Tack för pratstunden! Ha det så bra. Hej då!, easy: Tack för i dag. Hej då!}
  closing:
    - {id: slut.tiden, text: Nu är vi klara för i dag. Tack för ett trevligt samtal. Hej då!, easy: Nu är vi klara. Tack för i dag. Hej då!}
    - {id: slut.fort, text: Tiden går fort när man pratar! Nu får vi sluta. Tack för i dag och hej då!, easy: Nu slutar vi. Tack och hej då!}
    - {id: slut.par, text: "Nu är det dags att sluta. Tack, {name} och {other}, det var roligt att prata med er. Hej då!", easy: "Nu slutar vi. Tack, {name} och {other}. Hej då!"}
  back_to_topic:
    - {id: ater.mer, text: "Vi pratar lite mer om {topic}."}
    - {id: ater.tillbaka, text: "Nu går vi tillbaka till {topic}.", easy: "Vi pratar om {topic} igen."}
  back_to_skipped:
    - {id: ater.hoppade, text: "Jag har inga nya frågor, så vi tar något som vi hoppade över.", easy: Jag har inga nya frågor. Vi tar en gammal.}
  out_of_questions:
    - {id: slut.fragor, text: "Nu har jag inga fler frågor om det här, så vi slutar lite tidigare. Tack för i dag. Hej då!", easy: Jag har inga fler frågor. Därför slutar vi nu. Tack och hej då!}
