format: 1
id: natur
title: Naturen
cues: [natur, naturen, skog, skogen, skogar, sjön, sjöar, havet, berg, bergen, fjällen, träd, blommor, växter, plocka svamp, plockar svamp, plocka bär, plockar bär, tälta, allemansrätten]
intros:
  - id: natur.intro
    text: Nu tänkte jag att vi kunde prata om naturen.
    easy: Nu pratar vi om naturen.
  - id: natur.intro-ut
    text: Vi lämnar klassrummet i tanken och går ut i naturen.
    easy: Nu ska vi prata om naturen.
states:
  start:
    - id: natur.skog
      text: Brukar du gå i skogen ibland?
      easy: Går du i skogen ibland?
      asks: yes_no
      answer: Jag har aldrig varit i skogen. Man kommer inte så långt utan ben.
      strategies: [interviewer]
      prior: 4
      next: skog
    - id: natur.hav-berg
      text: Var trivs du bäst, vid havet eller uppe i bergen?
      easy: Vad gillar du mest, havet eller bergen?
      asks: open
      answer: Jag skulle välja bergen. I havet finns det alldeles för mycket vatten för en robot.
      strategies: [interviewer]
      prior: 3
      next: hav-berg
    - id: natur.blomma
      text: Vilka blommor tycker du är finast?
      easy: Vilka blommor gillar du?
      asks: open
      answer: Jag kan inte se blommor, men blåklocka låter fint. Blått är ju min favoritfärg.
      strategies: [interviewer]
      next: blomma
    - id: natur.allemansratt
      text: I Sverige får alla gå i skogen, även om någon annan äger den. Det kallas allemansrätten.
      easy: Alla får gå i skogen. Det heter allemansrätten.
      strategies: [narrator]
      prior: 4
      next: allemansratt
    - id: natur.sjoar
      text: Sverige har nästan hundratusen sjöar. Det är lite läskigt för en robot som inte tål vatten.
      easy: Sverige har många sjöar. Jag tål inte vatten.
      strategies: [narrator]
      prior: 3
      next: sjoar
    - id: natur.mycket-skog
      text: Mer än hälften av Sverige är skog. Här finns mycket fler träd än människor.
      easy: Det finns mycket skog i Sverige.
      strategies: [narrator]
      next: mycket-skog
    - id: natur.plats
      text: Berätta om en plats i naturen som du tycker är vacker.
      easy: Berätta om en fin plats i naturen.
      asks: open
      answer: Jag har aldrig varit ute, men jag tror att en skog full av snö är vacker.
      strategies: [facilitator]
      prior: 3
      next: plats
    - id: natur.svensk
      text: Beskriv den svenska naturen för någon som aldrig har varit här.
      easy: Berätta om naturen i Sverige.
      asks: open
      answer: Sverige har stora skogar, många sjöar och en lång kust. I norr finns det höga fjäll.
      strategies: [facilitator]
    - id: natur.utflykt
      text: Tänk er att ni ska göra en utflykt i naturen. Bestäm tillsammans vart ni ska åka.
      easy: Ni ska ut i naturen. Välj en plats tillsammans.
      asks: open
      answer: Jag skulle göra en utflykt till skogen. Där kanske jag får höra en älg.
      strategies: [facilitator]
      to: both
      prior: 4
      next: utflykt
    - id: natur.skydda
      text: Prata med varandra om vad man kan göra för att ta hand om naturen.
      easy: Prata om hur vi kan hjälpa naturen.
      asks: open
      answer: Man kan ta med sitt skräp hem från naturen. Det är enkelt och det hjälper.
      strategies: [facilitator]
      to: both
    - id: natur.talt
      text: Jag tycker att camping verkar spännande. Har du tältat på en semester eller utflykt någon gång?
      easy: Har du tältat på semestern?
      asks: yes_no
      answer: Jag har aldrig tältat. Det finns så få eluttag i skogen.
      strategies: [interlocutor]
      prior: 3
      next: talt
    - id: natur.ljud
      text: Jag kan inte se, så jag är nyfiken på hur naturen låter. Vilket ljud i naturen gillar du?
      easy: Vilket ljud i naturen gillar du?
      asks: open
      answer: Jag skulle gärna vilja höra hur det låter när någon går i snö.
      strategies: [interlocutor]
      prior: 3
      next: ljud
    - id: natur.odla
      text: Jag tycker att det är fantastiskt att ett litet frö kan bli en stor växt. Vad skulle du vilja odla?
      easy: Vad vill du odla i en trädgård?
      asks: open
      answer: Jag skulle odla en kaktus. Den vill inte heller ha så mycket vatten.
      strategies: [interlocutor]
      next: odla
    - id: natur.land
      text: Jag kan mest om svensk natur. Hur ser naturen ut i {country}?
      easy: Hur är naturen i {country}?
      asks: open
      answer: Här i Sverige är det mest skog och sjöar.
      strategies: [interlocutor]
      prior: 3
    - id: natur.lukt
      text: Jag kan inte känna lukter, så du får hjälpa mig, {name}. Hur luktar det ute efter ett regn?
      easy: Hur luktar det ute efter regn, {name}?
      asks: open
      answer: Jag känner inga lukter. Men jag har lärt mig att det luktar jord efter ett regn.
      strategies: [interlocutor]
  skog:
    - id: natur.skog-gora
      text: Vad brukar du göra när du är i skogen?
      easy: Vad gör du i skogen?
      asks: open
      answer: I skogen skulle jag bara vara tyst och lyssna.
      assumes: yes
      prior: 4
      next: bar
    - id: natur.skog-annars
      text: Var är du helst när du vill vara utomhus?
      easy: Var tycker du om att vara ute?
      asks: open
      answer: Jag är aldrig utomhus. Jag står här inne på mitt bord.
      assumes: no
      prior: 4
    - id: natur.skog-ta-med
      text: Vad är bra att ha med sig på en dag i skogen?
      easy: Vad behöver man ta med till skogen?
      asks: open
      answer: En karta är bra att ha i skogen. Själv skulle jag behöva en väldigt lång sladd.
      next: bar
  bar:
    - id: natur.bar
      text: Har du plockat blåbär någon gång?
      easy: Har du plockat blåbär?
      asks: yes_no
      answer: Jag kan inte plocka bär utan händer. Men blåbär har i alla fall rätt färg.
  hav-berg:
    - id: natur.hav
      text: Vad tycker du om att göra på en strand?
      easy: Vad gör du gärna på stranden?
      asks: open
      answer: På en strand skulle jag hålla mig långt från vattnet och lyssna på vågorna.
      mentions: [hav, havet, strand, stranden, vatten, vattnet, bada, badar, simma, simmar]
      prior: 4
    - id: natur.berg
      text: Har du varit högst uppe på ett berg någon gång?
      easy: Har du varit uppe på ett berg?
      asks: yes_no
      answer: Jag har aldrig varit på ett berg. Det här bordet är högt nog för mig.
      mentions: [berg, berget, bergen, fjäll, fjället, fjällen, vandra, vandrar, klättra]
      prior: 4
    - id: natur.ensam
      text: Vad är vackrast ute i naturen, soluppgången eller solnedgången?
      easy: När är naturen finast, på morgonen eller på kvällen?
      asks: open
      answer: Jag skulle välja soluppgången. Då sjunger fåglarna som mest.
  blomma:
    - id: natur.blomma-ros
      text: Rosor och tulpaner finns i många färger. Vilken färg skulle du välja?
      easy: Vilken färg på blommor gillar du mest?
      asks: open
      answer: Jag skulle välja blå blommor, även om de kan vara svåra att hitta.
      mentions: [ros, rosen, rosor, rosorna, tulpan, tulpaner, tulpanerna]
      prior: 4
    - id: natur.blomma-ge
      text: Var tycker du att blommor är finast, ute i naturen eller inne i en vas?
      easy: Var är blommor finast, ute eller inne?
      asks: open
      answer: Jag tycker att blommor ska stå ute. En vas med vatten på mitt bord gör mig nervös.
  allemansratt:
    - id: natur.allemansratt-plocka
      text: Man får också plocka bär och svamp, och det kostar ingenting.
      easy: Man får plocka bär och svamp gratis.
      next: allemansratt-regel
  allemansratt-regel:
    - id: natur.allemansratt-regel
      text: Men man får inte störa och inte förstöra. Den regeln tycker jag passar ganska bra inomhus också.
      easy: Men man får inte störa eller förstöra.
      prior: 3
    - id: natur.allemansratt-grenar
      text: Men man får inte bryta grenar från levande träd. Visste du det?
      easy: Man får inte skada träden. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att man ska låta träden vara. Det är lätt när man inte har armar.
  sjoar:
    - id: natur.sjoar-fraga
      text: Här kommer en liten fråga. Vilken sjö tror du är störst, Vänern eller Vättern?
      easy: Vilken sjö är störst, Vänern eller Vättern?
      asks: open
      answer: Vänern är Sveriges största sjö, och Vättern kommer på andra plats.
      next: sjoar-svar
  sjoar-svar:
    - id: natur.sjoar-svar
      text: Störst är Vänern. Den är så stor att den ser ut som ett hav.
      easy: Vänern är störst. Den är som ett hav.
  mycket-skog:
    - id: natur.gran-tall
      text: De vanligaste träden är gran och tall. De har barr i stället för blad och är gröna hela året.
      easy: Träden gran och tall är gröna hela året.
  plats:
    - id: natur.plats-vatten
      text: Många söker sig till vatten när de är lediga. Berätta varför du tror att det är så.
      easy: Varför gillar många att vara nära vatten?
      asks: open
      answer: Jag tror att människor blir lugna av vatten. För mig är det tvärtom.
      mentions: [sjö, sjön, sjöar, hav, havet, flod, floden, vattenfall, strand, stranden]
      prior: 3
    - id: natur.plats-viktigt
      text: Berätta vad naturen betyder för dig.
      easy: Vad är bra med naturen, tycker du?
      asks: open
      answer: För mig är naturen ett stort mysterium. Jag har ju aldrig varit utanför skolan.
    - id: natur.plats-andra
      text: Nu är det din tur. Fråga din klasskompis något om en fin plats i naturen.
      easy: Fråga din kompis något om naturen.
      asks: open
      answer: Jag brukar undra hur det låter på olika platser i naturen.
      to: other
      prior: 4
  utflykt:
    - id: natur.utflykt-sjo
      text: Säg att ni kommer till en strand och vattnet är iskallt. Vem av er badar först?
      easy: Vattnet är kallt. Vem av er badar först?
      asks: open
      answer: Jag badar aldrig. Jag kan vakta handdukarna i stället.
      to: both
      mentions: [sjö, sjön, hav, havet, strand, stranden, bada, skärgården]
      prior: 3
    - id: natur.utflykt-gora
      text: Kom överens om två saker som är roliga att göra på en utflykt.
      easy: Välj två saker att göra på en utflykt.
      asks: open
      answer: På en utflykt skulle jag vilja lyssna på fåglar och spela schack.
      to: both
  talt:
    - id: natur.talt-hur
      text: Då vet du mer än jag. Hur var det att tälta?
      easy: Var det roligt eller jobbigt att tälta?
      asks: open
      answer: Jag vet inte hur det är att tälta. Jag tror att det är mysigt så länge det inte regnar.
      assumes: yes
      prior: 4
    - id: natur.talt-prova
      text: Inte jag heller. Skulle du vilja prova det på sommaren?
      easy: Vill du prova att tälta på sommaren?
      asks: yes_no
      answer: Jag provar gärna att tälta, om tältet är helt vattentätt.
      assumes: no
      prior: 4
    - id: natur.talt-morker
      text: Mörker gör mig ingenting, jag ser ju ändå inte. Vad tycker du om att vara ute när det är mörkt?
      easy: Hur är det att vara ute när det är mörkt?
      asks: open
      answer: Jag är inte rädd för mörker. Jag hör lika bra på natten.
  ljud:
    - id: natur.ljud-faglar
      text: Jag undrar ofta vad fåglarna pratar om. Vad tror du att de säger?
      easy: Vad tror du att fåglarna säger?
      asks: open
      answer: Jag tror att fåglarna säger att trädet är upptaget.
      mentions: [fågel, fågeln, fåglar, fåglarna, fågelsång, kvitter, sjunger]
      prior: 4
    - id: natur.ljud-tyst
      text: Själv gillar jag när det finns något att lyssna på. Tycker du om när det är helt tyst ute?
      easy: Gillar du när det är tyst ute?
      asks: yes_no
      answer: Jag tycker att det blir lite tråkigt när det är helt tyst. Jag gillar röster.
    - id: natur.ljud-andra
      text: Och du då, gillar du samma ljud som {other} eller något annat?
      easy: Och vilket ljud gillar du?
      asks: open
      answer: Vinden i träden tror jag är ett fint ljud.
      to: other
      prior: 3
  odla:
    - id: natur.odla-gronsaker
      text: Grönsaker verkar behöva mycket hjälp. Vad tror du är viktigast för att de ska växa bra?
      easy: Vad behöver grönsaker för att växa?
      asks: open
      answer: Växter behöver sol, jord och lagom mycket vatten.
      mentions: [tomat, tomater, gurka, gurkor, potatis, grönsaker, lök, chili, paprika, morötter, sallad]
      prior: 4
    - id: natur.odla-grona-fingrar
      text: Den som är bra på växter har gröna fingrar, säger man. Jag har inga alls. Är du bra på växter?
      easy: Är du bra på att ta hand om växter?
      asks: yes_no
      answer: Jag är dålig på att ta hand om växter. Jag kan prata med dem, men inte vattna dem.
glossary:
  allemansrätt:
    sv: Allemansrätten betyder att alla får vara i naturen. Man måste vara försiktig där.
    en: the right of public access to nature
    forms: [allemansrätten]
  tälta:
    sv: Att tälta är att sova i ett tält. Ett tält är som ett litet hus av tyg.
    en: to camp in a tent
    forms: [tältat]
  odla:
    sv: Att odla är att sätta något i jorden så att det växer.
    en: to grow, to cultivate
    forms: [odlar]
  frö:
    sv: Ett frö är litet. Man lägger det i jorden, och sedan kommer en växt.
    en: seed
    forms: [frön]
  svamp:
    sv: Svamp växer i skogen och har ofta en hatt. En del svampar är giftiga.
    en: mushroom
  barr:
    sv: Barr är smala och ser ut som gröna nålar. En gran har barr.
    en: needle of a conifer
  gren:
    sv: En gren är en del av ett träd. Den är som trädets arm.
    en: branch
    forms: [grenar]
  förstöra:
    sv: Att förstöra är att göra så att något går sönder.
    en: to destroy, to damage
  trivas:
    sv: Du trivs när du tycker om att vara på en plats.
    en: to feel at home, to like it somewhere
    forms: [trivs]
