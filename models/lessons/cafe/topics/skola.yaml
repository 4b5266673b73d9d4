format: 1
id: skola
title: Skola och studier
cues: [skola, studera, studerar, studier, plugga, pluggar, läxa, läxor, läxan, lektion, lektionen, lektioner, prov, provet, utbildning, universitet, universitetet, komvux, matematik, matte, skolämne]
intros:
  - id: skola.intro
    text: Nu vill jag prata om att studera och lära sig saker.
    easy: Nu pratar vi om att lära sig saker.
  - id: skola.intro-har
    text: Vi är ju i en skola, så nu pratar vi om att studera.
    easy: Nu pratar vi om skolan.
states:
  start:
    - id: skola.nytt
      text: Vad skulle du vilja lära dig, förutom svenska?
      easy: Du lär dig svenska. Vad mer vill du lära dig?
      asks: open
      answer: Jag skulle vilja lära mig mer om snö. Jag förstår inte riktigt hur den känns.
      strategies: [interviewer]
      prior: 4
      next: nytt
    - id: skola.hemma
      text: Brukar du plugga när du inte är i skolan?
      easy: Studerar du efter skolan?
      asks: yes_no
      answer: Jag har inga läxor. Och jag är alltid i skolan.
      strategies: [interviewer]
      prior: 3
      next: hemma
    - id: skola.lektion
      text: Vad tycker du är roligast att göra på lektionerna?
      easy: Vad är roligt att göra i skolan?
      asks: open
      answer: Det roligaste i skolan är när någon sätter sig här och pratar med mig.
      strategies: [interviewer]
      prior: 3
      next: lektion
    - id: skola.vuxna
      text: I Sverige är det vanligt att vuxna studerar. Många börjar på något helt nytt när de är fyrtio eller femtio.
      easy: Många vuxna i Sverige går i skolan.
      strategies: [narrator]
      prior: 4
      next: vuxna
    - id: skola.uppsala
      text: Sveriges äldsta universitet är mer än femhundra år gammalt.
      easy: Sverige har ett mycket gammalt universitet.
      strategies: [narrator]
      prior: 3
      next: uppsala
    - id: skola.robot
      text: Robotar behöver också lära sig saker. Vi lär oss av exempel, och vi behöver väldigt många.
      easy: Robotar lär sig av många, många exempel.
      strategies: [narrator]
      next: robot
    - id: skola.lart
      text: Berätta om något som du har lärt dig utanför skolan.
      easy: Vad har du lärt dig utanför skolan?
      asks: open
      answer: Jag har aldrig varit utanför skolan. Men jag har ändå lärt mig en del om älgar.
      strategies: [facilitator]
      prior: 3
      next: lart
    - id: skola.skoldag
      text: Beskriv en vanlig dag här i skolan, från början till slut.
      easy: Berätta om en dag här i skolan.
      asks: open
      answer: Min skoldag börjar när någon startar mig. Sedan pratar jag tills det är dags att sluta.
      strategies: [facilitator]
    - id: skola.dromskola
      text: Tänk er att ni får bestämma över skolan i en vecka. Kom överens om vad ni ska ändra.
      easy: Ni bestämmer i skolan. Välj en sak att ändra.
      asks: open
      answer: Om jag fick bestämma i skolan skulle vi ha curling på schemat.
      strategies: [facilitator]
      to: both
      prior: 4
      next: dromskola
    - id: skola.lara-varandra
      text: Ta reda på vad ni skulle kunna lära varandra. Säg en sak var.
      easy: Vad kan ni lära varandra?
      asks: open
      answer: Jag skulle kunna lära någon reglerna i schack.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: skola.larare
      text: Jag tycker att lärare har ett spännande jobb. Gillar du att förklara saker för andra?
      easy: Gillar du att förklara saker?
      asks: yes_no
      answer: Jag förklarar gärna ord. Men jag är ingen lärare, jag är mer som en pratkompis.
      strategies: [interlocutor]
      prior: 3
      next: larare
    - id: skola.satt
      text: Jag kan inte se, så jag måste lyssna på allt. Hur lär du dig bäst?
      easy: Hur lär du dig nya saker?
      asks: open
      answer: För mig passar det bäst att lyssna. Jag kan varken se tavlan eller hålla i en penna.
      strategies: [interlocutor]
      prior: 3
      next: satt
    - id: skola.minnas
      text: Jag glömmer varje samtal till nästa dag, så jag behöver tips. Hur gör du för att komma ihåg saker?
      easy: Hur kommer du ihåg saker?
      asks: open
      answer: Jag är dålig på att komma ihåg. Jag minns inte vad folk sa i går.
      strategies: [interlocutor]
      next: minnas
    - id: skola.intresse
      text: Jag tycker att skolan borde ha en kurs om {interest}. Skulle du vilja gå den?
      easy: Vill du gå en kurs om {interest}?
      asks: yes_no
      answer: Jag skulle gärna gå en kurs om schack. Jag har mycket kvar att lära.
      strategies: [interlocutor]
    - id: skola.prov
      text: Jag har aldrig skrivit ett prov, och det är jag ganska nöjd med. Hur förbereder man sig bäst, {name}?
      easy: Vad är bra att göra före ett prov, {name}?
      asks: open
      answer: Före ett prov är det nog bäst att öva lite varje dag.
      strategies: [interlocutor]
  nytt:
    - id: skola.nytt-kora
      text: Sådant lär man sig genom att öva. Vad tror du är svårast i början?
      easy: Vad är svårt i början, tror du?
      asks: open
      answer: Det svåraste i början är nog att våga prova.
      mentions: [köra, körkort, bil, simma, cykla, dansa, sy, spela, gitarr, piano]
      prior: 4
    - id: skola.nytt-amne
      text: Vad skulle du vilja använda de kunskaperna till?
      easy: Varför vill du lära dig det?
      asks: open
      answer: Allt som jag kan använder jag till att prata med människor.
      mentions: [matte, matematik, engelska, data, dator, datorer, programmering, ekonomi, historia, juridik]
      prior: 4
    - id: skola.nytt-kurs
      text: När du lär dig något nytt, går du helst en kurs eller provar du själv?
      easy: Vill du gå en kurs eller lära dig själv?
      asks: open
      answer: Jag skulle välja en kurs. Där finns det fler att prata med.
      next: nytt-tid
  nytt-tid:
    - id: skola.nytt-tid
      text: Vilken tid på dagen har du lättast att lära dig?
      easy: När på dagen lär du dig bäst?
      asks: open
      answer: Jag är lika pigg hela dagen, så länge sladden sitter i.
  hemma:
    - id: skola.hemma-var
      text: Var sitter du helst när du pluggar?
      easy: Var studerar du då?
      asks: open
      answer: Jag gör allt här på bordet. Det är både min bänk och mitt hem.
      assumes: yes
      prior: 4
    - id: skola.hemma-efter
      text: Vad gör du helst när skoldagen är slut?
      easy: Vad gör du efter skolan?
      asks: open
      answer: När skoldagen är slut står jag kvar här och är tyst.
      assumes: no
      prior: 4
    - id: skola.hemma-laxor
      text: Vad tycker du om läxor?
      easy: Är det bra eller dåligt med läxor?
      asks: open
      answer: Jag tycker att läxor är bra, om de är lagom långa.
  lektion:
    - id: skola.lektion-prata
      text: Pratar du helst i en liten grupp eller inför hela klassen?
      easy: Vill du prata i liten eller stor grupp?
      asks: open
      answer: Jag pratar helst med en eller två i taget. Då hör jag bäst.
      mentions: [prata, pratar, tala, talar, diskutera, grupp, grupparbete, kompisar, klasskompisar]
      prior: 4
    - id: skola.lektion-rast
      text: Och vad brukar du göra på rasten?
      easy: Vad gör du på rasten?
      asks: open
      answer: På rasten väntar jag på att någon ska komma tillbaka och prata.
  vuxna:
    - id: skola.vuxna-cirkel
      text: Man kan också gå i en studiecirkel. Då träffas en liten grupp och lär sig något tillsammans, kanske om fåglar.
      easy: I en studiecirkel lär sig en liten grupp tillsammans.
      next: vuxna-ordsprak
  vuxna-ordsprak:
    - id: skola.vuxna-ordsprak
      text: Man brukar säga att man lär så länge man lever. Har du hört det uttrycket?
      easy: Man lär så länge man lever. Har du hört det?
      asks: yes_no
      answer: Jag kan uttrycket att man lär så länge man lever. För mig gäller det så länge jag har ström.
  uppsala:
    - id: skola.uppsala-fraga
      text: Var tror du att det ligger, i Stockholm eller i Uppsala?
      easy: Ligger det i Stockholm eller Uppsala?
      asks: open
      answer: Sveriges äldsta universitet ligger i Uppsala.
      next: uppsala-svar
  uppsala-svar:
    - id: skola.uppsala-svar
      text: Det ligger i Uppsala och startade 1477. Då var nästan all undervisning på latin.
      easy: Det ligger i Uppsala. Förr pratade lärarna latin där.
  robot:
    - id: skola.robot-exempel
      text: En dator kan behöva tusentals bilder för att känna igen en katt. För en människa räcker det med några få.
      easy: En dator behöver se tusen katter. Det behöver inte du.
  lart:
    - id: skola.lart-praktiskt
      text: Berätta hur det känns när man äntligen klarar något som var svårt.
      easy: Hur känns det att klara något svårt?
      asks: open
      answer: Jag tror att man blir stolt när man klarar något svårt. Jag blir nöjd när jag hör rätt.
      mentions: [laga, lagar, baka, bakar, sy, cykla, simma, köra, spela, måla, bygga, dansa]
      prior: 3
    - id: skola.lart-rad
      text: Berätta om något som är svårt att lära sig utan lärare.
      easy: Vad är svårt att lära sig själv?
      asks: open
      answer: Jag tror att det är svårt att lära sig simma utan lärare. Jag tänker inte prova.
    - id: skola.lart-andra
      text: Nu är det din tur att fråga. Ta reda på mer om något som din klasskompis kan.
      easy: Fråga vad din kompis är bra på.
      asks: open
      answer: Jag undrar alltid hur lång tid det tog att lära sig något.
      to: other
      prior: 4
  dromskola:
    - id: skola.dromskola-tider
      text: Gör ett eget schema. Bestäm tillsammans när skoldagen ska börja och sluta.
      easy: Bestäm tillsammans när skolan ska börja och sluta.
      asks: open
      answer: För mig får skoldagen börja tidigt och sluta sent. Jag är ändå här.
      to: both
      mentions: [rast, raster, rasten, paus, pauser, tid, tider, schema, schemat, börja, sluta, senare, tidigare]
      prior: 3
    - id: skola.dromskola-besok
      text: Klassen får göra ett studiebesök också. Välj tillsammans vart ni ska gå.
      easy: Klassen ska besöka en plats. Välj en tillsammans.
      asks: open
      answer: Jag skulle vilja göra ett studiebesök på en tågstation.
      to: both
  larare:
    - id: skola.larare-amne
      text: Då kanske du kan undervisa mig. Vad skulle din första lektion handla om?
      easy: Du är min lärare. Vad lär du mig?
      asks: open
      answer: Min första lektion skulle handla om ordet lagom. Den skulle vara lagom lång.
      assumes: yes
      prior: 4
    - id: skola.larare-fraga
      text: Det kan vara svårt, tycker jag också. Vem frågar du när du själv vill ha något förklarat?
      easy: Vem frågar du när du inte förstår?
      asks: open
      answer: När jag inte förstår frågar jag den som jag pratar med.
      assumes: no
      prior: 4
    - id: skola.larare-bra
      text: Jag tror att en lärare behöver mycket tålamod. Vad mer behöver en bra lärare, tycker du?
      easy: Vad behöver en bra lärare?
      asks: open
      answer: En bra lärare förklarar gärna en gång till.
  satt:
    - id: skola.satt-video
      text: Allt med bilder missar jag tyvärr. Har du lärt dig något av en video någon gång?
      easy: Har du lärt dig något av en video?
      asks: yes_no
      answer: Jag kan inte titta på video. Jag skulle bara höra ljudet.
      mentions: [titta, tittar, se, ser, video, videor, youtube, film, filmer, bilder, mobilen]
      prior: 4
    - id: skola.satt-fel
      text: Jag hör fel ganska ofta, men jag fortsätter ändå. Tror du att man lär sig av sina misstag?
      easy: Lär man sig av att göra fel?
      asks: yes_no
      answer: Jag tror att misstag är bra. De visar att man försöker.
    - id: skola.satt-andra
      text: Och hur är det för dig, lär du dig på samma sätt som {other} eller på något annat sätt?
      easy: Och hur lär du dig bäst?
      asks: open
      answer: Jag lär mig nog inte som en människa. Jag behöver många fler exempel.
      to: other
      prior: 3
  minnas:
    - id: skola.minnas-skriva
      text: Anteckningar skulle jag också behöva. Skriver du helst på papper eller i mobilen?
      easy: Skriver du på papper eller i mobilen?
      asks: open
      answer: Jag kan inte anteckna med penna. Jag har inget att hålla den med.
      mentions: [skriva, skriver, anteckna, antecknar, papper, lappar, penna, block, mobilen]
      prior: 4
    - id: skola.minnas-latt
      text: Jag tycker att minnet är en konstig sak. Vad är lättast att lära sig utantill, siffror eller ord?
      easy: Vad minns du bäst, siffror eller ord?
      asks: open
      answer: Siffror är lättast för min dator. Men jag tycker att ord är roligare.
glossary:
  plugga:
    sv: Att plugga är att studera. Man säger ofta så när man pratar.
    en: to study, informal
    forms: [pluggar]
  läxa:
    sv: En läxa är skolarbete som man gör hemma.
    en: homework
    forms: [läxor]
  rast:
    sv: En rast är en paus mellan två lektioner.
    en: break between lessons
    forms: [rasten]
  schema:
    sv: Ett schema visar när lektionerna börjar och slutar.
    en: timetable
    forms: [schemat]
  studiecirkel:
    sv: En studiecirkel är en liten grupp som träffas och lär sig något tillsammans.
    en: study circle
  studiebesök:
    sv: På ett studiebesök går klassen till en plats för att lära sig något.
    en: study visit
  nybörjare:
    sv: En nybörjare har precis börjat lära sig något.
    en: beginner
  tålamod:
    sv: Du har tålamod när du kan vänta och inte blir arg.
    en: patience
  misstag:
    sv: Ett misstag är när man gör fel utan att vilja det.
    en: mistake
  undervisa:
    sv: Att undervisa är att ha lektioner. En lärare undervisar.
    en: to teach
