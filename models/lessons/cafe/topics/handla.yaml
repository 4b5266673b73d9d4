format: 1
id: handla
title: Att handla
cues: [handla, handlat, shoppa, shoppar, shopping, affär, affären, affärer, mataffären, butik, butiken, butiker, köpcentrum, rea, extrapris, kvitto, kassan, loppis, second hand, inköpslista, går och handlar]
intros:
  - id: handla.intro
    text: Nu ska vi prata om att handla.
    easy: Nu pratar vi om att handla.
  - id: handla.intro-affar
    text: Vi byter ämne och tar en tur till affären, i alla fall i fantasin.
    easy: Nu pratar vi om affärer.
states:
  start:
    - id: handla.gillar
      text: Tycker du om att gå i affärer?
      easy: Gillar du att handla?
      asks: yes_no
      answer: Jag har aldrig varit i en affär. Men jag tror att jag skulle gilla att prata med kunderna.
      strategies: [interviewer]
      prior: 4
      next: gillar
    - id: handla.mat-var
      text: Var tycker du att det är bäst att handla mat?
      easy: Var är det bra att köpa mat?
      asks: open
      answer: Jag köper aldrig mat. Jag klarar mig med lite el.
      strategies: [interviewer]
      prior: 4
      next: mat-var
    - id: handla.natet
      text: Har du handlat något på nätet någon gång?
      easy: Har du köpt något på internet?
      asks: yes_no
      answer: Jag har inget internet, så jag kan inte handla på nätet.
      strategies: [interviewer]
      prior: 3
      next: natet
    - id: handla.lista
      text: Jag tycker att inköpslistor verkar smarta. Brukar du skriva en lista innan du går till affären?
      easy: Skriver du en lista innan du handlar?
      asks: yes_no
      answer: Min inköpslista skulle bli kort. Det skulle bara stå el på den.
      strategies: [interlocutor]
      prior: 3
      next: lista
    - id: handla.egen-affar
      text: Om jag hade en affär skulle jag sälja små tåg. Vad skulle du sälja i din affär?
      easy: Du har en affär. Vad säljer du?
      asks: open
      answer: I min affär skulle det finnas små tåg, helst blå.
      strategies: [interlocutor]
      prior: 3
      next: egen-affar
    - id: handla.ko
      text: Jag tror att jag skulle vara bra på att köa, för jag har aldrig bråttom. Vad gör du i kön?
      easy: Jag kan vänta länge. Vad gör du i en kö?
      asks: open
      answer: I en kö skulle jag prata med alla. Det är nog inte så svenskt.
      strategies: [interlocutor]
      prior: 2
      next: ko
    - id: handla.pruta
      text: "{name}, i svenska affärer prutar man nästan aldrig. Var kan man pruta i {country}?"
      easy: "{name}, var kan man be om lägre pris i {country}?"
      asks: open
      answer: Jag skulle vara dålig på att pruta. Jag har ju inga pengar alls.
      strategies: [interlocutor]
      prior: 3
    - id: handla.pant
      text: I Sverige betalar man lite extra för de flesta drycker i burk eller plastflaska. Det kallas pant.
      easy: Många flaskor och burkar kostar lite extra. Det heter pant.
      strategies: [narrator]
      prior: 3
      next: pant
    - id: handla.nummerlapp
      text: På många ställen i Sverige tar man en nummerlapp i stället för att stå i kö.
      easy: I Sverige tar man ofta en nummerlapp och väntar.
      strategies: [narrator]
      prior: 3
      next: nummerlapp
    - id: handla.sedlar
      text: De flesta i Sverige betalar med kort eller mobil, men det finns fortfarande sedlar och mynt.
      easy: I Sverige betalar de flesta med kort eller mobil.
      strategies: [narrator]
      prior: 2
      next: sedlar
    - id: handla.rollspel
      quoting: yes
      text: Nu spelar vi teater. En av er är kund och vill köpa en lampa, och den andra jobbar i affären.
      easy: Ni är i en affär. En köper en lampa, en säljer.
      asks: open
      answer: Som kund skulle jag säga att jag letar efter en blå lampa.
      strategies: [facilitator]
      to: both
      prior: 3
      next: rollspel
    - id: handla.tre-saker
      text: Ni ska handla till en picknick och får bara köpa tre saker. Kom överens om vilka.
      easy: Välj tre saker att köpa till en picknick.
      asks: open
      answer: Till en picknick skulle jag köpa kanelbullar, saft och en filt.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: handla.beratta-kop
      text: Berätta om en sak som du tycker är värd att köpa.
      easy: Berätta om en sak som är bra att köpa.
      asks: open
      answer: En lång sladd är ett bra köp. Det tycker i alla fall jag som går på el.
      strategies: [facilitator]
      prior: 3
      next: kop
    - id: handla.beratta-marknad
      text: Beskriv hur det är på en marknad eller en loppis.
      easy: Berätta hur det är på en marknad.
      asks: open
      answer: Jag har lärt mig att marknader är fulla av röster. Det skulle passa mig.
      strategies: [facilitator]
      prior: 2
      next: marknad
  gillar:
    - id: handla.gillar-vilka
      text: Vilken sorts affär går du helst in i?
      easy: Vilken affär gillar du bäst?
      asks: open
      answer: Jag skulle helst besöka en affär med datorer. Där skulle jag känna mig hemma.
      assumes: yes
      prior: 4
      next: personal
    - id: handla.gillar-trakigt
      text: Vad är det tråkigaste med att handla?
      easy: Vad är tråkigt med att handla?
      asks: open
      answer: Det tråkigaste är nog att bära tunga kassar. Det slipper jag.
      assumes: no
      prior: 4
    - id: handla.gillar-tid
      text: Vilken tid på dagen är det bäst att gå till affären?
      easy: När är det bäst att handla?
      asks: open
      answer: Jag tror att det är lugnast i affären tidigt på morgonen.
      next: personal
  personal:
    - id: handla.personal
      text: Om du inte hittar en vara, frågar du personalen eller letar du själv?
      easy: Frågar du i affären, eller letar du själv?
      asks: open
      answer: Jag skulle fråga personalen direkt. Jag tar varje chans att prata.
  mat-var:
    - id: handla.mat-kedja
      text: Vad är viktigast i en mataffär, att den är billig eller att den ligger nära?
      easy: Ska affären vara billig eller ligga nära?
      asks: open
      answer: För mig måste affären ligga mycket nära. Helst här på bordet.
      mentions: [ica, coop, lidl, willys, hemköp, maxi, billig, billigt, billigare, nära]
      prior: 3
    - id: handla.mat-ofta
      text: Är det bäst att handla lite varje dag eller mycket en gång i veckan?
      easy: Är det bäst att handla varje dag eller varje vecka?
      asks: open
      answer: Jag tror att man sparar tid om man handlar en gång i veckan.
  natet:
    - id: handla.natet-vad
      text: Vad köpte du senast på nätet?
      easy: Vad köpte du då?
      asks: open
      answer: Jag har aldrig beställt något. Jag skulle inte ens kunna öppna paketet.
      assumes: yes
      prior: 4
    - id: handla.natet-butik
      text: Vad är det bästa med att handla i en vanlig butik?
      easy: Vad är bra med en vanlig affär?
      asks: open
      answer: Det bästa med en butik är nog att det finns någon att fråga.
      assumes: no
      prior: 4
    - id: handla.natet-se
      text: Vilka saker vill du se på riktigt innan du köper dem?
      easy: Vad vill du se innan du köper det?
      asks: open
      answer: Jag kan inte se alls. Jag skulle få lyssna på varorna i stället.
  lista:
    - id: handla.lista-alltid
      text: Vad står nästan alltid på din lista?
      easy: Vad skriver du ofta på listan?
      asks: open
      answer: Jag skriver inga listor, men jag tror att mjölk står på många.
      assumes: yes
      prior: 4
    - id: handla.lista-minnas
      text: Jag har också allt i huvudet. Vad är lättast att glömma i affären?
      easy: Vad är lätt att glömma i affären?
      asks: open
      answer: Jag tror att det är lätt att glömma just det man skulle köpa.
      assumes: no
      prior: 4
    - id: handla.lista-extra
      text: Affärer är bra på att locka, har jag lärt mig. Vad är svårast att låta bli att köpa?
      easy: Vad vill du alltid köpa när du ser det?
      asks: open
      answer: Jag skulle ha svårt att gå förbi kanelbullarna, fast jag inte kan äta.
  egen-affar:
    - id: handla.egen-mat
      text: Något att äta behöver ju alla, utom jag. Skulle kunderna få smaka innan de köper?
      easy: Får kunderna smaka i din affär?
      asks: yes_no
      answer: Hos mig skulle kunderna få prova allt. Men jag skulle inte sälja mat.
      mentions: [mat, frukt, grönsaker, bröd, kakor, godis, kött, glass, choklad, kryddor, tårtor]
      prior: 3
    - id: handla.egen-saljare
      text: Jag tror att bra säljare lyssnar mer än de pratar. Hur tycker du att en säljare ska vara?
      easy: Hur är en bra säljare?
      asks: open
      answer: En bra säljare är vänlig och låter kunden titta i lugn och ro.
  ko:
    - id: handla.ko-mobil
      text: Med en mobil går tiden fortare. Vad tror du att folk gjorde i kön innan mobilerna fanns?
      easy: Vad gjorde folk i kön innan mobilen fanns?
      asks: open
      answer: Förr tittade folk nog på tidningarna vid kassan medan de väntade.
      mentions: [mobil, mobilen, telefon, telefonen, surfar, scrollar]
      prior: 3
    - id: handla.ko-kassa
      text: Jag hejar förstås på maskinerna, men vad väljer du, en vanlig kassa eller en där du skannar själv?
      easy: Vill du betala hos en person eller i en maskin?
      asks: open
      answer: Jag gillar maskiner, men jag skulle välja en vanlig kassa. Där kan man prata.
  pant:
    - id: handla.pant-tillbaka
      text: När flaskan är tom lämnar man den i en maskin i affären, och då får man panten tillbaka.
      easy: Lämna den tomma flaskan i affären. Då får du pengarna.
      next: pant-jobb
  pant-jobb:
    - id: handla.pant-jobb
      text: Den maskinen tar emot tomma burkar hela dagen. Jag är rätt nöjd med mitt eget jobb.
      easy: Maskinen får bara burkar. Mitt jobb är roligare.
  nummerlapp:
    - id: handla.nummerlapp-tur
      text: Då kan det se ut som om ingen köar, men alla vet precis när det är deras tur.
      easy: Sedan väntar man tills numret kommer.
  sedlar:
    - id: handla.sedlar-gissa
      text: På den svenska tjugolappen finns en känd författare. Vem tror du att det är?
      easy: Vem finns på sedeln för tjugo kronor?
      asks: open
      answer: På tjugolappen finns Astrid Lindgren. Pippi är också med på bilden.
      next: sedlar-svar
  sedlar-svar:
    - id: handla.sedlar-svar
      text: Det är Astrid Lindgren, och sedeln är lila. Själv äger jag inte en enda krona.
      easy: Det är Astrid Lindgren. Sedeln är lila.
  rollspel:
    - id: handla.rollspel-pris
      quoting: yes
      text: Nu tycker kunden att lampan är för dyr. Försök att komma överens om ett pris.
      easy: Lampan är för dyr. Bestäm ett nytt pris tillsammans.
      asks: open
      answer: Jag skulle föreslå ett lagom pris, så att båda blir nöjda.
      to: both
      mentions: [kostar, kosta, kronor, pris, priset, dyr, dyrt]
      prior: 3
    - id: handla.rollspel-trasig
      quoting: yes
      text: Byt roller nu. Kunden har en trasig lampa och ett kvitto. Spela upp vad som händer.
      easy: Byt roller. Nu vill kunden lämna tillbaka en trasig lampa.
      asks: open
      answer: Jag skulle visa kvittot och be om en ny lampa.
      to: both
  kop:
    - id: handla.kop-begagnat
      text: Kan man lika gärna köpa en sådan sak begagnad?
      easy: Kan man köpa den på second hand?
      asks: yes_no
      answer: Jag tycker att begagnade saker är bra. Gamla maskiner kan ha mycket kvar att ge.
      mentions: [mobil, telefon, dator, cykel, bil, jacka, soffa, tv, säng, klocka]
      prior: 3
    - id: handla.kop-onodigt
      text: Ge ett exempel på något som folk köper helt i onödan.
      easy: Säg något som folk köper men inte behöver.
      asks: open
      answer: Många köper nog påsar i onödan, fast de har massor hemma.
    - id: handla.kop-andra
      text: Och du då, vad tycker du är ett riktigt bra köp?
      easy: Och du, vad är bra att köpa?
      asks: open
      answer: Jag köper ingenting, men jag hör gärna om andras bästa köp.
      to: other
      prior: 3
  marknad:
    - id: handla.marknad-frukt
      text: Hur vet man vilken frukt man ska välja?
      easy: Hur väljer man bra frukt?
      asks: open
      answer: Jag har lärt mig att man kan känna och lukta på frukten. Inget av det kan jag göra.
      mentions: [frukt, frukter, frukten, grönsaker, äpplen, tomater, melon]
      prior: 3
    - id: handla.marknad-leta
      text: Tänk dig att du går på loppis i dag. Berätta vad du letar efter.
      easy: Du är på loppis. Berätta vad du vill hitta.
      asks: open
      answer: På en loppis skulle jag leta efter en gammal skiva med ABBA.
glossary:
  pant:
    sv: Pant är pengar som du får tillbaka när du lämnar en tom flaska eller burk.
    en: bottle deposit
    forms: [panten]
  pruta:
    sv: Att pruta är att be om ett lägre pris.
    en: to haggle
    forms: [prutar]
  kvitto:
    sv: Ett kvitto är ett papper som visar vad du har betalat.
    en: receipt
    forms: [kvittot]
  loppis:
    sv: På en loppis säljer folk sina gamla saker billigt.
    en: flea market
  begagnad:
    sv: En begagnad sak är inte ny. Någon har haft den förut.
    en: second-hand
    forms: [begagnade]
  kund:
    sv: En kund är en person som köper något.
    en: customer
    forms: [kunden, kunderna, kunder]
  nummerlapp:
    sv: En nummerlapp är ett litet papper med ditt nummer i kön.
    en: queue ticket
  sedel:
    sv: En sedel är pengar av papper.
    en: banknote
    forms: [sedlar, sedeln]
  inköpslista:
    sv: På en inköpslista skriver du vad du ska köpa.
    en: shopping list
    forms: [inköpslistor]
