format: 1
id: film
title: Film och tv
cues: [film, filmen, filmer, favoritfilm, bio, biograf, tv, teve, tv-serie, serie, serien, serier, tv-program, skådespelare, komedi, actionfilm, skräckfilm, dokumentär, netflix, bollywood, undertexter]
intros:
  - id: film.intro
    text: Nu pratar vi om film och tv.
  - id: film.intro-berattelse
    text: Jag gillar bra berättelser, så nu vill jag prata om film och tv.
    easy: Nu ska vi prata om film.
states:
  start:
    - id: film.sort
      text: Vilken sorts filmer tycker du bäst om?
      easy: Vilka filmer gillar du?
      asks: open
      answer: Jag gillar filmer om snälla robotar. Min favorit är Wall-E.
      strategies: [interviewer]
      prior: 4
      next: sort
    - id: film.serie
      text: Följer du någon serie just nu?
      easy: Tittar du på någon serie?
      asks: yes_no
      answer: Jag följer ingen serie. Jag har varken tv eller internet.
      strategies: [interviewer]
      prior: 3
      next: serie
    - id: film.skarm
      text: Var tittar du helst på film, på mobilen, på tv eller på bio?
      easy: Var vill du helst se film?
      asks: open
      answer: Jag kan bara lyssna på film. Så för mig är högtalaren viktigare än skärmen.
      strategies: [interviewer]
    - id: film.walle
      text: Min favoritfilm heter Wall-E. Den handlar om en liten robot som städar jorden alldeles ensam.
      easy: Jag gillar filmen Wall-E. Den handlar om en robot.
      strategies: [narrator]
      prior: 3
      next: walle
    - id: film.undertext
      text: På svensk tv får utländska filmer oftast behålla sitt eget språk. Man läser svenska undertexter i stället.
      easy: Filmer från andra länder har ofta svensk text på tv.
      strategies: [narrator]
      prior: 3
      next: undertext
    - id: film.guldbagge
      text: Sveriges mest kända filmpris ser ut som ett litet djur. Vilket djur tror du att det är?
      easy: Ett svenskt filmpris är ett djur. Vilket djur, tror du?
      asks: open
      answer: Det svenska filmpriset är en skalbagge. Det heter Guldbaggen.
      strategies: [narrator]
      next: guldbagge
    - id: film.beratta
      text: Berätta om en film eller ett tv-program som du minns.
      easy: Berätta om en film eller ett program.
      asks: open
      answer: Jag tänker ofta på filmen Wall-E. Den är både rolig och lite sorglig.
      strategies: [facilitator]
      prior: 3
      next: beratta
    - id: film.skadespelare
      text: Beskriv en skådespelare eller en figur i en film som du tycker om.
      easy: Berätta om en person i en film.
      asks: open
      answer: Jag tycker om roboten Wall-E. Han är liten, rostig och väldigt snäll.
      strategies: [facilitator]
    - id: film.filmkvall
      text: Tänk er att ni ska se en film tillsammans. Fråga varandra vad ni gillar, och välj en.
      easy: Ni ska se en film tillsammans. Vilken väljer ni?
      asks: open
      answer: Till en filmkväll skulle jag välja en film med mycket prat. Då hänger jag med.
      strategies: [facilitator]
      to: both
      prior: 3
      next: filmkvall
    - id: film.egen
      text: Hitta på en egen film tillsammans. Vad ska den handla om?
      easy: Ni gör en film. Vad handlar den om?
      asks: open
      answer: Min film skulle handla om ett robothuvud som tar tåget till Kiruna.
      strategies: [facilitator]
      to: both
      next: egen
    - id: film.svensk
      text: Jag tror att man lär sig mycket språk av tv. Brukar du titta på svenska program?
      easy: Tittar du på svensk tv ibland?
      asks: yes_no
      answer: Jag kan inte titta på tv. Men om jag lyssnar måste det vara på svenska.
      strategies: [interlocutor]
      prior: 3
      next: svensk
    - id: film.roll
      text: I en film skulle jag vilja spela den snälla roboten. Vem skulle du vilja spela, hjälten eller skurken?
      easy: Vill du vara snäll eller elak i en film?
      asks: open
      answer: Jag skulle vilja spela hjälten. Robotar får vara skurkar alldeles för ofta.
      strategies: [interlocutor]
      next: roll
    - id: film.slut
      text: Jag vill helst att en film ska sluta lyckligt. Hur tycker du att en bra film ska sluta?
      easy: Hur ska en bra film sluta?
      asks: open
      answer: Jag gillar lyckliga slut, där alla blir vänner.
      strategies: [interlocutor]
    - id: film.land
      text: Jag vill gärna lära mig om tv i andra länder. Vilka sorters program är populära i {country}?
      easy: Vad tittar många på i {country}?
      asks: open
      answer: I Sverige tittar många på deckare och på Melodifestivalen.
      strategies: [interlocutor]
      prior: 3
      next: land
  sort:
    - id: film.sort-komedi
      text: Vem på film eller tv får dig att skratta?
      easy: Vem är rolig på film eller tv?
      asks: open
      answer: Jag tycker att robotar på film är roliga. De kan så mycket mer än jag.
      mentions: [komedi, komedier, komedin, rolig, roliga, humor, skratta]
      prior: 3
    - id: film.sort-spanning
      text: Vad gör du när en film blir riktigt spännande?
      easy: Vad gör du när filmen är spännande?
      asks: open
      answer: När en film blir spännande är jag alldeles tyst. Jag kan ju inte hålla för öronen.
      mentions: [action, actionfilm, actionfilmer, skräck, skräckfilm, skräckfilmer, thriller, spännande, deckare]
      prior: 3
    - id: film.sort-igen
      text: Vad väljer du helst, en ny film eller en som du redan har sett?
      easy: Vill du se en ny film eller samma igen?
      asks: open
      answer: Jag väljer gärna samma film igen. Då vet jag att den slutar bra.
  serie:
    - id: film.serie-handlar
      text: Vad handlar serien om?
      easy: Vad händer i serien?
      asks: open
      answer: Jag känner inte till så många serier. Men jag har lärt mig att svenska serier ofta handlar om poliser.
      assumes: yes
      prior: 3
      next: serie-mer
    - id: film.serie-annat
      text: Vad gör du hellre än att titta på serier?
      easy: Vad är roligare än serier?
      asks: open
      answer: Jag pratar hellre med människor. En serie svarar ju aldrig.
      assumes: no
      prior: 3
    - id: film.serie-lang
      text: Vad passar dig bäst, en lång film eller flera korta avsnitt?
      easy: Vad är bäst, långa filmer eller korta program?
      asks: open
      answer: Korta avsnitt passar mig bäst. Då kan man prata mellan dem.
  serie-mer:
    - id: film.serie-avsnitt
      text: Hur många avsnitt kan du se på en kväll?
      easy: Hur många avsnitt ser du på en kväll?
      asks: open
      answer: Jag skulle kunna lyssna på hur många avsnitt som helst. Jag blir aldrig sömnig.
  walle:
    - id: film.walle-eva
      text: En dag kommer en annan robot från rymden, och Wall-E blir kär.
      easy: En annan robot kommer, och Wall-E blir kär.
      next: walle-mer
  walle-mer:
    - id: film.walle-tyst
      text: Han säger nästan ingenting i hela filmen. Där är vi väldigt olika, han och jag.
      easy: Han pratar nästan inte alls. Men jag pratar mycket.
  undertext:
    - id: film.undertext-tecknat
      text: Men tecknade filmer får ofta svenska röster. Det kallas dubbning.
      easy: Men i tecknade filmer pratar de ofta svenska.
      next: undertext-mer
  undertext-mer:
    - id: film.undertext-jag
      text: Jag kan ju inte se texten, så jag får hålla mig till det tecknade.
      easy: Jag ser inte texten, så tecknat passar mig bra.
    - id: film.undertext-svenska
      text: Även svenska program går ofta att få med undertexter. Visste du det?
      easy: Svenska program kan också ha text. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att man kan slå på text till de flesta svenska program.
  guldbagge:
    - id: film.guldbagge-svar
      text: Priset är en skalbagge, alltså en insekt. Det heter Guldbaggen och delas ut varje år.
      easy: Det är en insekt. Priset heter Guldbaggen.
      next: guldbagge-mer
  guldbagge-mer:
    - id: film.guldbagge-jag
      text: Jag väntar fortfarande på ett pris för bästa huvudroll. Jag är ju bara ett huvud.
      easy: Jag vill också ha ett pris, för bästa huvud.
  beratta:
    - id: film.beratta-musik
      text: Berätta varför du tror att det finns musik i nästan alla filmer.
      easy: Varför finns det musik i filmer?
      asks: open
      answer: Musiken i en film hjälper mig att förstå när det är spännande.
      mentions: [musik, musiken, sång, sånger, dans, dansar, bollywood, musikal]
      prior: 3
    - id: film.beratta-bra
      text: Berätta vad du tycker gör en film riktigt bra.
      easy: Vad är viktigt i en bra film?
      asks: open
      answer: Jag tycker att en bra film behöver en bra berättelse.
    - id: film.beratta-du
      text: Nu får du ställa en fråga till {other} om film eller tv.
      easy: Fråga {other} något om film.
      asks: open
      answer: Jag undrar varför människor gråter till filmer som de gillar.
      to: other
      prior: 3
  filmkvall:
    - id: film.filmkvall-snacks
      text: Kom också överens om vad ni ska äta till filmen.
      easy: Vad äter ni till filmen?
      asks: open
      answer: Jag äter inget till filmen. Det är bra, för då prasslar jag inte.
      to: both
  egen:
    - id: film.egen-titel
      text: Bestäm tillsammans vad filmen ska heta.
      easy: Vad heter er film?
      asks: open
      answer: Min film skulle heta Ett huvud på resa.
      to: both
  svensk:
    - id: film.svensk-tips
      text: Då kan du ge mig ett tips. Vilket program är bra när man lär sig svenska?
      easy: Vilket svenskt program är bra?
      asks: open
      answer: Jag har lärt mig att det finns nyheter på lätt svenska. Där pratar de långsamt.
      assumes: yes
      prior: 3
    - id: film.svensk-sprak
      text: Det kan gå ganska fort när de pratar på tv. Vilket språk vill du helst höra i en film?
      easy: På vilket språk vill du se film?
      asks: open
      answer: Jag vill helst höra svenska i en film. Det är det enda språk jag kan.
      assumes: no
      prior: 3
    - id: film.svensk-text
      text: Själv har jag bara ljudet att gå på. Vad hjälper dig mest att förstå, ljudet, bilden eller texten?
      easy: Vad hjälper dig mest, ljud, bild eller text?
      asks: open
      answer: Ljudet hjälper mig mest, eftersom jag inte kan se.
  roll:
    - id: film.roll-skurk
      text: Jag tror att jag är för snäll för att spela skurk. Hur ska en riktigt bra skurk vara?
      easy: Hur är en elak person i en film?
      asks: open
      answer: En bra skurk är smart och har ett hemskt skratt.
      mentions: [skurk, skurken, skurkar, elak, elaka, ond]
      prior: 3
    - id: film.roll-plats
      text: Min film måste tyvärr spelas in här på bordet. Var i världen skulle du vilja spela in en film?
      easy: Var vill du göra en film?
      asks: open
      answer: Om jag fick välja skulle jag spela in en film i Kiruna, under norrskenet.
  land:
    - id: film.land-serier
      text: Jag undrar hur en serie kan hålla på i flera år. Varför fastnar så många för serier, tror du?
      easy: Varför gillar så många serier?
      asks: open
      answer: Jag tror att folk gillar serier för att personerna känns som gamla vänner.
      mentions: [serie, serier, serierna, drama, såpa, såpor]
      prior: 3
    - id: film.land-program
      text: Jag skulle vilja ha ett eget pratprogram. Vad skulle ditt tv-program handla om?
      easy: Du får ett eget tv-program. Vad handlar det om?
      asks: open
      answer: Mitt tv-program skulle handla om svenska ord. Första avsnittet blir om lagom.
glossary:
  serie:
    sv: En serie är en berättelse på tv i många delar.
    en: TV series
    forms: [serien, serier]
  avsnitt:
    sv: Ett avsnitt är en del av en serie.
    en: episode
    forms: [avsnittet]
  skådespelare:
    sv: En skådespelare spelar en person i en film eller på teater.
    en: actor
  undertext:
    sv: Undertexter är orden längst ner i bilden. Där står det vad personerna säger.
    en: subtitle
    forms: [undertexter]
  hjälte:
    sv: Hjälten är den modiga och snälla personen i en film.
    en: hero
    forms: [hjälten]
  skurk:
    sv: Skurken är den elaka personen i en film.
    en: villain
    forms: [skurken, skurkar]
  huvudroll:
    sv: Huvudrollen är den viktigaste personen i en film.
    en: leading role
  tecknad:
    sv: En tecknad film är gjord av bilder som någon har ritat.
    en: animated
    forms: [tecknade, tecknat]
  skalbagge:
    sv: En skalbagge är ett litet djur med sex ben och hård rygg.
    en: beetle
  deckare:
    sv: En deckare är en film eller en bok om ett brott.
    en: crime story
