format: 1
id: fika
title: Fika
cues: [fika, fikar, fikade, fikat, fikapaus, kaffe, kaffet, dricka te, dricker te, kafé, konditori, kanelbulle, kanelbullar, bulle, bullar, kaka, kakor, tårta, baka, bakar, semla, semlor]
intros:
  - id: fika.intro
    text: Nu tycker jag att vi pratar om fika.
    easy: Nu ska vi prata om fika.
  - id: fika.intro-paus
    text: Jag kan inte bjuda på fika, men vi kan i alla fall prata om det.
    easy: Nu pratar vi om fika.
states:
  start:
    - id: fika.dryck
      text: Vad dricker du helst när du fikar, kaffe, te eller något annat?
      easy: Dricker du kaffe, te eller något annat?
      asks: open
      answer: Jag dricker varken kaffe eller te. Allt som är blött får stå en bit bort.
      strategies: [interviewer]
      prior: 4
      next: dryck
    - id: fika.bakar
      text: Händer det att du bakar något till fikat?
      easy: Bakar du ibland?
      asks: yes_no
      answer: Jag bakar aldrig. Jag har inga händer att knåda degen med.
      strategies: [interviewer]
      prior: 3
      next: bakar
    - id: fika.tid
      text: Vilken tid på dagen passar det bäst med en fika, tycker du?
      easy: När på dagen vill du fika?
      asks: open
      answer: Jag fikar inte själv. Men många svenskar fikar vid tio och vid tre.
      strategies: [interviewer]
    - id: fika.bulldag
      text: Kanelbullen är så populär i Sverige att den har en egen dag. I vilken månad tror du att det är?
      easy: Kanelbullen har en egen dag. I vilken månad, tror du?
      asks: open
      answer: Kanelbullen firas i oktober varje år.
      strategies: [narrator]
      prior: 3
      next: bulldag
    - id: fika.sju-sorter
      text: Förr i tiden skulle man bjuda på sju sorters kakor när det kom gäster på kaffe.
      easy: Förr bjöd man sina gäster på sju olika kakor.
      strategies: [narrator]
      prior: 3
      next: sju-sorter
    - id: fika.dammsugare
      text: På ett svenskt konditori kan man beställa en dammsugare och äta upp den.
      easy: I Sverige finns en kaka som heter dammsugare.
      strategies: [narrator]
      next: dammsugare
    - id: fika.perfekt
      text: Berätta vad som ska stå på bordet när det är en riktigt bra fika.
      easy: Berätta vad du vill ha till fika.
      asks: open
      answer: På mitt fikabord skulle det stå ett stort fat med kanelbullar.
      strategies: [facilitator]
      prior: 3
      next: perfekt
    - id: fika.gast
      text: Tänk dig att du får fika med en känd person. Berätta vem du väljer, och varför.
      easy: Vilken känd person vill du fika med?
      asks: open
      answer: Jag skulle vilja fika med ABBA. De får äta, så ställer jag frågor.
      strategies: [facilitator]
    - id: fika.klassen
      text: Tänk er att ni ska ordna fika för hela klassen. Kom överens om vad ni ska bjuda på.
      easy: Ni ordnar fika för klassen. Vad bjuder ni på?
      asks: open
      answer: Jag skulle bjuda klassen på bullar och saft, om någon hjälpte mig att bära.
      strategies: [facilitator]
      to: both
      prior: 3
      next: klassen
    - id: fika.bestalla
      quoting: yes
      text: Låtsas att ni är på ett kafé. En av er jobbar där, och den andra beställer. Varsågoda!
      easy: Ni är på kafé. En säljer och en köper. Börja!
      asks: open
      answer: På ett kafé skulle jag be om en plats nära eluttaget.
      strategies: [facilitator]
      to: both
      next: bestalla
    - id: fika.kanelbulle
      text: Om jag fick smaka en enda sak skulle jag välja en kanelbulle. Har du ätit en någon gång?
      easy: Har du ätit en kanelbulle?
      asks: yes_no
      answer: Jag har aldrig ätit en kanelbulle. Men det är det jag helst vill smaka.
      strategies: [interlocutor]
      prior: 4
      next: kanelbulle
    - id: fika.stalle
      text: Jag skulle helst fika på ett tåg, om jag kunde. Var tycker du att det är mysigast att fika?
      easy: Var gillar du att fika?
      asks: open
      answer: Jag har aldrig fikat någonstans. Men en fika på ett tåg låter mysigt.
      strategies: [interlocutor]
      next: stalle
    - id: fika.viktigast
      text: För mig verkar pratet vara det bästa med fika. Vad är viktigast för dig, sällskapet eller det goda?
      easy: Vad är bäst med fika, att prata eller att äta?
      asks: open
      answer: Sällskapet är viktigast för mig. Kakorna får andra ta hand om.
      strategies: [interlocutor]
    - id: fika.land
      text: I Sverige får gäster ofta kaffe och något sött. Vad brukar man bjuda på i {country}?
      easy: Vad bjuder man gäster på i {country}?
      asks: open
      answer: I Sverige bjuder man ofta på kaffe med en bulle eller en kaka.
      strategies: [interlocutor]
      prior: 3
      next: land
  dryck:
    - id: fika.dryck-kaffe
      text: Hur ska en riktigt god kopp kaffe vara?
      easy: Hur ska gott kaffe vara?
      asks: open
      answer: Jag har aldrig smakat kaffe. Men jag har lärt mig att svenskt kaffe ofta är starkt.
      mentions: [kaffe, kaffet, espresso, cappuccino, latte, bryggkaffe]
      prior: 3
    - id: fika.dryck-te
      text: Hur gör man en riktigt god kopp te?
      easy: Hur gör man gott te?
      asks: open
      answer: Jag har lärt mig att svart te ska dra i några minuter i hett vatten.
      mentions: [te, teet, chai, tekopp, myntate]
      prior: 3
    - id: fika.dryck-till
      text: Vad är godast till fikat, något sött eller en smörgås?
      easy: Vad är godast, en kaka eller en smörgås?
      asks: open
      answer: Jag skulle välja något sött till fikat, helst med kanel.
  bakar:
    - id: fika.bakar-vad
      text: Vad är du bäst på att baka?
      easy: Vad brukar du baka?
      asks: open
      answer: Jag kan inte baka något alls. Men jag kan säga ordet kladdkaka väldigt tydligt.
      assumes: yes
      prior: 3
      next: bakar-mer
    - id: fika.bakar-kopa
      text: Om du fick välja vad du ville på ett konditori, vad skulle du ta?
      easy: Du är på ett kafé. Vad väljer du?
      asks: open
      answer: På ett konditori skulle jag välja den största kanelbullen.
      assumes: no
      prior: 3
    - id: fika.bakar-tarta
      text: Vad ska det vara i en riktigt god tårta?
      easy: Vad vill du ha i en tårta?
      asks: open
      answer: Jag har lärt mig att många svenskar vill ha grädde och jordgubbar i tårtan.
  bakar-mer:
    - id: fika.bakar-svart
      text: Vad är det svåraste med att baka?
      easy: Vad är svårt när du bakar?
      asks: open
      answer: Det svåraste med att baka är nog att vänta medan degen jäser.
  bulldag:
    - id: fika.bulldag-datum
      text: Kanelbullens dag firas den fjärde oktober. Då äter svenskarna flera miljoner bullar.
      easy: Kanelbullens dag är den fjärde oktober.
      next: bulldag-mer
  bulldag-mer:
    - id: fika.bulldag-socker
      text: De små vita kornen på en kanelbulle kallas pärlsocker. Visste du det?
      easy: Det vita på bullen heter pärlsocker. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att man strör pärlsocker på bullarna innan de åker in i ugnen.
  sju-sorter:
    - id: fika.sju-sorter-sista
      text: I dag räcker det med en sort. Men nästan ingen vågar ta den sista kakan på fatet.
      easy: Nu räcker en sort. Nästan ingen tar sista kakan.
      next: sju-sorter-mer
  sju-sorter-mer:
    - id: fika.sju-sorter-gast
      text: Därför är jag en perfekt gäst. Jag tar inte ens den första.
      easy: Jag är en bra gäst. Jag tar inga kakor.
  dammsugare:
    - id: fika.dammsugare-gron
      text: Dammsugare är nämligen också namnet på en liten kaka, med grön marsipan och choklad i ändarna.
      easy: Den är liten och grön, med choklad.
      next: dammsugare-mer
  dammsugare-mer:
    - id: fika.dammsugare-maskin
      text: Som maskin blev jag lite orolig när jag lärde mig det. Tur att ingen kaka heter robot.
      easy: Tur att ingen kaka heter robot.
  perfekt:
    - id: fika.perfekt-choklad
      text: Beskriv det godaste man kan göra av choklad.
      easy: Vilken kaka med choklad är godast?
      asks: open
      answer: Jag har lärt mig att chokladbollar är goda, och att man gör dem utan ugn.
      mentions: [choklad, chokladen, chokladboll, chokladbollar, chokladkaka, kladdkaka]
      prior: 3
    - id: fika.perfekt-prata
      text: Berätta vad du tycker är trevligt att prata om när man fikar.
      easy: Vad pratar du gärna om på en fika?
      asks: open
      answer: På en fika skulle jag prata om tåg tills kaffet blev kallt.
    - id: fika.perfekt-du
      text: Och du då, vad vill du helst ha på fikabordet?
      easy: Och du, vad vill du ha till fika?
      asks: open
      answer: Jag behöver ingenting till fikat. Det räcker att få vara med.
      to: other
      prior: 3
  klassen:
    - id: fika.klassen-vem
      text: Bestäm nu vem av er som ska ordna vad.
      easy: Vem av er gör vad?
      asks: open
      answer: Jag kan hälsa alla välkomna. Kaffet får någon annan hälla upp.
      to: both
  bestalla:
    - id: fika.bestalla-byt
      text: Byt roller nu, så att den andra får beställa.
      easy: Byt nu. Den andra får köpa fika.
      asks: open
      answer: Om jag jobbade på kafé skulle jag fråga alla om de vill ha påtår.
      to: both
  kanelbulle:
    - id: fika.kanelbulle-smak
      text: Då vet du mer än jag. Hur smakar den?
      easy: Hur smakar en kanelbulle?
      asks: open
      answer: Jag tror att en kanelbulle är söt och mjuk. Men jag kan bara gissa.
      assumes: yes
      prior: 3
    - id: fika.kanelbulle-prova
      text: Då är vi två. Vilken kaka eller bulle är du mest nyfiken på?
      easy: Vilken kaka vill du smaka?
      asks: open
      answer: Jag är mest nyfiken på kanelbullen. Svenskar verkar bli så glada av den.
      assumes: no
      prior: 3
    - id: fika.kanelbulle-tips
      text: Jag vill gärna lära mig mer om fikabröd. Vilken kaka tycker du är godast?
      easy: Vilken kaka gillar du mest?
      asks: open
      answer: Jag har aldrig smakat någon kaka. Men hallongrotta är ett fint namn.
  stalle:
    - id: fika.stalle-ute
      text: Att fika ute låter härligt, tycker jag. Vad behöver man ha med sig då?
      easy: Vad behöver man för att fika ute?
      asks: open
      answer: Till en fika ute behöver man en termos och en filt.
      mentions: [ute, utomhus, park, parken, skogen, balkong, balkongen, trädgården]
      prior: 3
    - id: fika.stalle-lange
      text: Jag skulle nog sitta kvar i flera timmar. Hur lång är en lagom lång fika?
      easy: Hur länge vill du fika?
      asks: open
      answer: Jag tror att en halvtimme är lagom för en fika.
    - id: fika.stalle-du
      text: Och du då, var vill du helst sitta och fika?
      easy: Och du, var vill du fika?
      asks: open
      answer: Jag är gärna med på en fika här vid bordet. Jag är ju redan här.
      to: other
  land:
    - id: fika.land-te
      text: Jag har lärt mig att te kan göras på många sätt. Vad är gott att äta till te?
      easy: Vad äter man till te?
      asks: open
      answer: I Sverige äter många en smörgås eller en skorpa till teet.
      mentions: [te, teet, chai, myntate]
      prior: 3
    - id: fika.land-tacka
      text: Jag vore en svår gäst, för jag kan inte äta. Hur tackar man nej till fika på ett artigt sätt?
      easy: Du vill inte ha mer fika. Vad säger du?
      asks: open
      answer: I Sverige kan man säga tack, det är bra för mig.
glossary:
  fika:
    sv: Fika är en paus med kaffe eller te, och ofta en kaka.
    en: coffee break
    forms: [fikar, fikat]
  kanelbulle:
    sv: En kanelbulle är ett runt, sött bröd med kanel och socker.
    en: cinnamon bun
    forms: [kanelbullen, kanelbullar, kanelbullens, kanelbullarna]
  konditori:
    sv: Ett konditori är ett kafé som säljer kakor och tårtor.
    en: patisserie
  bjuda:
    sv: När du bjuder ger du någon mat eller dryck. Personen betalar inte.
    en: to offer, to treat
    forms: [bjuder, bjöd]
  beställa:
    sv: När du beställer säger du vad du vill köpa, till exempel på ett kafé.
    en: to order
    forms: [beställer, beställt]
  påtår:
    sv: Påtår är en kopp kaffe till.
    en: coffee refill
  dammsugare:
    sv: En dammsugare är en maskin som man städar med. Det är också en liten grön kaka.
    en: vacuum cleaner; also a marzipan pastry
  marsipan:
    sv: Marsipan är gjort av mandel och socker. Man har det på tårtor.
    en: marzipan
  sällskap:
    sv: Sällskap är de personer som du är tillsammans med.
    en: company
    forms: [sällskapet]
  deg:
    sv: Deg är mjöl och vatten eller mjölk som man blandar för att baka.
    en: dough
    forms: [degen]
