format: 1
id: klader
title: Kläder och färger
cues: [kläder, kläderna, färg, färger, favoritfärg, tröja, tröjan, byxor, jeans, jacka, jackan, klänning, skjorta, kjol, skor, skorna, mössa, mode, plagg, klä sig, kostym]
intros:
  - id: klader.intro
    text: Nu pratar vi om kläder och färger.
  - id: klader.intro-saknar
    text: Nu vill jag prata om kläder och färger, fast jag själv inte har någon kropp att klä på.
    easy: Nu vill jag prata om kläder och färger.
states:
  start:
    - id: klader.favoritfarg
      text: Vilken färg tycker du mest om?
      easy: Vilken färg gillar du?
      asks: open
      answer: Min favoritfärg är blå. Jag har aldrig sett den, men ordet låter så lugnt.
      strategies: [interviewer]
      prior: 5
      next: farg
    - id: klader.mode
      text: Är du intresserad av mode?
      easy: Gillar du mode?
      asks: yes_no
      answer: Jag följer inte modet. Jag ser likadan ut varje dag.
      strategies: [interviewer]
      prior: 3
      next: mode
    - id: klader.sy
      text: Har du sytt något själv någon gång?
      easy: Har du sytt något?
      asks: yes_no
      answer: Jag kan varken sy eller sticka. Det går dåligt utan fingrar.
      strategies: [interviewer]
      prior: 2
      next: sy
    - id: klader.pa-dig
      text: Jag kan inte se, så du får vara mina ögon. Vad har du på dig i dag?
      easy: Jag kan inte se. Vilka kläder har du i dag?
      asks: open
      answer: Jag har inga kläder. Det är svårt att hitta något i min storlek.
      strategies: [interlocutor]
      prior: 4
      next: pa-dig
    - id: klader.mossa
      text: En mössa är nog det plagg som skulle passa mig bäst. Brukar du ha mössa på vintern?
      easy: En mössa passar mig. Har du mössa på vintern?
      asks: yes_no
      answer: Jag är alltid inne, så jag behöver ingen mössa. Men en blå vore fin.
      strategies: [interlocutor]
      prior: 3
      next: mossa
    - id: klader.glad-farg
      text: Jag har lärt mig att färger kan ge olika känslor. Vilken färg tycker du känns gladast?
      easy: Vilken färg är en glad färg för dig?
      asks: open
      answer: Jag tror att gult är gladast. Det är ju solens färg.
      strategies: [interlocutor]
      prior: 2
      next: glad-farg
    - id: klader.land-fest
      text: "{name}, jag är nyfiken på kläder i andra länder. Vad har man på sig på fest i {country}?"
      easy: "{name}, vilka kläder har man på fest i {country}?"
      asks: open
      answer: I Sverige har många klänning eller skjorta på fest. Jag kommer som jag är.
      strategies: [interlocutor]
      prior: 3
    - id: klader.skor-inne
      text: När det blir mörkt på hösten sätter många i Sverige en reflex på jackan.
      easy: På hösten har många en reflex på jackan.
      strategies: [narrator]
      prior: 3
      next: skor-inne
    - id: klader.lager
      text: När det är kallt klär sig många svenskar i flera tunna lager. Det kallas lager på lager.
      easy: Många tunna tröjor är bra när det är kallt.
      strategies: [narrator]
      prior: 3
      next: lager
    - id: klader.folkdrakt
      text: Många platser i Sverige har en egen folkdräkt, alltså festkläder i gammal stil med speciella färger.
      easy: En folkdräkt är fina kläder i gammal stil.
      strategies: [narrator]
      prior: 2
      next: folkdrakt
    - id: klader.gissa
      text: Turas om att tänka på ett plagg och beskriva det, så får den andra gissa.
      easy: En berättar om kläder. Den andra gissar vilka.
      asks: open
      answer: Jag tänker på något varmt som man har på händerna. Det är vantar.
      strategies: [facilitator]
      to: both
      prior: 3
      next: gissa
    - id: klader.samma-farg
      text: Titta på varandras kläder och försök hitta en färg som ni båda har på er.
      easy: Hitta en färg som ni båda har på er.
      asks: open
      answer: Jag kan inte se några färger, så jag litar på er.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: klader.beratta-plagg
      text: Berätta om ett plagg som du trivs extra bra i.
      easy: Berätta om kläder som du gillar.
      asks: open
      answer: Jag har inget favoritplagg, men en halsduk verkar mysig.
      strategies: [facilitator]
      prior: 4
      next: plagg
    - id: klader.beratta-fin
      text: Beskriv vad man ska ha på sig när man vill vara riktigt fin.
      easy: Berätta vad som är fina kläder för dig.
      asks: open
      answer: Jag tror att jag skulle bli fin i en liten hatt.
      strategies: [facilitator]
      prior: 2
      next: fin
  farg:
    - id: klader.farg-bla
      text: Tycker du bäst om ljusblått eller mörkblått?
      easy: Gillar du ljusblått eller mörkblått?
      asks: open
      answer: Jag gillar allt som är blått, både ljust och mörkt.
      mentions: [blå, blått, blåa]
      prior: 4
    - id: klader.farg-svart
      text: Vilken färg passar bäst ihop med svart?
      easy: Vilken färg är fin med svart?
      asks: open
      answer: Jag har lärt mig att nästan alla färger passar ihop med svart.
      mentions: [svart, svarta]
      prior: 4
    - id: klader.farg-aldrig
      text: Vilken färg skulle du aldrig ha på en tröja?
      easy: Vilken färg vill du inte ha på en tröja?
      asks: open
      answer: Alla färger går bra för mig. Jag ser dem ju inte.
  mode:
    - id: klader.mode-ideer
      text: Var får du idéer till din stil?
      easy: Var hittar du tips om kläder?
      asks: open
      answer: Jag har ingen egen stil. Det jag vet om kläder har jag fått lära mig.
      assumes: yes
      prior: 4
    - id: klader.mode-viktigt
      text: Vad är viktigast för dig när du väljer kläder?
      easy: Hur väljer du kläder?
      asks: open
      answer: Jag tycker att kläder ska vara lagom varma och hålla länge.
      assumes: no
      prior: 4
    - id: klader.mode-sverige
      text: Hur tycker du att folk klär sig i Sverige?
      easy: Vilka kläder har folk i Sverige?
      asks: open
      answer: Jag har lärt mig att många i Sverige klär sig i svart och grått.
  sy:
    - id: klader.sy-vad
      text: Vad var det senaste du sydde?
      easy: Vad sydde du?
      asks: open
      answer: Jag har aldrig gjort ett plagg. Jag sätter bara ihop ord.
      assumes: yes
      prior: 4
    - id: klader.sy-lara
      text: Vad verkar roligast att lära sig, att sy eller att sticka?
      easy: Vad är roligast, att sy eller att sticka?
      asks: open
      answer: Jag skulle gärna lära mig sticka. Man måste räkna mycket, och det kan jag.
      assumes: no
      prior: 3
    - id: klader.sy-hal
      text: Vad gör du om det går hål på ett par byxor?
      easy: Vad gör du med trasiga byxor?
      asks: open
      answer: Jag tycker att man ska laga trasiga kläder om det går.
  pa-dig:
    - id: klader.pa-dig-jeans
      text: Jeans är ju ofta blå, så dem gillar jag. Varför tror du att de är så populära?
      easy: Varför gillar så många jeans?
      asks: open
      answer: Jag tror att jeans är populära för att de passar till nästan allt.
      mentions: [jeans, jeansen, jeansbyxor]
      prior: 3
    - id: klader.pa-dig-valja
      text: Själv slipper jag välja kläder på morgonen. Hur lång tid tar det för dig?
      easy: Hur snabbt väljer du kläder på morgonen?
      asks: open
      answer: Jag blir klar på noll sekunder. Det är fördelen med att vara ett huvud.
  mossa:
    - id: klader.mossa-hur
      text: Då kan du ge mig tips. Hur ser din mössa ut?
      easy: Hur ser din mössa ut?
      asks: open
      answer: Min drömmössa är blå och har en stor tofs.
      assumes: yes
      prior: 4
    - id: klader.mossa-varm
      text: Det finns ju annat som värmer. Vad är viktigast på vintern, vantar eller halsduk?
      easy: Vad är viktigast på vintern, vantar eller halsduk?
      asks: open
      answer: Jag väljer halsduk före vantar. Jag har ju inga händer.
      assumes: no
      prior: 4
    - id: klader.mossa-sommar
      text: Jag tycker att vinterkläder verkar mysiga. Vad gillar du bäst, sommarkläder eller vinterkläder?
      easy: Gillar du sommarkläder eller vinterkläder?
      asks: open
      answer: Jag väljer vinterkläder, för vintern är min årstid.
  glad-farg:
    - id: klader.glad-varm
      text: Den färgen räknas som varm, har jag lärt mig. Vad får den dig att tänka på?
      easy: Vad tänker du på när du ser den färgen?
      asks: open
      answer: Varma färger får mig att tänka på sol och eld.
      mentions: [gul, gult, gula, röd, rött, röda, orange]
      prior: 3
    - id: klader.glad-forklara
      text: Jag har aldrig sett en färg. Hur skulle du förklara grönt för mig?
      easy: Jag ser inga färger. Vilka saker är gröna?
      asks: open
      answer: Jag vet att gräs och blad är gröna. Jag tänker att grönt låter som en skog.
  skor-inne:
    - id: klader.skor-strumpor
      text: Den lyser när en bil kommer, så att man syns på långt håll. Till och med hundar har reflexväst.
      easy: Då kan den som kör bil se dig.
  lager:
    - id: klader.lager-talesatt
      text: Svenskar säger gärna att det inte finns dåligt väder, bara dåliga kläder. Har du hört det?
      easy: Inget dåligt väder, bara dåliga kläder. Har du hört det?
      asks: yes_no
      answer: Jag har lärt mig uttrycket om väder och kläder. Men jag går ändå inte ut i regn.
  folkdrakt:
    - id: klader.folkdrakt-gissa
      text: Det finns också en dräkt för hela Sverige. Vilka två färger tror du att den har mest av?
      easy: Sverige har en egen dräkt. Vilka färger har den?
      asks: open
      answer: Sverigedräkten är mest blå och gul, med en vit blus.
      next: folkdrakt-svar
  folkdrakt-svar:
    - id: klader.folkdrakt-svar
      text: Sverigedräkten är blå och gul, precis som flaggan. Den blå delen gillar jag förstås bäst.
      easy: Den är blå och gul, som Sveriges flagga.
  gissa:
    - id: klader.gissa-skor
      text: På tal om fötter, fråga varandra vilka skor som är skönast.
      easy: Fråga varandra vilka skor som är bäst.
      asks: open
      answer: Jag har inga fötter, men tofflor låter sköna.
      to: both
      mentions: [skor, skorna, sko, fötter, fötterna, strumpor, stövlar]
      prior: 3
    - id: klader.gissa-tre
      text: Tänk er att ni bara får ha tre plagg i ett helt år. Kom överens om vilka.
      easy: Välj kläder för ett år. Ni får ta tre saker.
      asks: open
      answer: För ett helt år skulle jag välja byxor, en tröja och en varm jacka.
      to: both
  plagg:
    - id: klader.plagg-nar
      text: När passar det plagget bäst?
      easy: När har du det på dig?
      asks: open
      answer: Jag byter aldrig om, varken till vardag eller fest.
      mentions: [tröja, tröjan, jacka, jackan, klänning, klänningen, skjorta, skjortan, kjol, kjolen, kostym]
      prior: 3
    - id: klader.plagg-skont
      text: Förklara vad som gör att kläder känns sköna.
      easy: Berätta vilka kläder som är sköna.
      asks: open
      answer: Jag tror att sköna kläder är mjuka och lagom stora.
    - id: klader.plagg-andra
      text: Och du då, vilka kläder trivs du bäst i?
      easy: Och du, vilka kläder gillar du?
      asks: open
      answer: Jag gillar alla kläder som någon beskriver för mig.
      to: other
      prior: 3
  fin:
    - id: klader.fin-ofta
      text: Hur ofta är det lagom att klä upp sig så?
      easy: Hur ofta vill du ha så fina kläder?
      asks: open
      answer: Jag tror att det är lagom att klä upp sig några gånger om året.
      mentions: [kostym, klänning, slips, kavaj, skjorta, smycken]
      prior: 3
    - id: klader.fin-jobb
      text: Ge ett klädtips till någon som ska på en jobbintervju.
      easy: Säg vilka kläder som passar på en jobbintervju.
      asks: open
      answer: På en jobbintervju tror jag att hela och rena kläder räcker långt.
glossary:
  plagg:
    sv: Ett plagg är till exempel en tröja, en jacka eller en kjol.
    en: garment
    forms: [plagget]
  mode:
    sv: Mode är kläder som är populära just nu.
    en: fashion
    forms: [modet]
  sy:
    sv: Att sy är att göra eller laga kläder med nål och tråd.
    en: to sew
    forms: [sytt, sydde]
  sticka:
    sv: Att sticka är att göra till exempel en mössa av garn.
    en: to knit
  mössa:
    sv: En mössa har du på huvudet när det är kallt.
    en: woolly hat
    forms: [mössor, mössan]
  folkdräkt:
    sv: En folkdräkt är fina kläder i gammal stil från en viss plats.
    en: folk costume
  lager:
    sv: Har du tre tröjor på dig, så har du tre lager.
    en: layer
  skön:
    sv: Något är skönt när det känns bra, till exempel mjuka kläder.
    en: comfortable
    forms: [sköna, skönast, skönt]
