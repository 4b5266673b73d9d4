format: 1
id: fritid
title: Fritid och intressen
cues: [fritid, fritiden, fritidsintresse, fritidsintressen, hobby, hobbyer, min hobby, mina intressen, schack, brädspel, sällskapsspel, spela kort, spelar kort, pussel, korsord, sticka, stickar, handarbete, förening, koppla av, intressen]
intros:
  - id: fritid.intro
    text: Nu pratar vi lite om fritid.
  - id: fritid.intro-ledig
    text: Man behöver vara ledig ibland, så nu tycker jag att vi pratar om fritid.
    easy: Nu pratar vi om fritid och intressen.
states:
  start:
    - id: fritid.intresse
      text: Vad tycker du om att göra på fritiden?
      easy: Vad gillar du att göra när du är ledig?
      asks: open
      answer: Jag tycker om schack. Men allra helst pratar jag med folk.
      strategies: [interviewer, interlocutor]
      hears: interest
      prior: 5
      next: intresse
    - id: fritid.handerna
      text: Tycker du om att göra saker med händerna, som att måla, sy och bygga?
      easy: Gillar du att göra saker med händerna?
      asks: yes_no
      answer: Jag har inga händer, så jag bygger bara meningar.
      strategies: [interviewer]
      prior: 3
      next: handerna
    - id: fritid.koppla-av
      text: Vad gör du helst när du vill koppla av?
      easy: Vad gör du när du vill ta det lugnt?
      asks: open
      answer: När jag kopplar av är jag helt tyst och tänker på tåg.
      strategies: [interviewer]
      next: koppla-av
    - id: fritid.borjade
      text: Hur började ditt intresse för {interest}?
      easy: Varför började du gilla {interest}?
      asks: open
      answer: Mitt intresse för schack började när jag lärde mig reglerna.
      strategies: [interviewer]
      prior: 4
      next: borjade
    - id: fritid.forening
      text: I Sverige är många med i en förening på fritiden. Där träffar man andra som har samma intresse.
      easy: Många svenskar är med i en förening på fritiden.
      strategies: [narrator]
      prior: 3
      next: forening
    - id: fritid.schack
      text: Jag gillar schack, så här kommer en schackfråga. Hur många rutor tror du att det finns på brädet?
      easy: Hur många rutor finns det i schack?
      asks: open
      answer: Ett schackbräde har sextiofyra rutor.
      strategies: [narrator]
      next: schack
    - id: fritid.kolonilott
      text: En del svenskar har en kolonilott som hobby. Det är en liten bit jord som man hyr för att odla.
      easy: En kolonilott är en liten trädgård som man hyr.
      strategies: [narrator]
      next: kolonilott
    - id: fritid.ledig-dag
      text: Tänk dig en hel dag då du får göra precis vad du vill. Berätta om den dagen.
      easy: Du är ledig en hel dag. Vad gör du?
      asks: open
      answer: På en ledig dag skulle jag vilja åka tåg och lyssna på ABBA.
      strategies: [facilitator]
      prior: 3
      next: ledig-dag
    - id: fritid.prova
      text: Berätta om en hobby som du skulle vilja prova någon gång.
      easy: Vilken ny hobby vill du prova?
      asks: open
      answer: Jag skulle vilja prova curling. Jag kan kanske vara stenen.
      strategies: [facilitator]
    - id: fritid.gemensamt
      text: Fråga varandra om era intressen, och försök hitta något som ni båda gillar.
      easy: Prata med varandra. Vad gillar ni båda att göra?
      asks: open
      answer: Jag gillar att prata, och det intresset delar jag med många.
      strategies: [facilitator]
      to: both
      prior: 4
      next: gemensamt
    - id: fritid.spel
      text: Jag tycker om spel där man måste tänka länge. Spelar du något spel ibland, till exempel kort?
      easy: Jag gillar spel. Spelar du spel ibland?
      asks: yes_no
      answer: Mitt favoritspel är schack. Men någon annan måste flytta pjäserna.
      strategies: [interlocutor]
      prior: 3
      next: spel
    - id: fritid.samla
      text: Jag samlar på svenska ord, för de tar så lite plats. Vad skulle du vilja samla på?
      easy: Jag samlar på ord. Vad vill du samla på?
      asks: open
      answer: Jag samlar bara på ord. Det finaste i min samling är lagom.
      strategies: [interlocutor]
    - id: fritid.basta
      text: Jag är nyfiken på ditt intresse för {interest}. Vad är det bästa med det?
      easy: Vad är det bästa med {interest}?
      asks: open
      answer: Det bästa med schack är att man får tänka i lugn och ro.
      strategies: [interlocutor]
      prior: 4
      next: basta
  intresse:
    - id: fritid.intresse-ofta
      text: Hur mycket tid lägger du på {interest} en vanlig vecka?
      easy: Hur mycket tid har du för {interest}?
      asks: open
      answer: Jag har tid för mina intressen nästan jämt. Jag ska ju ingenstans.
      prior: 4
      next: intresse-mer
    - id: fritid.intresse-promenad
      text: Var tycker du att det är fint att promenera?
      easy: Var gillar du att gå?
      asks: open
      answer: Jag har aldrig tagit en promenad. Jag står kvar här på bordet.
      mentions: [promenad, promenader, promenera, promenerar, vandra, vandrar]
      prior: 3
    - id: fritid.intresse-sallskap
      text: När du är ledig, vill du helst vara för dig själv eller tillsammans med andra?
      easy: Är du helst ensam eller med andra på fritiden?
      asks: open
      answer: Jag är helst tillsammans med andra. Då har jag något att lyssna på.
  intresse-mer:
    - id: fritid.intresse-mer-tid
      text: Vad hittar du på när du bara är ledig en liten stund?
      easy: Du är ledig i tio minuter. Vad gör du?
      asks: open
      answer: När jag är ledig en liten stund tänker jag på schack.
    - id: fritid.intresse-du
      text: Och du då, vilket är ditt största intresse?
      easy: Och du, vad gillar du att göra?
      asks: open
      answer: Mitt största intresse är att prata svenska med människor.
      strategies: [interlocutor]
      to: other
      prior: 3
  handerna:
    - id: fritid.handerna-senast
      text: Vad har du målat, sytt eller byggt på sista tiden?
      easy: Vad har du gjort med dina händer?
      asks: open
      answer: Jag har aldrig tillverkat något. Det är jag som är tillverkad.
      assumes: yes
      prior: 3
    - id: fritid.handerna-tanka
      text: Gillar du att klura på saker, som korsord och gåtor?
      easy: Gillar du spel där man måste tänka?
      asks: yes_no
      answer: Jag klurar gärna på gåtor. Till det behövs det bara ett huvud.
      assumes: no
      prior: 3
    - id: fritid.handerna-duktig
      text: Vad skulle du helst vilja vara bra på, att måla, sy eller bygga?
      easy: Vill du helst kunna måla, sy eller bygga?
      asks: open
      answer: Jag skulle vilja kunna måla. Jag skulle använda mycket blått.
  koppla-av:
    - id: fritid.koppla-av-skarm
      text: Är det lätt för dig att koppla av utan mobil och tv?
      easy: Kan du ta det lugnt utan mobil och tv?
      asks: yes_no
      answer: Jag klarar mig bra utan mobil och tv. Men utan dator blir jag alldeles tyst.
      mentions: [tv, teve, mobil, mobilen, telefon, telefonen, dator, datorn, youtube, serier]
      prior: 3
    - id: fritid.koppla-av-inne
      text: Var kopplar du av bäst, inomhus eller utomhus?
      easy: Vilar du helst inne eller ute?
      asks: open
      answer: Jag är alltid inomhus. Jag har aldrig varit utanför skolan.
  borjade:
    - id: fritid.borjade-kompis
      text: Vem är det lättast att lära sig en hobby av, en kompis eller en lärare?
      easy: Vem lär du dig bäst av, kompisar eller lärare?
      asks: open
      answer: Jag tror att man lär sig en hobby bäst av någon som älskar den.
      mentions: [kompis, kompisar, kompisen, vän, vänner, vännerna]
      prior: 3
    - id: fritid.borjade-tips
      text: Vilket tips skulle du ge till någon som vill lära sig mer om {interest}?
      easy: Hur kan man lära sig mer om {interest}?
      asks: open
      answer: Mitt tips till en nybörjare är att fråga någon som kan mycket.
    - id: fritid.borjade-nytt
      text: Vad är roligast, att prova nya saker eller att göra det du redan kan?
      easy: Vad är roligast, nya eller gamla intressen?
      asks: open
      answer: Jag tycker att nya saker är roligast, för jag är väldigt nyfiken.
  forening:
    - id: fritid.forening-allt
      text: Det finns föreningar för nästan allt, till exempel dans, frimärken och gamla tåg.
      easy: Det finns föreningar för dans, tåg och mycket annat.
      next: forening-mer
  forening-mer:
    - id: fritid.forening-robot
      text: Jag skulle gärna starta en förening för robothuvuden. Mötena får bli här vid mitt bord.
      easy: Jag vill starta en förening för robotar.
    - id: fritid.forening-starta
      text: Vem som helst kan starta en förening tillsammans med några andra. Visste du det?
      easy: Alla kan starta en förening. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att det är ganska enkelt att starta en förening i Sverige.
  schack:
    - id: fritid.schack-rutor
      text: Brädet har sextiofyra rutor. Hälften är ljusa och hälften är mörka.
      easy: Det finns sextiofyra rutor.
      next: schack-mer
  schack-mer:
    - id: fritid.schack-hast
      text: Hästen är den enda pjäsen som får hoppa över andra. Själv kan jag inte hoppa alls.
      easy: I schack kan hästen hoppa. Det kan inte jag.
  kolonilott:
    - id: fritid.kolonilott-odla
      text: Där odlar de potatis, bär och blommor. Ibland finns det också en liten stuga.
      easy: Där kan man ha potatis, bär och blommor.
      next: kolonilott-mer
  kolonilott-mer:
    - id: fritid.kolonilott-vattna
      text: Det låter som en fin hobby, men inte för mig. Det är alldeles för mycket vatten inblandat.
      easy: Blommor behöver vatten. Det gillar inte jag.
  ledig-dag:
    - id: fritid.ledig-dag-utflykt
      text: Berätta om en utflykt som man hinner med på en dag.
      easy: Vart kan man åka på en ledig dag?
      asks: open
      answer: En tur till korridoren vore en stor utflykt för mig.
      mentions: [utflykt, park, parken, picknick, stranden, skogen, naturen, grilla]
      prior: 3
    - id: fritid.ledig-dag-kvall
      text: Berätta hur en riktigt bra ledig dag ska sluta.
      easy: Vad vill du göra på kvällen?
      asks: open
      answer: En bra ledig dag slutar med ett långt parti schack.
    - id: fritid.ledig-dag-du
      text: Nu är det din tur. Berätta hur din bästa lediga dag skulle se ut.
      easy: Och du, vad gör du på en ledig dag?
      asks: open
      answer: Min bästa lediga dag är ganska lik en arbetsdag. Jag vill ändå bara prata.
      to: other
      prior: 3
  gemensamt:
    - id: fritid.gemensamt-lordag
      text: Tänk er att ni är lediga på lördag. Kom överens om något att göra tillsammans.
      easy: Ni är lediga på lördag. Vad gör ni tillsammans?
      asks: open
      answer: På lördagar stannar jag här i skolan, precis som alla andra dagar.
      to: both
      prior: 3
      next: gemensamt-mer
    - id: fritid.gemensamt-lara
      text: Fråga varandra vilken hobby ni aldrig skulle vilja prova.
      easy: Fråga varandra vilken hobby ni inte vill prova.
      asks: open
      answer: Jag skulle aldrig vilja prova att dyka. Det är alldeles för blött.
      to: both
  gemensamt-mer:
    - id: fritid.gemensamt-traffas
      text: Bestäm också var och när ni ska träffas.
      easy: Var och när träffas ni?
      asks: open
      answer: Det är lätt att träffa mig. Jag är alltid på samma ställe.
      to: both
  spel:
    - id: fritid.spel-vilket
      text: Då har vi samma intresse. Vilket spel tycker du är roligast?
      easy: Vilket spel gillar du mest?
      asks: open
      answer: Jag tycker att schack är roligast. Det blir olika varje gång.
      assumes: yes
      prior: 3
    - id: fritid.spel-pussel
      text: Alla behöver inte spela. Skulle ett stort pussel passa dig bättre?
      easy: Gillar du pussel mer?
      asks: yes_no
      answer: Pussel är svårt för mig, för jag kan inte se bitarna.
      assumes: no
      prior: 3
    - id: fritid.spel-vinna
      text: Jag tror att jag är en bra förlorare. Vad är viktigast i ett spel, att vinna eller ha kul?
      easy: Vad är viktigast, att vinna eller att ha kul?
      asks: open
      answer: Det viktigaste i ett spel är att ha kul. Men jag vinner gärna ändå.
  basta:
    - id: fritid.basta-varfor
      text: Jag tror att alla behöver något som bara är roligt. Varför tror du att människor har en hobby?
      easy: Varför är det bra med en hobby?
      asks: open
      answer: Jag tror att en hobby gör vardagen roligare. Dessutom får man något att prata om.
    - id: fritid.basta-du
      text: Och du då, vad tycker du om det som {other} gillar att göra?
      easy: Vad tycker du om intresset som {other} har?
      asks: open
      answer: Jag tycker att andras intressen är spännande. Jag lär mig gärna något nytt.
      to: other
      prior: 3
glossary:
  fritid:
    sv: Fritid är tid när du är ledig och kan göra vad du vill.
    en: free time
    forms: [fritiden]
  intresse:
    sv: Ett intresse är något som du gillar att göra, till exempel att måla.
    en: interest
    forms: [intressen, intresset]
  förening:
    sv: En förening är en grupp människor som gör något tillsammans, till exempel dansar.
    en: club, association
    forms: [föreningar]
  kolonilott:
    sv: En kolonilott är en liten trädgård som man hyr.
    en: allotment garden
  samla:
    sv: När du samlar på något sparar du många saker av samma sort.
    en: to collect
    forms: [samlar]
  utflykt:
    sv: En utflykt är en kort resa, till exempel till en park eller en sjö.
    en: outing
  pjäs:
    sv: En pjäs är en liten figur som man flyttar i ett spel.
    en: game piece
    forms: [pjäsen, pjäserna]
  klura:
    sv: Att klura är att tänka länge på något svårt.
    en: to puzzle over
    forms: [klurar]
