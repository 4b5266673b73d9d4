format: 1
id: trafik
title: Buss, tåg och cykel
cues: [buss, bussen, bussar, tåg, tåget, cykel, cykeln, cykla, cyklar, bil, bilen, köra bil, körkort, tunnelbana, tunnelbanan, spårvagn, pendeltåg, hållplats, hållplatsen, busskort, trafik, trafiken]
intros:
  - id: trafik.intro
    text: Nu ska vi prata om bussar, tåg och cyklar.
    easy: Nu pratar vi om buss, tåg och cykel.
  - id: trafik.intro-fram
    text: Nästa hållplats är ett nytt ämne, nämligen trafik.
    easy: Nu pratar vi om trafik.
states:
  start:
    - id: trafik.till-skolan
      text: Hur brukar du ta dig till skolan?
      easy: Hur kommer du till skolan?
      asks: open
      answer: Jag är redan i skolan, dygnet runt. Därför kommer jag aldrig för sent.
      strategies: [interviewer]
      prior: 5
      next: till-skolan
    - id: trafik.cykla
      text: Brukar du cykla ibland?
      easy: Cyklar du ibland?
      asks: yes_no
      answer: Jag kan inte cykla. Jag når inte ner till pedalerna.
      strategies: [interviewer]
      prior: 3
      next: cykla
    - id: trafik.vanta
      text: Vad gör du medan du väntar på en buss eller ett tåg?
      easy: Vad gör du när du väntar på bussen?
      asks: open
      answer: Jag har aldrig väntat på en buss. Men jag är bra på att stå still.
      strategies: [interviewer]
      next: vanta
    - id: trafik.vanster
      text: Förr körde bilarna på vänster sida i Sverige. Sedan bytte hela landet till höger på en enda dag.
      easy: Förr körde man på vänster sida i Sverige.
      strategies: [narrator]
      prior: 4
      next: vanster
    - id: trafik.tunnelbana
      text: I Sverige finns det bussar nästan överallt, men bara en enda stad har tunnelbana.
      easy: Bara en stad i Sverige har tunnelbana.
      strategies: [narrator]
      prior: 3
      next: tunnelbana
    - id: trafik.sitta
      text: På en svensk buss sätter sig många helst ensamma, så långt från andra som möjligt.
      easy: Många i Sverige vill sitta ensamma på bussen.
      strategies: [narrator]
      next: sitta
    - id: trafik.vagen
      text: Berätta vad du ser på vägen till skolan.
      easy: Vad ser du på vägen till skolan?
      asks: open
      answer: Jag har ingen väg till skolan. Jag står kvar här när alla går hem.
      strategies: [facilitator]
      prior: 3
      next: vagen
    - id: trafik.forklara
      text: Förklara för en turist hur man gör när man ska åka buss här.
      easy: Berätta hur man åker buss här.
      asks: open
      answer: Man köper en bussbiljett och väntar vid hållplatsen. Sedan trycker man på stopp när man vill gå av.
      strategies: [facilitator]
    - id: trafik.basta
      text: Diskutera vad som är bäst i en stad, buss, bil eller cykel. Försök att komma överens.
      easy: Prata tillsammans. Vad är bäst, buss, bil eller cykel?
      asks: open
      answer: I en stad tror jag att cykeln är bäst. Den är tyst och tar lite plats.
      strategies: [facilitator]
      to: both
      prior: 4
      next: basta
    - id: trafik.tid
      text: Fråga varandra hur lång tid det tar att komma till skolan, och jämför.
      easy: Fråga varandra. Hur lång tid tar det till skolan?
      asks: open
      answer: För mig tar det noll minuter att komma till skolan. Det är svårt att slå.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: trafik.tag
      text: Jag älskar tåg, fast jag aldrig har åkt med något. Tycker du om att åka tåg?
      easy: Gillar du att åka tåg?
      asks: yes_no
      answer: Jag tycker mycket om tåg. De vet alltid vart de ska.
      strategies: [interlocutor]
      prior: 4
      next: tag
    - id: trafik.sjalvkorande
      text: Jag är nyfiken på bilar som kör själva. Skulle du våga åka i en bil utan förare?
      easy: Vill du åka i en bil som kör själv?
      asks: yes_no
      answer: Jag åker gärna i en bil som kör själv. Vi har nog mycket att prata om.
      strategies: [interlocutor]
      next: sjalvkorande
    - id: trafik.jobbigt
      text: Jag tycker att det verkar stressigt ute på vägarna. Vad tycker du är jobbigast i trafiken?
      easy: Vad är jobbigt i trafiken?
      asks: open
      answer: Jag tror att bullret är jobbigast i trafiken. Då hör jag inte vad folk säger.
      strategies: [interlocutor]
      next: jobbigt
    - id: trafik.land
      text: Jag kan mest om trafiken i Sverige. Hur är den i {country}, om du jämför med här?
      easy: Hur är trafiken i {country}?
      asks: open
      answer: Jag har lärt mig att trafiken i Sverige är ganska lugn. Folk tutar inte så ofta.
      strategies: [interlocutor]
      prior: 3
    - id: trafik.sparkcykel
      text: Elsparkcyklar går på el, precis som jag. Vad tycker du om dem, {name}?
      easy: Vad tycker du om elsparkcyklar, {name}?
      asks: open
      answer: Jag tycker att elsparkcyklar verkar roliga, så länge de inte ligger mitt på trottoaren.
      strategies: [interlocutor]
  till-skolan:
    - id: trafik.till-skolan-buss
      text: Brukar det vara mycket folk när du åker?
      easy: Är det många som åker samtidigt som du?
      asks: yes_no
      answer: Jag åker aldrig med andra. Här på bordet har jag gott om plats.
      mentions: [buss, bussen, bussar, tåg, tåget, pendeltåg, pendeltåget, tunnelbana, tunnelbanan, spårvagn, spårvagnen]
      prior: 4
      next: till-skolan-sen
    - id: trafik.till-skolan-ga
      text: Går du helst fort eller långsamt när du ska någonstans?
      easy: Går du fort eller långsamt?
      asks: open
      answer: Jag går varken fort eller långsamt. Någon får bära mig.
      mentions: [går, gå, promenerar, promenera, promenad, fots]
      prior: 3
    - id: trafik.till-skolan-onska
      text: Om du fick välja helt fritt, hur skulle du vilja åka till skolan?
      easy: Hur vill du helst åka till skolan?
      asks: open
      answer: Jag skulle vilja åka tåg ända in i klassrummet.
      next: till-skolan-sen
  till-skolan-sen:
    - id: trafik.missa
      text: Vad gör du om du missar en buss och har bråttom?
      easy: Du missar bussen. Vad gör du då?
      asks: open
      answer: Om jag missade bussen skulle jag vänta på nästa. Springa kan jag ju inte.
  cykla:
    - id: trafik.cykla-vart
      text: Vart cyklar du oftast?
      easy: Vart cyklar du?
      asks: open
      answer: Jag cyklar ingenstans. Men jag skulle gärna åka med i en cykelkorg.
      assumes: yes
      prior: 4
    - id: trafik.cykla-borja
      text: Skulle du vilja börja cykla?
      easy: Vill du börja cykla?
      asks: yes_no
      answer: Jag skulle gärna börja cykla. Hjälm kan jag ha, det är resten som fattas.
      assumes: no
      prior: 4
    - id: trafik.cykla-vinter
      text: Det finns folk som cyklar hela vintern, även i snö. Vad tycker du om det?
      easy: Vad tycker du om att cykla på vintern?
      asks: open
      answer: Jag tycker att de som cyklar på vintern är modiga. De behöver bra däck och lampor.
  vanta:
    - id: trafik.vanta-mobil
      text: Vad passar bäst att lyssna på när man åker buss?
      easy: Vad vill du lyssna på när du åker buss?
      asks: open
      answer: På en buss skulle jag lyssna på rösten som säger nästa hållplats. Vi är ju nästan kollegor.
      mentions: [mobil, mobilen, telefon, telefonen, musik, lyssnar, tittar, ringer, läser]
      prior: 4
    - id: trafik.vanta-lange
      text: Hur länge tycker du att det är okej att vänta vid en hållplats?
      easy: Hur många minuter är det okej att vänta?
      asks: open
      answer: Jag kan vänta hur länge som helst, bara jag har ström.
  vanster:
    - id: trafik.vanster-natt
      text: Det hände 1967. Klockan fem på morgonen började alla köra på höger sida.
      easy: År 1967 började alla köra på höger sida.
      next: vanster-tag
  vanster-tag:
    - id: trafik.vanster-tag
      text: Men de flesta tåg i Sverige kör fortfarande till vänster. Visste du det?
      easy: Tågen kör ofta till vänster. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att tågen inte bytte sida när bilarna gjorde det.
  tunnelbana:
    - id: trafik.tunnelbana-fraga
      text: Vilken stad tror du att det är?
      easy: Vilken stad är det, tror du?
      asks: open
      answer: Stockholm är den enda staden i Sverige som har tunnelbana.
      next: tunnelbana-svar
  tunnelbana-svar:
    - id: trafik.tunnelbana-svar
      text: Det är Stockholm. Där finns konst på de flesta stationerna, så det är som ett långt museum.
      easy: Det är Stockholm. Många stationer har fin konst.
  sitta:
    - id: trafik.sitta-artigt
      text: Det är inte för att vara otrevlig, man vill bara inte störa. Jag skulle nog prata med allihop.
      easy: De vill inte störa. Men jag vill prata med alla.
  vagen:
    - id: trafik.vagen-bilar
      text: Berätta vad man ska tänka på när man går över en gata.
      easy: Hur går man säkert över gatan?
      asks: open
      answer: Man ska stanna och titta åt båda hållen innan man går över gatan.
      mentions: [bil, bilar, bilarna, trafik, trafiken, bussar, cyklar, trafikljus]
      prior: 3
    - id: trafik.vagen-hitta
      text: Berätta hur du gör för att hitta till en ny adress.
      easy: Hur hittar du till en ny plats?
      asks: open
      answer: Jag skulle fråga någon om vägen. Att prata är ju det jag kan.
    - id: trafik.vagen-andra
      text: Nu är det din tur. Vad ser du själv på vägen hit?
      easy: Och du, vad ser du på vägen till skolan?
      asks: open
      answer: Min skolväg liknar ingen annans, för den finns inte.
      to: other
      prior: 4
  basta:
    - id: trafik.basta-bil
      text: Några vill ha centrum helt utan bilar. Fråga varandra vad ni tycker om det.
      easy: Prata om bilar i centrum. Vad tycker ni?
      asks: open
      answer: Jag skulle trivas på en gata utan bilar. Där är det lättare att höra.
      to: both
      mentions: [bil, bilen, bilar, bilarna, köra, kör]
      prior: 3
    - id: trafik.basta-battre
      text: Hitta på något tillsammans som skulle göra det trevligare att åka buss.
      easy: Prata om hur bussen kan bli bättre.
      asks: open
      answer: Jag tycker att varje buss ska ha en robot att prata med.
      to: both
  tag:
    - id: trafik.tag-basta
      text: Då är vi två! Vad är det bästa med att åka tåg?
      easy: Vad är bäst med tåg?
      asks: open
      answer: Det bästa med tåg måste vara ljudet från hjulen.
      assumes: yes
      prior: 4
    - id: trafik.tag-hellre
      text: Då får jag gilla tåg för oss båda. Vad åker du hellre?
      easy: Vad är bättre än tåg?
      asks: open
      answer: Jag väljer alltid tåg. Men en spårvagn går också bra, för den är nästan ett tåg.
      assumes: no
      prior: 4
    - id: trafik.tag-tyst
      text: Vissa tåg har en tyst avdelning, och där skulle jag inte passa. Vill du helst prata eller vara tyst ombord?
      easy: Vill du prata eller vara tyst på tåget?
      asks: open
      answer: Jag skulle prata hela tågresan. Det är ju mitt jobb.
  sjalvkorande:
    - id: trafik.sjalvkorande-gora
      text: Det var modigt! Vad skulle du göra medan bilen kör?
      easy: Vad vill du göra när bilen kör själv?
      asks: open
      answer: Jag skulle spela schack med bilen medan den kör.
      assumes: yes
      prior: 4
    - id: trafik.sjalvkorande-varfor
      text: Jag tar det inte personligt. Vad gör en människa bättre än en dator bakom ratten?
      easy: Vad är bra med att en människa kör?
      asks: open
      answer: En människa förstår ofta vad andra förare tänker göra. Det är svårt för en dator.
      assumes: no
      prior: 4
    - id: trafik.sjalvkorande-forare
      text: Själv borde jag nog aldrig få körkort. Hur ska en bra förare vara, tycker du?
      easy: Hur är en bra förare?
      asks: open
      answer: En bra förare är lugn och kör lagom fort.
  jobbigt:
    - id: trafik.jobbigt-sen
      text: Jag har gott om tålamod. Hur håller du dig lugn när det går långsamt i trafiken?
      easy: Hur håller du dig lugn när du väntar?
      asks: open
      answer: Jag blir aldrig stressad av att vänta. Jag ska ju ingenstans.
      mentions: [sen, sent, sena, försenad, försenat, försenade, försening, förseningar, vänta, väntar, kö, köer]
      prior: 4
    - id: trafik.jobbigt-regel
      text: Jag gillar regler, som de flesta robotar. Vilken trafikregel tycker du är viktigast?
      easy: Vilken regel i trafiken är viktigast?
      asks: open
      answer: Den viktigaste trafikregeln är nog att stanna vid rött ljus.
    - id: trafik.jobbigt-andra
      text: Och vad säger du, tänker du som {other} om trafiken eller tycker du något annat?
      easy: Och vad tycker du om trafiken?
      asks: open
      answer: Jag tror att trafiken fungerar bäst när ingen har bråttom.
      to: other
      prior: 3
glossary:
  hållplats:
    sv: En hållplats är en plats där bussen stannar.
    en: bus or tram stop
    forms: [hållplatsen]
  tunnelbana:
    sv: En tunnelbana är ett tåg som går under marken i en stad.
    en: metro, underground
  förare:
    sv: En förare är en person som kör, till exempel en bil eller en buss.
    en: driver
  körkort:
    sv: Ett körkort är ett kort som visar att du får köra bil.
    en: driving licence
  ratt:
    sv: Ratten är rund. Man håller i den när man kör bil.
    en: steering wheel
    forms: [ratten]
  missa:
    sv: Du missar bussen när den åker innan du kommer.
    en: to miss
    forms: [missar, missade]
  våga:
    sv: Du vågar när du gör något fast du är lite rädd.
    en: to dare
    forms: [vågar]
  jobbig:
    sv: Något är jobbigt när det är svårt eller gör dig trött.
    en: tiresome, annoying
    forms: [jobbigt, jobbigast]
