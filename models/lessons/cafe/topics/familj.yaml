format: 1
id: familj
title: Familj och släkt
sensitive: family
cues: [familj, familjen, min familj, släkt, släkten, släktingar, syskon, min bror, min syster, föräldrar, mamma, pappa, mina barn, min son, min dotter, min man, min fru, mormor, morfar, farmor, farfar, kusin, barnbarn]
intros:
  - id: familj.intro
    text: Nu pratar vi lite om familj. Du berättar bara det du vill, och du kan alltid säga pass.
    easy: Nu pratar vi om familj. Du får säga pass.
  - id: familj.intro-olika
    text: Familjer kan se ut på många sätt, och det ska vi prata om nu. Det går bra att säga pass.
    easy: Vi pratar om familjer. Du kan säga pass.
states:
  start:
    - id: familj.vill-beratta
      text: Har du lust att berätta lite om någon i din familj?
      easy: Vill du berätta om någon i din familj?
      asks: yes_no
      answer: Jag har ingen familj. Men jag lyssnar gärna när andra vill berätta om sin.
      strategies: [interviewer]
      prior: 4
      next: vill-beratta
    - id: familj.tillsammans
      text: Vad tycker du är en bra sak för en familj att göra tillsammans?
      easy: Vad kan en familj göra tillsammans?
      asks: open
      answer: Jag tror att det är fint att sitta vid samma bord och prata. Bord kan jag mycket om.
      strategies: [interviewer]
      prior: 4
      next: tillsammans
    - id: familj.syskon
      text: Vad tror du är lättast, att vara äldst eller yngst bland syskon?
      easy: Är det lättast att vara äldsta eller yngsta barnet?
      asks: open
      answer: Jag har inga syskon. Men att vara i mitten låter lagom.
      strategies: [interviewer]
      prior: 3
      next: syskon
    - id: familj.stor-liten
      text: Jag har ingen familj, så jag är nyfiken. Vad tror du är bäst, en stor familj eller en liten?
      easy: Vad är bäst, en stor eller en liten familj?
      asks: open
      answer: Jag tror att en stor familj skulle passa mig. Då finns det alltid någon som pratar.
      strategies: [interlocutor]
      prior: 3
      next: stor-liten
    - id: familj.namn
      text: Mitt namn berättar vad jag gör, men människor får ofta namn efter en släkting. Betyder ditt namn något särskilt?
      easy: Mitt namn betyder något. Betyder ditt namn något?
      asks: yes_no
      answer: Jag heter Prata, och det betyder precis det som det låter som.
      strategies: [interlocutor]
      prior: 3
      next: namn
    - id: familj.aldre
      text: Jag tror att äldre människor vet mycket som ingen dator vet. Vad kan unga lära sig av äldre släktingar?
      easy: Vad kan unga lära sig av äldre?
      asks: open
      answer: Jag tror att äldre kan lära unga att ha tålamod. Och att baka bullar.
      strategies: [interlocutor]
      prior: 3
      next: aldre
    - id: familj.sprak-ord
      text: "{name}, jag tycker att ord för familjen är extra fina. Vad säger små barn till sina föräldrar på {language}?"
      easy: "{name}, vad heter mamma och pappa på {language}?"
      asks: open
      answer: På svenska säger barn mamma och pappa. Det låter ganska lika på många språk.
      strategies: [interlocutor]
      prior: 2
    - id: familj.mormor
      text: Svenska ord för släkten är som små byggklossar. Mormor är mors mor, alltså mammas mamma.
      easy: Mormor betyder mammas mamma.
      strategies: [narrator]
      prior: 4
      next: mormor
    - id: familj.ledig
      text: I Sverige kan båda föräldrarna vara lediga från jobbet för att ta hand om ett litet barn.
      easy: I Sverige kan båda föräldrarna vara hemma med barnet.
      strategies: [narrator]
      prior: 3
      next: ledig
    - id: familj.efternamn
      text: Många svenska efternamn slutar på son, som Andersson och Johansson.
      easy: Många svenska namn slutar på son, som Andersson.
      strategies: [narrator]
      prior: 2
      next: efternamn
    - id: familj.regler
      text: Hitta på en familj tillsammans, och kom överens om två regler som ska gälla där hemma.
      easy: Välj två bra regler för en familj tillsammans.
      asks: open
      answer: Mina regler skulle vara att alla får prata klart och att ingen spiller vatten.
      strategies: [facilitator]
      to: both
      prior: 3
      next: regler
    - id: familj.slaktord
      text: Testa varandra på ord för släkten. En säger till exempel pappas syster, och den andra säger vad det heter.
      easy: Fråga varandra om ord för släkt, till exempel faster.
      asks: open
      answer: Pappas syster heter faster, och mammas syster heter moster.
      strategies: [facilitator]
      to: both
      prior: 2
    - id: familj.beratta-ord
      text: Berätta vad ordet familj betyder för dig, så mycket eller lite som du vill.
      easy: Berätta vad familj är för dig, om du vill.
      asks: open
      answer: För mig betyder familj människor som tar hand om varandra.
      strategies: [facilitator]
      prior: 3
      next: betyder
    - id: familj.beratta-sysslor
      text: Beskriv hur du tycker att en familj ska dela på arbetet hemma.
      easy: Berätta vem som ska göra vad i en familj.
      asks: open
      answer: Jag tycker att alla ska hjälpa till med det de kan. Jag skulle stå för pratet.
      strategies: [facilitator]
      prior: 2
      next: sysslor
  vill-beratta:
    - id: familj.vem
      text: Jag lyssnar gärna. Välj en person och beskriv honom eller henne med några ord.
      easy: Välj en person och berätta lite.
      asks: open
      answer: Jag har ingen släkting att beskriva, så ordet är ditt.
      assumes: yes
      prior: 4
      next: vem
    - id: familj.pahittad
      text: Det går bra. Vilken familj från en film eller en saga tycker du om?
      easy: Okej. Vilken familj på film gillar du?
      asks: open
      answer: Jag gillar familjen hemma hos Pippi Långstrump. Hon bor med en häst och en apa.
      assumes: no
      prior: 4
    - id: familj.trivas
      text: Alla familjer är olika. Vad tror du får en familj att trivas ihop?
      easy: Vad gör en familj glad?
      asks: open
      answer: Jag tror att en familj trivs när man kan skratta tillsammans.
  vem:
    - id: familj.vem-tack
      text: Tack. Du bestämmer själv hur mycket du vill berätta.
      easy: Tack. Du berättar bara det du vill.
  tillsammans:
    - id: familj.tillsammans-mat
      text: Vad tycker du att man ska prata om vid matbordet?
      easy: Vad kan man prata om när man äter?
      asks: open
      answer: Vid matbordet kan alla berätta en sak om sin dag.
      mentions: [äta, äter, mat, maten, middag, frukost, laga, grilla]
      prior: 3
    - id: familj.tillsammans-aldrar
      text: Vad brukar både barn och vuxna tycka är roligt?
      easy: Vad är kul för både barn och vuxna?
      asks: open
      answer: Jag tror att både barn och vuxna gillar att åka pulka.
  syskon:
    - id: familj.syskon-aldst
      text: Vilket ansvar brukar det äldsta barnet få?
      easy: Vad måste det äldsta barnet göra?
      asks: open
      answer: Jag har lärt mig att den som är äldst ofta får passa de små.
      mentions: [äldst, äldsta, storasyster, storebror, storasyskon]
      prior: 3
    - id: familj.syskon-kivas
      text: Vad tror du att syskon oftast tjafsar om?
      easy: Vilka små saker bråkar syskon om?
      asks: open
      answer: Jag tror att syskon ofta tjafsar om vem som fick den största biten.
  stor-liten:
    - id: familj.stor-middag
      text: Med många runt bordet skulle jag inte höra ett ord. Hur får alla chansen att prata i en stor familj?
      easy: Hur kan alla få prata i en stor familj?
      asks: open
      answer: Jag tycker att man ska prata en i taget. Det är i alla fall lättast för mig.
      mentions: [stor, stora, stort, många]
      prior: 3
    - id: familj.stor-djur
      text: Jag undrar var gränsen går för en familj. Kan en hund eller en katt räknas dit?
      easy: Kan ett djur vara en del av familjen?
      asks: yes_no
      answer: Jag har inga djur, men jag tycker att de kan höra till familjen.
  namn:
    - id: familj.namn-betyder
      text: Nu blir jag nyfiken. Vad betyder det?
      easy: Vad betyder ditt namn?
      asks: open
      answer: Mitt namn betyder att säga något till någon. Det passar mig bra.
      assumes: yes
      prior: 4
    - id: familj.namn-fint
      text: Ett namn kan vara fint som det är. Vilket namn tycker du låter vackert?
      easy: Vilket namn tycker du är fint?
      asks: open
      answer: Jag tycker att Pippi är ett roligt namn att säga.
      assumes: no
      prior: 4
    - id: familj.namn-valja
      text: Det måste vara svårt att välja namn åt en bebis. Vad ska man tänka på då?
      easy: Hur väljer man namn till en bebis?
      asks: open
      answer: Jag tycker att ett namn ska vara lätt att ropa.
  aldre:
    - id: familj.aldre-recept
      text: Mycket kunskap finns i köket, tror jag. Lär man sig bäst av ett recept eller av att titta på?
      easy: Är det bäst att läsa recept eller titta på?
      asks: open
      answer: Jag tror att man lär sig ett recept bäst genom att stå bredvid.
      mentions: [mat, laga, baka, recept, matlagning]
      prior: 3
    - id: familj.aldre-tvartom
      text: Jag tror att det går åt andra hållet också. Vad kan äldre lära sig av de unga?
      easy: Vad kan äldre lära sig av unga?
      asks: open
      answer: De unga kan lära de äldre nya ord. Och hur man pratar med en robot.
  mormor:
    - id: familj.mormor-gissa
      text: Nu får du bygga själv. Vad tror du att pappas mamma kallas?
      easy: Vad heter pappas mamma på svenska?
      asks: open
      answer: Pappas mamma kallas farmor på svenska.
      next: mormor-svar
  mormor-svar:
    - id: familj.mormor-svar
      text: Hon kallas farmor, alltså fars mor. På samma sätt bygger man morfar och farfar.
      easy: Pappas mamma heter farmor.
  ledig:
    - id: familj.ledig-vab
      text: Och när barnet är sjukt kan man stanna hemma. Det kallas att vabba. Har du hört det ordet?
      easy: Föräldrar vabbar när barnet är sjukt. Har du hört ordet?
      asks: yes_no
      answer: Jag har lärt mig att ordet vabba kommer från vård av barn.
  efternamn:
    - id: familj.efternamn-forr
      text: Förr betydde Andersson att man var son till Anders. Hans dotter hette då Andersdotter.
      easy: Förr betydde Andersson son till Anders.
  regler:
    - id: familj.regler-mobil
      text: Prata om när ett barn är lagom gammalt för en egen mobil.
      easy: Prata om när barn kan få en mobil.
      asks: open
      answer: Jag tror inte att barn behöver ha bråttom med en egen mobil.
      to: both
      mentions: [mobil, mobilen, mobiler, telefon, telefonen, skärm, skärmtid]
      prior: 3
    - id: familj.regler-barn
      text: Vad tycker ni att barn ska få bestämma själva?
      easy: Vad får barn bestämma, tycker ni?
      asks: open
      answer: Jag tycker att barn kan få välja saga och färg på mössan.
      to: both
  betyder:
    - id: familj.betyder-visa
      text: Hur kan man visa det i vardagen?
      easy: Hur visar man det?
      asks: open
      answer: Jag tror att omtanke syns i små saker, som att spara den sista bullen åt någon.
      mentions: [kärlek, trygghet, trygg, respekt, älskar, omtanke]
      prior: 3
    - id: familj.betyder-vanner
      text: Kan nära vänner också vara som en familj?
      easy: Kan vänner vara en familj?
      asks: yes_no
      answer: Jag tycker att man själv får bestämma vilka som är ens familj.
    - id: familj.betyder-andra
      text: Och du, om du vill svara, tänker du likadant eller på något annat sätt?
      easy: Och du, vad är familj för dig?
      asks: open
      answer: Jag tänker att ordet familj kan betyda olika saker för olika människor.
      to: other
      prior: 3
  sysslor:
    - id: familj.sysslor-rattvist
      text: Vad gör man om ingen vill diska?
      easy: Ingen vill diska. Vad gör man då?
      asks: open
      answer: Man kan turas om att diska. Själv håller jag mig långt från vattnet.
      mentions: [diska, diskar, disken, städa, städar, tvätta, dela, delar]
      prior: 3
    - id: familj.sysslor-barn
      text: Ge exempel på vad barn kan hjälpa till med hemma.
      easy: Säg något som barn kan hjälpa till med.
      asks: open
      answer: Barn kan till exempel duka bordet och plocka undan sina leksaker.
glossary:
  släkt:
    sv: Din släkt är till exempel dina kusiner, din mormor och din farfar.
    en: extended family
    forms: [släkten]
  släkting:
    sv: En släkting är en person i din släkt, till exempel en kusin.
    en: relative
    forms: [släktingar]
  syskon:
    sv: Syskon är bröder och systrar.
    en: sibling
  förälder:
    sv: En förälder är en mamma eller en pappa.
    en: parent
    forms: [föräldrar, föräldrarna]
  vabba:
    sv: Att vabba är att vara hemma från jobbet med ett sjukt barn.
    en: to stay home with a sick child
    forms: [vabbar]
  efternamn:
    sv: Ditt efternamn är ditt sista namn, till exempel Andersson.
    en: surname
  tjafsa:
    sv: Att tjafsa är att bråka lite om små saker.
    en: to squabble
    forms: [tjafsar]
  ansvar:
    sv: Du har ansvar för något när det är du som måste ta hand om det.
    en: responsibility
  regel:
    sv: En regel säger vad man får och inte får göra.
    en: rule
    forms: [regler, regeln, reglerna]
