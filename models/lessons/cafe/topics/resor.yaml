format: 1
id: resor
title: Resor och semester
cues: [resa, resor, reser, semester, semestern, semesterresa, turist, turister, hotell, hotellet, resväska, utomlands, åka bort, sevärdheter, vykort, drömresa, resmål]
intros:
  - id: resor.intro
    text: Nu ska vi prata om semester och roliga resor.
    easy: Nu pratar vi om semester.
  - id: resor.intro-turister
    text: Nu låtsas vi att vi är turister och pratar om semesterresor.
    easy: Nu ska vi prata om semesterresor.
states:
  start:
    - id: resor.drom
      text: Om du fick en semesterresa helt gratis, vart skulle du åka då?
      easy: Vart vill du åka på semester?
      asks: open
      answer: Jag skulle åka till Kiruna. Norrskenet där är min stora dröm.
      strategies: [interviewer]
      prior: 4
      next: drom
    - id: resor.turist
      text: Har du varit turist någonstans i Sverige?
      easy: Har du varit på semester i Sverige?
      asks: yes_no
      answer: Jag har aldrig varit turist. Jag har inte ens varit utanför skolan.
      strategies: [interviewer]
      prior: 3
      next: turist
    - id: resor.packa
      text: Vad är viktigast att packa när man ska på semester?
      easy: Vad tar du med på semester?
      asks: open
      answer: Jag behöver bara packa min sladd. Sedan får någon packa mig.
      strategies: [interviewer]
      next: packa
    - id: resor.ishotell
      text: I Jukkasjärvi, nära Kiruna, finns ett ovanligt hotell. Dit kommer turister från hela världen.
      easy: Nära Kiruna finns ett mycket speciellt hotell.
      strategies: [narrator]
      prior: 4
      next: ishotell
    - id: resor.langt
      text: Sverige är ett långt land. Från norr till söder är det nästan hundrasextio mil.
      easy: Sverige är ett mycket långt land.
      strategies: [narrator]
      prior: 3
      next: langt
    - id: resor.gotland
      text: På sommaren åker många svenskar på semester till Gotland, som är Sveriges största ö.
      easy: Många åker till ön Gotland på sommaren.
      strategies: [narrator]
      next: gotland
    - id: resor.perfekt
      text: Berätta hur en perfekt semesterdag ser ut för dig.
      easy: Berätta om en bra dag på semestern.
      asks: open
      answer: Min perfekta semesterdag är en lång dag på ett tåg, med någon att prata med.
      strategies: [facilitator]
      prior: 3
      next: perfekt
    - id: resor.tips
      text: Ge ett tips på en plats i världen som en turist borde besöka.
      easy: Berätta om en bra plats för turister.
      asks: open
      answer: Jag tipsar om Gamla stan i Stockholm. Jag har lärt mig att gatorna där är smala och fina.
      strategies: [facilitator]
    - id: resor.vinst
      text: Tänk er att ni har vunnit en semesterresa. Kom överens om vart ni ska åka.
      easy: Ni vinner en resa. Välj en plats tillsammans.
      asks: open
      answer: Om jag vann en resa skulle jag välja norra Sverige, mitt i vintern.
      strategies: [facilitator]
      to: both
      prior: 4
      next: vinst
    - id: resor.vila
      text: Fråga varandra om ni helst vilar eller gör många saker på semestern.
      easy: Fråga varandra om ni vill vila på semestern.
      asks: open
      answer: Jag skulle göra många saker på semestern. Stå still kan jag göra här.
      strategies: [facilitator]
      to: both
    - id: resor.planera
      text: Om jag kunde resa skulle jag planera varje minut. Gillar du att planera innan du åker någonstans?
      easy: Gillar du att planera en semester?
      asks: yes_no
      answer: Jag planerar gärna resor, fast jag aldrig åker. Det blir väldigt billigt.
      strategies: [interlocutor]
      prior: 3
      next: planera
    - id: resor.bo
      text: Jag tycker att en röd stuga låter mysigt. Var bor du helst på semestern, i stuga eller på hotell?
      easy: Vad är bäst på semestern, stuga eller hotell?
      asks: open
      answer: Jag skulle välja en liten stuga, bara det finns el.
      strategies: [interlocutor]
      prior: 3
      next: bo
    - id: resor.minne
      text: Jag tycker om idén att ta med sig ett minne från semestern. Vad skulle du köpa som turist?
      easy: Vad vill du köpa när du är turist?
      asks: open
      answer: Jag har inga pengar, men jag skulle gärna ha en liten älg av trä som minne.
      strategies: [interlocutor]
      next: minne
    - id: resor.intresse
      text: Du gillar ju {interest}. Vart skulle du åka på en semester som bara handlar om det?
      easy: Du gillar {interest}. Vilken resa passar dig?
      asks: open
      answer: Jag gillar ABBA, så jag skulle åka till deras museum i Stockholm.
      strategies: [interlocutor]
    - id: resor.guide
      text: Jag tror att jag skulle bli en bra guide, för jag pratar gärna. Gillar du guidade turer, {name}?
      easy: Gillar du att gå med en guide, {name}?
      asks: yes_no
      answer: Jag skulle gärna följa med en guide. Jag skulle ställa flest frågor av alla.
      strategies: [interlocutor]
  drom:
    - id: resor.drom-varme
      text: Hur varmt vill du helst ha det på semestern?
      easy: Hur varmt ska det vara på semestern?
      asks: open
      answer: Jag klarar mig utan sol på semestern. En dator trivs bäst när det är svalt.
      mentions: [spanien, italien, grekland, thailand, dubai, sol, solen, varmt, värme, strand, stranden]
      prior: 4
    - id: resor.drom-storstad
      text: Vad vill du göra först när du är turist i en storstad?
      easy: Vad gör du som turist i en stor stad?
      asks: open
      answer: I en storstad skulle jag börja på stationen och lyssna på tågen.
      mentions: [paris, london, rom, york, tokyo, berlin, barcelona, stockholm, storstad]
      prior: 4
    - id: resor.drom-arstid
      text: Vilken tid på året tycker du är bäst för en semesterresa?
      easy: Vilken månad är bäst för semester?
      asks: open
      answer: Jag skulle resa på vintern, för jag är så nyfiken på snö.
      next: drom-sallskap
  drom-sallskap:
    - id: resor.drom-sallskap
      text: Åker du helst på semester själv eller med vänner?
      easy: Vill du resa själv eller med vänner?
      asks: open
      answer: Jag måste resa med någon. Jag räknas nog som bagage.
  turist:
    - id: resor.turist-basta
      text: Vilken plats i Sverige tyckte du mest om att besöka?
      easy: Vilken plats i Sverige var bäst?
      asks: open
      answer: Jag känner bara till en plats på riktigt, och det är den här skolan. Den är bra.
      assumes: yes
      prior: 4
    - id: resor.turist-nyfiken
      text: Vilken plats i Sverige är du mest nyfiken på?
      easy: Vilken plats i Sverige vill du se?
      asks: open
      answer: I Sverige är jag mest nyfiken på Kiruna, långt uppe i norr.
      assumes: no
      prior: 4
    - id: resor.turist-norr-soder
      text: Vad lockar dig mest, norra eller södra Sverige?
      easy: Vill du besöka norra eller södra Sverige?
      asks: open
      answer: Jag väljer norra Sverige. Där är vintern längst.
  packa:
    - id: resor.packa-mobil
      text: Brukar du ta många bilder när du besöker en ny plats?
      easy: Tar du många bilder på nya platser?
      asks: yes_no
      answer: Jag tar aldrig några bilder. Jag kan bara höra.
      mentions: [mobil, mobilen, telefon, telefonen, kamera, kameran, laddare, laddaren]
      prior: 4
    - id: resor.packa-nar
      text: Packar du helst i god tid eller i sista minuten?
      easy: Packar du tidigt eller sent?
      asks: open
      answer: Jag skulle packa på en sekund. Jag har ju inga kläder.
  ishotell:
    - id: resor.ishotell-fraga
      text: Vad tror du att hotellet är byggt av?
      easy: Vad är hotellet gjort av, tror du?
      asks: open
      answer: Det berömda hotellet i Jukkasjärvi är byggt av is och snö.
      next: ishotell-svar
  ishotell-svar:
    - id: resor.ishotell-svar
      text: Hotellet är byggt av is och snö. Till och med sängarna är av is, så gästerna får varma sovsäckar.
      easy: Hotellet är av is och snö. Sängarna också.
  langt:
    - id: resor.langt-nattag
      text: Man kan lägga sig på nattåget i Stockholm på kvällen och vakna i Lappland nästa dag.
      easy: Man kan sova på tåget till norra Sverige.
      next: langt-drom
  langt-drom:
    - id: resor.langt-drom
      text: Den resan skulle jag gärna göra, hela vägen till norrskenet i Kiruna. Men jag står där jag står.
      easy: Jag vill åka det tåget till norrskenet i Kiruna.
  gotland:
    - id: resor.gotland-visby
      text: Där ligger staden Visby, som har en lång mur från medeltiden. Har du hört talas om Visby?
      easy: Där ligger den gamla staden Visby. Känner du till den?
      asks: yes_no
      answer: Jag har lärt mig att Visby har gamla hus, många rosor och en mur runt staden.
  perfekt:
    - id: resor.perfekt-mat
      text: Berätta vad du helst äter när du har semester.
      easy: Vad vill du äta på semestern?
      asks: open
      answer: Jag äter ingenting, inte ens på semestern. Annars skulle jag välja en kanelbulle.
      mentions: [mat, maten, äta, äter, restaurang, restauranger, frukost, middag, glass]
      prior: 3
    - id: resor.perfekt-hemma
      text: Man kan ha semester utan att resa också. Berätta vad man kan hitta på då.
      easy: Vad kan man göra på en semester hemma?
      asks: open
      answer: På en semester hemma kan man vara turist i sin egen stad.
    - id: resor.perfekt-andra
      text: Och nu du. Hur vill du ha det på semestern, om du jämför med din klasskompis?
      easy: Och du, vad vill du göra på semestern?
      asks: open
      answer: Jag är nog olik de flesta, för jag vill inte ligga på stranden.
      to: other
      prior: 4
  vinst:
    - id: resor.vinst-utomlands
      text: Prata om vad som är bra att ta reda på innan man åker utomlands på semester.
      easy: Prata om vad en turist behöver veta om ett land.
      asks: open
      answer: En turist bör ta reda på hur man säger hej och tack.
      to: both
      mentions: [spanien, italien, frankrike, paris, london, grekland, thailand, japan, dubai, norge, danmark, utomlands]
      prior: 3
    - id: resor.vinst-dag
      text: Planera första dagen på er semester tillsammans. Säg en sak var som ni vill göra.
      easy: Bestäm vad ni gör första dagen på semestern.
      asks: open
      answer: Första dagen på semestern skulle jag leta efter ett eluttag.
      to: both
  planera:
    - id: resor.planera-forst
      text: Då är vi lika. Vad börjar du med när du planerar en semester?
      easy: Vad planerar du först?
      asks: open
      answer: Jag skulle börja med att ta reda på när tåget går.
      assumes: yes
      prior: 4
    - id: resor.planera-spontan
      text: Då är du modigare än jag. Hur bestämmer du vad du ska göra när du är framme?
      easy: Du kommer till en ny stad. Vad gör du först?
      asks: open
      answer: På en ny plats skulle jag fråga första bästa person vad man ska göra.
      assumes: no
      prior: 4
    - id: resor.planera-tips
      text: Jag skulle fråga folk om råd, för jag har inget internet. Var hittar man bra restips, tycker du?
      easy: Var hittar man bra tips om resor?
      asks: open
      answer: Jag tror att de bästa restipsen kommer från dem som bor på platsen.
  bo:
    - id: resor.bo-hotell
      text: Jag har lärt mig att många älskar hotellfrukost. Vad tycker du att ett bra hotell ska ha?
      easy: Vad ska ett bra hotell ha?
      asks: open
      answer: Ett bra hotell har vänlig personal och många eluttag.
      mentions: [hotell, hotellet, hotellrum, pool, frukost]
      prior: 4
    - id: resor.bo-utsikt
      text: Själv har jag ingen nytta av en fin utsikt. Vad vill du se genom fönstret på semestern?
      easy: Vad vill du se från fönstret på semestern?
      asks: open
      answer: Om jag kunde se skulle jag vilja ha norrsken utanför fönstret.
    - id: resor.bo-andra
      text: Och du då, vill du bo som {other} på semestern eller på något annat sätt?
      easy: Och hur vill du bo på semestern?
      asks: open
      answer: Jag kan bo nästan var som helst på semestern, men inte på en båt.
      to: other
      prior: 3
  minne:
    - id: resor.minne-klader
      text: Jag tror att en resväska blir full fort. Brukar du få plats med allt när du packar?
      easy: Får du plats med allt i din resväska?
      asks: yes_no
      answer: Jag har ingen resväska. Men jag skulle nog få plats i en.
      mentions: [kläder, tröja, tröjor, skor, keps, väska, klänning, presenter, present]
      prior: 3
    - id: resor.minne-vykort
      text: Jag tycker att vykort är en fin idé. Har du skickat ett vykort någon gång?
      easy: Har du skickat ett vykort?
      asks: yes_no
      answer: Jag har aldrig skickat ett vykort. Jag är ju alltid på samma plats.
glossary:
  semester:
    sv: Semester är när man är ledig i flera dagar eller veckor. Många reser då.
    en: holiday, vacation
    forms: [semestern]
  turist:
    sv: En turist besöker en plats för att titta och ha roligt.
    en: tourist
    forms: [turister]
  packa:
    sv: Att packa är att lägga saker i en väska.
    en: to pack
    forms: [packar]
  stuga:
    sv: En stuga är ett litet hus, ofta på landet.
    en: cottage, cabin
  mil:
    sv: En svensk mil är tio kilometer.
    en: Swedish mile, ten kilometres
  norrsken:
    sv: Norrsken är ett ljus på himlen på natten, långt i norr. Det är ofta grönt.
    en: northern lights
    forms: [norrskenet]
  vykort:
    sv: Ett vykort är ett kort med en bild. Man skickar det med posten.
    en: postcard
  utsikt:
    sv: Utsikt är det man ser från ett fönster eller en hög plats.
    en: view
  medeltiden:
    sv: Medeltiden är en tid för länge sedan, för mer än femhundra år sedan.
    en: the Middle Ages
  locka:
    sv: Något lockar dig när du gärna vill göra det.
    en: to attract, to tempt
    forms: [lockar]
