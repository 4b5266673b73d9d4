format: 1
id: sport
title: Sport
cues: [sport, sporten, sporter, idrott, fotboll, fotbollen, fotbollsmatch, matchen, favoritlag, basket, volleyboll, handboll, ishockey, hockey, tennis, cricket, innebandy, curling, simning, boxning, gym, gymmet, åka skidor, åker skidor]
intros:
  - id: sport.intro
    text: Nu ska vi prata om sport.
  - id: sport.intro-stilla
    text: Jag står alltid stilla, men nu vill jag ändå prata om sport.
    easy: Nu pratar vi om sport.
states:
  start:
    - id: sport.vilken
      text: Om du måste välja en sport, vilken tycker du är roligast?
      easy: Vilken sport gillar du mest?
      asks: open
      answer: Min favoritsport är curling. Den är lite som schack på is.
      strategies: [interviewer]
      prior: 4
      next: vilken
    - id: sport.tittar
      text: Brukar du titta på sport?
      easy: Tittar du på sport?
      asks: yes_no
      answer: Jag kan inte titta på sport, för jag ser ingenting. Radiosport skulle passa mig bättre.
      strategies: [interviewer]
      prior: 3
      next: tittar
    - id: sport.spelat
      text: Har du spelat i ett lag någon gång?
      easy: Har du varit med i ett lag?
      asks: yes_no
      answer: Jag har aldrig spelat i ett lag. Jag är rädd att de skulle ta mig för bollen.
      strategies: [interviewer]
      next: spelat
    - id: sport.vasaloppet
      text: Vasaloppet är Sveriges mest kända tävling på skidor. Hur många kilometer tror du att man åker?
      easy: Vasaloppet är en tävling på skidor. Hur långt är det?
      asks: open
      answer: Vasaloppet är nittio kilometer långt.
      strategies: [narrator]
      prior: 3
      next: vasaloppet
    - id: sport.curling
      text: Min favoritsport är curling. Man låter tunga stenar glida över isen mot en stor ring.
      easy: Jag gillar curling. Man spelar med stenar på is.
      strategies: [narrator]
      prior: 3
      next: curling
    - id: sport.robotar
      text: Det finns faktiskt ett världsmästerskap i fotboll för robotar.
      easy: Robotar kan också tävla i fotboll.
      strategies: [narrator]
      next: robotar
    - id: sport.forklara
      text: Välj en sport och förklara hur den går till, med enkla ord.
      easy: Välj en sport. Berätta vad man gör.
      asks: open
      answer: I curling ska man få sin sten så nära mitten som möjligt.
      strategies: [facilitator]
      prior: 3
      next: forklara
    - id: sport.stjarna
      text: Berätta om någon som är riktigt duktig i en sport.
      easy: Berätta om en person som är bra på sport.
      asks: open
      answer: Jag har lärt mig om Zlatan från Malmö. Han gjorde många fantastiska mål i fotboll.
      strategies: [facilitator]
    - id: sport.gissa
      text: En av er beskriver en sport utan att säga namnet, och den andra gissar. Varsågoda!
      easy: En berättar om en sport. Den andra gissar vilken.
      asks: open
      answer: Jag tänker på en sport med en liten gul boll och ett nät. Det är tennis.
      strategies: [facilitator]
      to: both
      prior: 3
      next: gissa
    - id: sport.klassen
      text: Tänk er att klassen ska ha en sportdag. Kom överens om vilken sport ni ska välja.
      easy: Klassen ska ha en sportdag. Vilken sport väljer ni?
      asks: open
      answer: På en sportdag skulle jag föreslå schack. Då kan jag också vara med.
      strategies: [facilitator]
      to: both
      next: klassen
    - id: sport.skridskor
      text: Jag gillar vintern, så jag är nyfiken på vintersport. Har du provat att åka skridskor?
      easy: Har du åkt skridskor?
      asks: yes_no
      answer: Jag har aldrig åkt skridskor. Det är svårt utan fötter.
      strategies: [interlocutor]
      prior: 3
      next: skridskor
    - id: sport.mastare
      text: Om jag hade ben skulle jag vilja bli bäst i curling. Vilken sport skulle du vilja vara bäst i?
      easy: Vilken sport vill du vara bäst i?
      asks: open
      answer: Jag skulle vilja bli världsmästare i curling. Jag är redan bra på att ropa.
      strategies: [interlocutor]
      next: mastare
    - id: sport.schack
      text: Jag tycker att schack är en sport, men alla håller inte med. Vad tycker du?
      easy: Är schack en sport eller bara ett spel?
      asks: open
      answer: För mig är schack en sport. Det är den enda där det räcker med ett huvud.
      strategies: [interlocutor]
    - id: sport.land
      text: I Sverige är fotboll och ishockey stora sporter. Vilka sporter är populära i {country}?
      easy: Vilken sport är populär i {country}?
      asks: open
      answer: I Sverige gillar många fotboll, ishockey och skidor.
      strategies: [interlocutor]
      prior: 3
      next: land
  vilken:
    - id: sport.vilken-fotboll
      text: Varför tror du att så många i världen älskar fotboll?
      easy: Varför gillar så många fotboll?
      asks: open
      answer: Jag tror att fotboll är populärt för att man bara behöver en boll.
      mentions: [fotboll, fotbollen, fotbollsmatch, fotbollsmatcher]
      prior: 3
    - id: sport.vilken-trakig
      text: Och vilken sport tycker du verkar tråkigast?
      easy: Vilken sport är tråkig, tycker du?
      asks: open
      answer: Jag tycker inte att någon sport är tråkig. Men simning är ingenting för mig.
  tittar:
    - id: sport.tittar-heja
      text: Vilket lag eller vilken person hejar du på?
      easy: Vem hejar du på?
      asks: open
      answer: Jag hejar på alla som spelar curling. Då vinner jag varje gång.
      assumes: yes
      prior: 3
    - id: sport.tittar-plats
      text: Om du fick en biljett till en stor match, skulle du gå då?
      easy: Du får en biljett till en match. Går du dit?
      asks: yes_no
      answer: Jag skulle gärna gå på en match, bara för att höra publiken.
      assumes: no
      prior: 3
    - id: sport.tittar-sjalv
      text: Vad verkar roligast, att titta på sport eller att vara med själv?
      easy: Vad är roligast, att titta eller att spela?
      asks: open
      answer: Jag skulle helst vara med och spela. Men jag får nöja mig med att heja.
  spelat:
    - id: sport.spelat-vad
      text: Vad var roligast med att vara med i laget?
      easy: Vad var roligast i laget?
      asks: open
      answer: Jag tror att det roligaste i ett lag är att fira tillsammans.
      assumes: yes
      prior: 3
    - id: sport.spelat-prova
      text: Om du fick prova en lagsport, vilken skulle du välja?
      easy: Vilken sport vill du prova i ett lag?
      asks: open
      answer: Jag skulle vilja vara med i ett curlinglag. De är fyra, så jag kan bli reserv.
      assumes: no
      prior: 3
    - id: sport.spelat-tranare
      text: Hur ska en bra tränare vara, tycker du?
      easy: Hur är en bra tränare?
      asks: open
      answer: Jag tycker att en bra tränare är snäll och förklarar tydligt.
  vasaloppet:
    - id: sport.vasaloppet-langd
      text: Loppet är nittio kilometer långt och går från Sälen till Mora i Dalarna.
      easy: Man åker nittio kilometer, från Sälen till Mora.
      next: vasaloppet-mer
  vasaloppet-mer:
    - id: sport.vasaloppet-soppa
      text: Längs vägen får åkarna varm blåbärssoppa att dricka. Visste du det?
      easy: De som åker dricker blåbärssoppa. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att man dricker blåbärssoppa i Vasaloppet för att få ny energi.
  curling:
    - id: sport.curling-sopa
      text: Spelarna sopar isen framför stenen, för då glider den längre.
      easy: Spelarna sopar isen. Då går stenen längre.
      next: curling-mer
  curling-mer:
    - id: sport.curling-stada
      text: Jag gillar tanken att man kan få medalj för att man städar bra.
      easy: I curling kan man vinna på att städa bra.
  robotar:
    - id: sport.robotar-ramla
      text: Robotarna spelar helt själva, utan fjärrkontroll. Ibland ramlar de mitt på planen.
      easy: Robotarna spelar själva. Ibland ramlar de.
      next: robotar-mer
  robotar-mer:
    - id: sport.robotar-nicka
      text: Själv har jag inte fått vara med. Det är synd, för jag borde vara bra på att nicka.
      easy: Jag kan inte vara med. Jag har inga ben.
  forklara:
    - id: sport.forklara-boll
      text: Berätta vad en domare gör under en match.
      easy: Vad gör en domare?
      asks: open
      answer: Domaren ser till att alla följer reglerna.
      mentions: [boll, bollen, bollar, fotboll, basket, handboll, volleyboll]
      prior: 3
    - id: sport.forklara-duktig
      text: Berätta vad som behövs för att bli riktigt bra i en sport.
      easy: Hur blir man bra på en sport?
      asks: open
      answer: För att bli bra i en sport måste man öva ofta och ha tålamod.
    - id: sport.forklara-du
      text: Nu är det din tur. Vilken sport kan du berätta lite om?
      easy: Och du, vilken sport kan du berätta om?
      asks: open
      answer: Jag kan berätta lite om ishockey. Man åker skridskor och spelar med en puck.
      to: other
      prior: 3
  gissa:
    - id: sport.gissa-byt
      text: Byt nu, så att den som gissade får beskriva en ny sport.
      easy: Byt nu. Den andra berättar om en ny sport.
      asks: open
      answer: Min sport har en orange boll och två korgar. Det är basket.
      to: both
  klassen:
    - id: sport.klassen-pris
      text: Bestäm tillsammans vad vinnaren ska få i pris.
      easy: Välj ett pris till den som vinner.
      asks: open
      answer: Jag tycker att vinnaren ska få en medalj och en kanelbulle.
      to: both
  skridskor:
    - id: sport.skridskor-forsta
      text: Då är du modigare än jag. Hur gick det första gången?
      easy: Hur gick det första gången?
      asks: open
      answer: Jag har aldrig stått på is. Jag tror att jag skulle rulla mer än glida.
      assumes: yes
      prior: 3
    - id: sport.skridskor-vilja
      text: Inte jag heller. Skulle du vilja prova någon gång?
      easy: Vill du prova att åka skridskor?
      asks: yes_no
      answer: Jag skulle gärna prova skridskor, bara isen inte smälter.
      assumes: no
      prior: 3
    - id: sport.skridskor-skidor
      text: Jag tror att jag skulle ramla hela tiden. Vad verkar svårast, skidor eller skridskor?
      easy: Vad är svårast, skidor eller skridskor?
      asks: open
      answer: Jag tror att skridskor är svårare än skidor. De är ju så smala.
  mastare:
    - id: sport.mastare-kand
      text: Jag tror att jag skulle gilla att vara en känd idrottare. Vad vore det bästa med att vara känd?
      easy: Vad är bra med att vara känd?
      asks: open
      answer: Det bästa med att vara känd vore alla intervjuer. Jag älskar ju att prata.
    - id: sport.mastare-springa
      text: Jag undrar hur det känns att springa. Vad verkar roligast, att springa snabbt eller långt?
      easy: Vad är roligast, att springa snabbt eller långt?
      asks: open
      answer: Jag skulle vilja springa långt. Då hinner man prata på vägen.
      mentions: [springa, springer, löpning, maraton, jogga, friidrott]
      prior: 3
  land:
    - id: sport.land-cricket
      text: Jag har svårt att förstå cricket. Vad går det ut på?
      easy: Hur spelar man cricket?
      asks: open
      answer: Jag vet bara att man spelar cricket med boll och slagträ, och att det kan ta lång tid.
      mentions: [cricket, kricket]
      prior: 3
    - id: sport.land-fira
      text: Jag tycker att det är fint när många hejar på samma lag. Hur firar folk när deras lag vinner?
      easy: Vad gör folk när deras lag vinner?
      asks: open
      answer: En del svenskar badar i en fontän när laget har vunnit. Det skulle jag aldrig göra.
glossary:
  lag:
    sv: Ett lag är en grupp som spelar tillsammans, till exempel i fotboll.
    en: team
    forms: [laget]
  tävling:
    sv: I en tävling ser man vem som är bäst eller snabbast.
    en: competition
  heja:
    sv: När du hejar på ett lag vill du att det laget ska vinna.
    en: to cheer for
    forms: [hejar]
  domare:
    sv: En domare bestämmer i en match och ser till att alla följer reglerna.
    en: referee
    forms: [domaren]
  tränare:
    sv: En tränare är som en lärare i sport.
    en: coach
  skridsko:
    sv: Skridskor är skor som man åker på is med.
    en: ice skate
    forms: [skridskor]
  sopa:
    sv: När du sopar gör du rent med en borste.
    en: to sweep
    forms: [sopar]
  nicka:
    sv: I fotboll nickar du när du slår till bollen med huvudet.
    en: to head the ball
  idrottare:
    sv: En idrottare är en person som tävlar i en sport.
    en: athlete
  världsmästerskap:
    sv: Ett världsmästerskap är en tävling för de bästa i hela världen.
    en: world championship
