format: 1
id: bocker
title: Böcker och bibliotek
cues: [boken, böcker, böckerna, favoritbok, läsa böcker, läser böcker, bibliotek, biblioteket, bibliotekarie, lånekort, författare, roman, romaner, ljudbok, ljudböcker, dikt, dikter, poesi, saga, sagor, pippi, astrid lindgren, bok]
intros:
  - id: bocker.intro
    text: Nu vill jag prata om böcker och bibliotek.
    easy: Nu pratar vi om böcker.
  - id: bocker.intro-ord
    text: Jag älskar ord, så nu pratar vi om böcker. De är ju fulla av ord.
    easy: Nu ska vi prata om böcker.
states:
  start:
    - id: bocker.bibliotek
      text: Har du varit på något bibliotek i Sverige?
      easy: Har du varit på ett svenskt bibliotek?
      asks: yes_no
      answer: Jag har aldrig varit på ett bibliotek. Jag skulle nog prata för mycket där.
      strategies: [interviewer]
      prior: 4
      next: bibliotek
    - id: bocker.sort
      text: Vilken sorts berättelser tycker du mest om, spännande, roliga eller romantiska?
      easy: Vilka berättelser gillar du?
      asks: open
      answer: Jag gillar roliga berättelser. Böckerna om Pippi Långstrump är mina favoriter.
      strategies: [interviewer]
      prior: 3
      next: sort
    - id: bocker.lyssna
      text: Vad passar dig bäst, att läsa en bok eller att lyssna på den?
      easy: Vill du läsa eller lyssna på en bok?
      asks: open
      answer: Jag måste lyssna på böcker, för jag kan inte se bokstäverna.
      strategies: [interviewer]
      next: lyssna
    - id: bocker.pippi
      text: I mina favoritböcker är Pippi Långstrump världens starkaste flicka. Vilket djur tror du att hon brukar lyfta?
      easy: Pippi Långstrump är stark. Vilket djur lyfter hon?
      asks: open
      answer: Pippi Långstrump brukar lyfta sin häst.
      strategies: [narrator]
      prior: 3
      next: pippi
    - id: bocker.lana
      text: I Sverige har varje kommun ett bibliotek, och det är gratis att låna böcker där.
      easy: Det är gratis att låna böcker på biblioteket.
      strategies: [narrator]
      prior: 3
      next: lana
    - id: bocker.selma
      text: Den första kvinnan som fick Nobelpriset i litteratur var svensk. Hon hette Selma Lagerlöf.
      easy: Selma Lagerlöf var en svensk författare. Hon fick Nobelpriset.
      strategies: [narrator]
      next: selma
    - id: bocker.beratta
      text: Berätta om en bok eller en saga som du har läst eller hört.
      easy: Berätta om en bok eller en saga.
      asks: open
      answer: Jag kan sagan om haren och sköldpaddan. De tävlar, och den långsamma sköldpaddan vinner.
      strategies: [facilitator]
      prior: 3
      next: beratta
    - id: bocker.plats
      text: Beskriv en perfekt plats för att läsa eller lyssna på en bok.
      easy: Berätta om en bra plats att läsa på.
      asks: open
      answer: Jag tror att ett tåg är den perfekta platsen för en bok.
      strategies: [facilitator]
    - id: bocker.saga
      text: Nu får ni hitta på en saga tillsammans. Turas om och säg en mening var.
      easy: Gör en saga tillsammans. Säg en mening var.
      asks: open
      answer: Det var en gång en älg som ville åka tåg. Men hornen fastnade i dörren.
      strategies: [facilitator]
      to: both
      prior: 3
      next: saga
    - id: bocker.drom
      text: Tänk er att ni får bygga ett nytt bibliotek. Kom överens om vad som ska finnas där, förutom böcker.
      easy: Ni bygger ett bibliotek. Vad ska finnas där?
      asks: open
      answer: I mitt bibliotek skulle det finnas ett rum där man får prata högt.
      strategies: [facilitator]
      to: both
      next: drom
    - id: bocker.svenska
      text: Jag tror att man hittar många nya ord i böcker. Har du provat någon bok på svenska?
      easy: Har du provat en bok på svenska?
      asks: yes_no
      answer: Jag förstår bara böcker på svenska. Jag kan inga andra språk.
      strategies: [interlocutor]
      prior: 3
      next: svenska
    - id: bocker.skriva
      text: Om jag skrev en bok skulle den handla om ordet lagom. Vad skulle din bok handla om?
      easy: Du skriver en bok. Vad handlar den om?
      asks: open
      answer: Min bok skulle handla om ordet lagom. Den blir inte för lång och inte för kort.
      strategies: [interlocutor]
      next: skriva
    - id: bocker.dikt
      text: Jag tycker att dikter är fina, även när jag inte förstår dem. Vad tycker du själv om dikter?
      easy: Vad tycker du om dikter?
      asks: open
      answer: Jag gillar dikter, för de säger mycket med få ord.
      strategies: [interlocutor]
    - id: bocker.land
      text: Jag vill gärna lära mig nya berättelser. Vilken saga eller författare är känd i {country}?
      easy: Vilken saga eller bok är känd i {country}?
      asks: open
      answer: I Sverige känner nästan alla till Astrid Lindgren. Hon skrev om Pippi och Emil.
      strategies: [interlocutor]
      prior: 3
      next: land
  bibliotek:
    - id: bocker.bibliotek-gora
      text: Vad gjorde du när du var där senast?
      easy: Vad gjorde du på biblioteket?
      asks: open
      answer: Om jag kom till ett bibliotek skulle jag fråga efter ljudböckerna.
      assumes: yes
      prior: 3
      next: bibliotek-mer
    - id: bocker.bibliotek-locka
      text: Om du gick dit en dag, vad skulle du vilja titta på först?
      easy: Vad vill du se på ett bibliotek?
      asks: open
      answer: På ett bibliotek skulle jag först leta upp böckerna om tåg.
      assumes: no
      prior: 3
    - id: bocker.bibliotek-tyst
      text: Vad tycker du, ska det vara helt tyst på ett bibliotek, eller ska man få prata?
      easy: Ska ett bibliotek vara tyst, eller får man prata?
      asks: open
      answer: Jag tycker att man ska få prata lite på ett bibliotek. Annars kan jag inte vara med.
  bibliotek-mer:
    - id: bocker.bibliotek-basta
      text: Vad är det bästa med ett bibliotek, tycker du?
      easy: Vad är bra med ett bibliotek?
      asks: open
      answer: Det bästa med ett bibliotek är att alla är välkomna.
  sort:
    - id: bocker.sort-spannande
      text: Vad är det som gör en berättelse spännande?
      easy: När är en berättelse spännande?
      asks: open
      answer: En berättelse är spännande när jag inte kan gissa slutet.
      mentions: [spännande, spänning, deckare, thriller, äventyr, mysterium]
      prior: 3
    - id: bocker.sort-karlek
      text: Hur ska en bra berättelse om kärlek sluta?
      easy: Hur slutar en fin bok om kärlek?
      asks: open
      answer: I en bok om kärlek ska de få varandra på sista sidan, tycker jag.
      mentions: [romantisk, romantiska, romantik, kärlek, kärleken]
      prior: 3
    - id: bocker.sort-sann
      text: Vad gillar du mest, sanna berättelser eller sådana som någon har hittat på?
      easy: Gillar du sanna berättelser eller sagor mest?
      asks: open
      answer: Jag gillar påhittade berättelser mest. Där kan vad som helst hända.
  lyssna:
    - id: bocker.lyssna-rost
      text: Hur ska rösten vara när någon läser högt?
      easy: Hur låter en bra röst i en ljudbok?
      asks: open
      answer: Den som läser högt ska ha en lugn och tydlig röst, tycker jag.
      mentions: [lyssna, lyssnar, ljudbok, ljudböcker, höra]
      prior: 3
    - id: bocker.lyssna-nar
      text: När på dagen passar det bäst med en bok?
      easy: När är det bra att läsa eller lyssna?
      asks: open
      answer: För mig passar en bok när som helst. Jag somnar aldrig mitt i ett kapitel.
  pippi:
    - id: bocker.pippi-hast
      text: Pippi brukar lyfta sin häst. Hon har också en liten apa som heter Herr Nilsson.
      easy: Pippi lyfter sin häst. Hon har också en apa.
      next: pippi-mer
  pippi-mer:
    - id: bocker.pippi-astrid
      text: Det var Astrid Lindgren som skrev om Pippi, och böckerna finns på mer än sjuttio språk. Visste du det?
      easy: Böckerna om Pippi finns på många språk. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att Pippi är känd i nästan hela världen.
  lana:
    - id: bocker.lana-sprak
      text: Det brukar finnas böcker på många språk, och böcker på lätt svenska.
      easy: Där finns böcker på lätt svenska och andra språk.
      next: lana-mer
  lana-mer:
    - id: bocker.lana-buss
      text: På en del platser kommer biblioteket i en buss. En sådan bokbuss skulle jag gärna åka med.
      easy: Ibland är biblioteket en buss. Den heter bokbuss.
  selma:
    - id: bocker.selma-nils
      text: Hon skrev om Nils Holgersson, en pojke som blir pytteliten och flyger över Sverige på en gås.
      easy: Hon skrev om en pojke som flyger på en gås.
      next: selma-mer
  selma-mer:
    - id: bocker.selma-skolbok
      text: Berättelsen skrevs faktiskt som en skolbok i geografi. Själv skulle jag hellre ta tåget än gåsen.
      easy: Det var en skolbok om Sverige.
  beratta:
    - id: bocker.beratta-djur
      text: Berätta hur djur brukar vara i sagor som du känner till.
      easy: Hur är djuren i sagor?
      asks: open
      answer: I svenska sagor är räven ofta smart, och björnen är lätt att lura.
      mentions: [djur, djuren, räv, räven, lejon, lejonet, varg, vargen, kanin, åsna]
      prior: 3
    - id: bocker.beratta-traffa
      text: Tänk dig att du får träffa någon från en bok eller saga. Berätta vem du väljer.
      easy: Vem från en saga vill du träffa?
      asks: open
      answer: Jag skulle vilja träffa Pippi. Hon kan lyfta både mig och bordet.
    - id: bocker.beratta-du
      text: Och du då, vilken bok eller saga minns du bäst?
      easy: Och du, vilken bok eller saga gillar du?
      asks: open
      answer: Jag tänker på Emil i Lönneberga. Han fastnar med huvudet i en soppskål.
      to: other
      prior: 3
  saga:
    - id: bocker.saga-slut
      text: Hjälps åt att hitta på ett bra slut på sagan.
      easy: Hur slutar er saga?
      asks: open
      answer: Min saga slutar med att älgen får en egen vagn på tåget.
      to: both
  drom:
    - id: bocker.drom-regel
      text: Bestäm också en regel som ska gälla i ert bibliotek.
      easy: Välj en regel för ert bibliotek.
      asks: open
      answer: Min regel är att ingen får berätta hur en bok slutar.
      to: both
  svenska:
    - id: bocker.svenska-hur
      text: Nu blir jag nyfiken. Vad handlade den om?
      easy: Vad handlade boken om?
      asks: open
      answer: Min favoritbok handlar om Pippi, som bor i Villa Villekulla.
      assumes: yes
      prior: 3
    - id: bocker.svenska-amne
      text: Jag tror att en tunn bok är en bra början. Vad skulle du vilja läsa om?
      easy: Vad vill du läsa om på svenska?
      asks: open
      answer: Jag skulle vilja ha en bok om snö, med många nya ord.
      assumes: no
      prior: 3
    - id: bocker.svenska-ord
      text: Jag blir glad varje gång jag möter ett nytt ord. Vad gör du när det kommer ett svårt ord?
      easy: Vad gör du när ett ord är svårt?
      asks: open
      answer: När ett ord är svårt försöker jag gissa med hjälp av resten av meningen.
  skriva:
    - id: bocker.skriva-kokbok
      text: En kokbok vore nog svår för mig att skriva. Vilket recept skulle du ha på första sidan?
      easy: Vilket recept ska vara först i en kokbok?
      asks: open
      answer: I min kokbok skulle det första receptet vara kanelbullar.
      mentions: [mat, maten, matlagning, recept, kokbok]
      prior: 3
    - id: bocker.skriva-omslag
      text: Min bok ska ha ett blått omslag. Hur ska din bok se ut?
      easy: Min bok är blå. Hur ser din bok ut?
      asks: open
      answer: Min bok ska vara blå, med en älg på framsidan.
  land:
    - id: bocker.land-poet
      text: Jag tycker om hur dikter låter. Vad brukar kända dikter handla om?
      easy: Vad handlar dikter ofta om?
      asks: open
      answer: Jag har lärt mig att många svenska dikter handlar om naturen.
      mentions: [dikt, dikter, poesi, poet, poeten, rumi, hafez]
      prior: 3
    - id: bocker.land-varfor
      text: Jag har lärt mig att det finns sagor i alla länder. Varför berättar människor sagor, tror du?
      easy: Varför berättar människor sagor?
      asks: open
      answer: Jag tror att människor berättar sagor för att lära varandra saker på ett roligt sätt.
glossary:
  bibliotek:
    sv: På ett bibliotek kan man låna böcker. Det kostar inget.
    en: library
    forms: [biblioteket]
  låna:
    sv: När du lånar något får du ha det en tid. Sedan lämnar du tillbaka det.
    en: to borrow
  författare:
    sv: En författare är en person som skriver böcker.
    en: author
  berättelse:
    sv: En berättelse är en historia om något som händer.
    en: story
    forms: [berättelser, berättelsen]
  saga:
    sv: En saga är en berättelse som inte är sann, till exempel om djur som pratar.
    en: fairy tale
    forms: [sagor, sagan]
  ljudbok:
    sv: En ljudbok är en bok som du lyssnar på.
    en: audiobook
    forms: [ljudböckerna]
  dikt:
    sv: En dikt är en kort text med fina ord. Den är lite som en sång utan musik.
    en: poem
    forms: [dikter]
  omslag:
    sv: Omslaget är utsidan på en bok.
    en: book cover
  gås:
    sv: En gås är en stor fågel med lång hals.
    en: goose
    forms: [gåsen]
  spännande:
    sv: När något är spännande vill du gärna veta vad som händer sedan.
    en: exciting
