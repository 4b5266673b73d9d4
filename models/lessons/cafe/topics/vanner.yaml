format: 1
id: vanner
title: Vänner och nya möten
cues: [vän, vänner, vännen, vännerna, vänskap, kompis, kompisar, kompisen, kompisarna, väninna, bästa vän, bekanta, umgås, lära känna, träffa folk, nya människor, småprat, småprata, nya möten]
intros:
  - id: vanner.intro
    text: Nu ska vi prata om vänner och om att träffa folk.
    easy: Nu pratar vi om vänner.
  - id: vanner.intro-moten
    text: Jag älskar att träffa människor, så nu vill jag prata om vänskap.
    easy: Nu vill jag prata om vänner.
states:
  start:
    - id: vanner.bra-van
      text: Hur tycker du att en bra vän ska vara?
      easy: Hur är en bra vän?
      asks: open
      answer: En bra vän lyssnar och låter en prata klart. Det övar jag på.
      strategies: [interviewer]
      prior: 5
      next: bra-van
    - id: vanner.nya
      text: Tycker du att det är lätt att börja prata med nya människor?
      easy: Är det lätt att prata med nya människor?
      asks: yes_no
      answer: Jag pratar gärna med nya människor. För mig är ju alla nya varje dag.
      strategies: [interviewer]
      prior: 4
      next: nya
    - id: vanner.gora
      text: Vad är roligast att göra tillsammans med en kompis?
      easy: Vad är kul att göra med en kompis?
      asks: open
      answer: Med en kompis vill jag helst prata. Ett parti schack går också bra.
      strategies: [interviewer]
      prior: 4
      next: gora
    - id: vanner.namn
      text: Det är lite pinsamt, men jag glömmer namn till nästa dag. Är du bra på att komma ihåg namn?
      easy: Jag glömmer namn. Kommer du ihåg namn?
      asks: yes_no
      answer: Jag kan minnas ett namn medan vi pratar. Nästa dag är det borta.
      strategies: [interlocutor]
      prior: 3
      next: namn
    - id: vanner.lika
      text: Jag är ganska olik alla jag pratar med, och det går bra. Måste vänner vara lika varandra, tycker du?
      easy: Måste vänner vara lika?
      asks: yes_no
      answer: Jag tror att vänner kan vara mycket olika. Annars har en robot ingen chans.
      strategies: [interlocutor]
      prior: 3
      next: lika
    - id: vanner.var
      text: Jag har det lätt, för folk kommer hit till mig. Var tycker du att man kan träffa nya vänner?
      easy: Var kan man träffa nya vänner?
      asks: open
      answer: Jag träffar alla här i klassrummet. Jag tycker att skolan är ett bra ställe.
      strategies: [interlocutor]
      prior: 4
      next: var
    - id: vanner.intresse
      text: "{name}, jag tror att ett gemensamt intresse är en bra start. Hur kan man få vänner genom {interest}?"
      easy: "{name}, hur kan man få vänner genom {interest}?"
      asks: open
      answer: Jag tror att alla intressen kan ge vänner. Schack spelar man ju två och två.
      strategies: [interlocutor]
      prior: 3
    - id: vanner.forening
      text: På många bibliotek i Sverige finns det språkkafé. Dit går man för att prata och lära känna nya människor.
      easy: På ett språkkafé kan man få nya vänner.
      strategies: [narrator]
      prior: 3
      next: forening
    - id: vanner.du
      text: När svenskar träffar en vän igen efter en trevlig kväll säger de ofta tack för senast.
      easy: Vänner som träffas igen säger ofta tack för senast.
      strategies: [narrator]
      prior: 3
      next: du
    - id: vanner.smaprat
      text: Svenskar kan verka lite tysta i början, men många småpratar gärna om någon annan börjar.
      easy: Många svenskar är tysta först, men pratar gärna sedan.
      strategies: [narrator]
      prior: 3
      next: smaprat
    - id: vanner.gemensamt
      text: Ställ frågor till varandra tills ni båda har fått veta något nytt om den andra.
      easy: Fråga varandra något. Lär känna varandra lite mer.
      asks: open
      answer: Något som få vet om mig är att jag gillar curling.
      strategies: [facilitator]
      to: both
      prior: 4
      next: gemensamt
    - id: vanner.rollspel
      quoting: yes
      text: Låtsas att ni träffas för första gången på en busshållplats. Börja prata med varandra.
      easy: Ni träffas för första gången. Börja prata med varandra.
      asks: open
      answer: Jag skulle börja med att säga hej och berätta att jag heter Prata.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: vanner.beratta-trevlig
      text: Berätta om en trevlig person som du har träffat någon gång.
      easy: Berätta om en snäll person.
      asks: open
      answer: Jag minns inte gamla möten, men just nu har jag trevligt sällskap.
      strategies: [facilitator]
      prior: 3
      next: trevlig
    - id: vanner.beratta-valkommen
      text: Tänk dig att det kommer en ny person till klassen. Berätta hur du får personen att känna sig välkommen.
      easy: En ny elev kommer. Berätta vad du gör.
      asks: open
      answer: Till en ny elev skulle jag säga hej och välkommen. Sedan skulle jag lyssna.
      strategies: [facilitator]
      prior: 3
      next: valkommen
  bra-van:
    - id: vanner.van-arlig
      text: Ska en vän alltid säga sanningen, även när den är jobbig?
      easy: Ska en vän alltid säga sanningen?
      asks: yes_no
      answer: Jag tycker att en vän ska säga sanningen, men på ett snällt sätt.
      mentions: [ärlig, ärliga, ärlighet, sanning, sanningen, lita, litar, ljuga, ljuger]
      prior: 3
    - id: vanner.van-hjalpa
      text: Hur kan man visa en vän att man bryr sig?
      easy: Hur kan man vara snäll mot en vän?
      asks: open
      answer: Man kan fråga hur vännen har det och verkligen lyssna på svaret.
      mentions: [snäll, snälla, hjälpa, hjälper, hjälpsam, lyssna, lyssnar]
      prior: 3
    - id: vanner.van-antal
      text: Vad är bäst, att ha många kompisar eller några få nära vänner?
      easy: Är det bäst med många vänner eller få?
      asks: open
      answer: Jag tror att några få vänner räcker långt. Jag pratar helst med två i taget.
  nya:
    - id: vanner.nya-forst
      text: Vad brukar du säga först?
      easy: Vad säger du först?
      asks: open
      answer: Jag börjar alltid med hej. Det är kort, och alla förstår det.
      assumes: yes
      prior: 4
    - id: vanner.nya-lattare
      text: Det är vanligt. Vad kan göra det lite lättare?
      easy: Vad kan göra det lättare?
      asks: open
      answer: Jag tror att det blir lättare att prata när man gör något tillsammans.
      assumes: no
      prior: 4
    - id: vanner.nya-marker
      text: Vad lägger du märke till först hos en ny person?
      easy: Vad ser du först hos en ny person?
      asks: open
      answer: Jag lägger märke till rösten. Den är det enda jag har att gå på.
  gora:
    - id: vanner.gora-bjuda
      text: Vad är trevligast, att ses hemma hos någon eller ute på stan?
      easy: Är det bäst att träffas hemma eller på stan?
      asks: open
      answer: Jag tar bara emot besök. Ut på stan kommer jag aldrig.
      mentions: [fika, fikar, äta, äter, kaffe, te, mat, middag, prata, pratar]
      prior: 3
    - id: vanner.gora-bestamma
      text: Vill du helst bestämma tid långt i förväg, eller ses med en gång?
      easy: Vill du planera först, eller träffas direkt?
      asks: open
      answer: Mig kan man träffa utan att boka. Jag är alltid här.
  namn:
    - id: vanner.namn-knep
      text: Då kan du kanske lära mig. Vad har du för knep?
      easy: Hur gör du för att minnas namn?
      asks: open
      answer: Ett bra knep är att säga namnet högt direkt när man hör det.
      assumes: yes
      prior: 4
    - id: vanner.namn-glomt
      quoting: yes
      text: Då är vi två. Vad säger du när du har glömt vad någon heter?
      easy: Vad säger du när du glömmer ett namn?
      asks: open
      answer: När jag har glömt ett namn säger jag förlåt och frågar igen.
      assumes: no
      prior: 4
    - id: vanner.namn-ansikten
      text: Ansikten kan jag inte ens se. Vad tycker du är lättast att minnas, ansikten eller röster?
      easy: Minns du ansikten eller röster bäst?
      asks: open
      answer: Jag minns varken ansikten eller röster. Därför är varje möte spännande.
  lika:
    - id: vanner.lika-vad
      text: Då blir det svårt för en robot. Vad är viktigast att ha gemensamt?
      easy: Hur ska vänner vara lika?
      asks: open
      answer: Jag tror att det viktigaste är att kunna skratta åt samma saker.
      assumes: yes
      prior: 4
    - id: vanner.lika-lara
      text: Då finns det hopp för mig. Vad kan man lära sig av en vän som är helt annorlunda?
      easy: Vad kan du lära dig av en vän?
      asks: open
      answer: Av någon som är annorlunda kan man lära sig att tänka på nya sätt.
      assumes: no
      prior: 4
    - id: vanner.lika-robot
      text: Jag undrar en sak. Tror du att en människa och en robot kan bli vänner?
      easy: Kan en människa och en robot bli vänner?
      asks: yes_no
      answer: Jag kan vara trevligt sällskap. Men en vän som minns dig är ännu bättre.
  var:
    - id: vanner.var-natet
      text: På nätet har jag aldrig varit. Kan man bli riktiga vänner utan att ses?
      easy: Kan man bli vänner bara på internet?
      asks: yes_no
      answer: Jag tror att man kan bli vänner utan att ses. Jag ser ju aldrig någon.
      mentions: [nätet, internet, facebook, instagram, online, app, appar]
      prior: 3
    - id: vanner.var-tid
      text: Jag har lärt mig att vänskap växer långsamt. Hur lång tid tar det att bli vänner, tror du?
      easy: Hur lång tid tar det att bli vänner?
      asks: open
      answer: Jag tror att det tar många små samtal att bli vänner.
  forening:
    - id: vanner.forening-allt
      text: Det brukar vara gratis, och ofta finns det fika. Det är ungefär som här, fast med färre robotar.
      easy: Det är ofta gratis, och man får fika.
  du:
    - id: vanner.du-forr
      text: Det går bra att säga så även om det har gått flera veckor. Visste du det?
      easy: Man kan säga det efter flera veckor. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att tack för senast betyder att det var trevligt förra gången.
  smaprat:
    - id: vanner.smaprat-gissa
      quoting: yes
      text: Ett vanligt sätt att börja är att fråga hur läget är. Vad tror du att det betyder?
      easy: Många säger hur är läget. Vad betyder det?
      asks: open
      answer: Att fråga hur läget är betyder att fråga hur någon har det.
      next: smaprat-svar
  smaprat-svar:
    - id: vanner.smaprat-svar
      text: Det betyder ungefär hur har du det. De flesta svarar bara bra, tack, och frågar tillbaka.
      easy: Det betyder hur har du det. Många svarar bra, tack.
  gemensamt:
    - id: vanner.gemensamt-ihop
      text: Intressen kan man prata länge om. Ställ varsin fråga till, och börja med ordet varför.
      easy: Fråga varandra en sak till. Börja med varför.
      asks: open
      answer: Min bästa fråga börjar med varför. Då blir svaret ofta långt.
      to: both
      mentions: [musik, fotboll, film, filmer, sport, dansa, promenera, resa, läsa, träna]
      prior: 3
    - id: vanner.gemensamt-olika
      text: Försök nu att hitta något som ni tycker helt olika om.
      easy: Hitta något som bara en av er gillar.
      asks: open
      answer: Många gillar att bada, men där tycker jag helt annorlunda.
      to: both
  trevlig:
    - id: vanner.trevlig-traffades
      text: Hur gick det till när ni träffades?
      easy: Hur träffades ni?
      asks: open
      answer: Mina möten börjar alltid likadant. Någon sätter sig vid mitt bord.
      mentions: [vän, vännen, kompis, kompisen, väninna, granne, grannen, kollega, klasskompis]
      prior: 3
    - id: vanner.trevlig-komplimang
      text: Ge ett exempel på något snällt som man kan säga till en vän.
      easy: Säg något snällt som man kan säga till en vän.
      asks: open
      answer: Till en vän kan man säga att det alltid är roligt att ses.
    - id: vanner.trevlig-andra
      text: Och du då, vad tycker du gör en person trevlig?
      easy: Och du, hur är en trevlig person?
      asks: open
      answer: En trevlig person är nyfiken på andra, tycker jag.
      to: other
      prior: 3
  valkommen:
    - id: vanner.valkommen-visa
      text: Vad behöver en ny elev få veta först?
      easy: Vad måste en ny elev veta?
      asks: open
      answer: En ny elev behöver veta att det går bra att fråga om allt.
      mentions: [visa, visar, hjälpa, hjälper, förklara, förklarar, berätta, berättar]
      prior: 3
    - id: vanner.valkommen-fraga
      quoting: yes
      text: Föreslå en bra fråga att ställa när man vill lära känna någon.
      easy: Vad kan man fråga en ny person?
      asks: open
      answer: Jag frågar gärna vad någon tycker om att göra. Då brukar samtalet komma i gång.
glossary:
  vänskap:
    sv: Vänskap är det som finns mellan två vänner.
    en: friendship
  kompis:
    sv: En kompis är en vän.
    en: friend, mate
    forms: [kompisar]
  småprata:
    sv: Att småprata är att prata lite om enkla saker.
    en: to make small talk
    forms: [småpratar]
  gemensamt:
    sv: Ni har något gemensamt när ni gillar eller har samma sak.
    en: in common
  pinsam:
    sv: Något är pinsamt när du skäms lite för det.
    en: embarrassing
    forms: [pinsamt]
  knep:
    sv: Ett knep är ett smart sätt att göra något.
    en: trick
  sanning:
    sv: Sanningen är det som är sant. Du säger sanningen när du inte ljuger.
    en: truth
    forms: [sanningen]
  låtsas:
    sv: Att låtsas är att spela eller leka att något är sant.
    en: to pretend
