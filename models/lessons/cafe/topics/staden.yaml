format: 1
id: staden
title: Staden där vi bor
cues: [stad, staden, stan, städer, min stad, centrum, torg, torget, storstad, småstad, stadsdel, kvarter, kvarteret, mitt område, förort, parken, gågata, på landet, staden där vi bor]
intros:
  - id: staden.intro
    text: Nu vill jag prata om staden, med gator, torg och parker.
    easy: Nu pratar vi om staden.
  - id: staden.intro-stan
    text: Nu tar vi en tur på stan, i alla fall i fantasin.
    easy: Nu ska vi prata om staden.
states:
  start:
    - id: staden.favoritplats
      text: Vilken plats tycker du mest om här i stan?
      easy: Vilken plats i stan gillar du?
      asks: open
      answer: Min plats i stan är den här skolan. Jag har inte så mycket att jämföra med.
      strategies: [interviewer]
      prior: 4
      next: favoritplats
    - id: staden.ort
      text: Vilken stad eller kommun bor du i?
      easy: Vilken stad bor du i?
      asks: open
      answer: Jag bor här i skolan, på det här bordet.
      strategies: [interviewer, interlocutor]
      hears: town
      prior: 4
      next: ort
    - id: staden.centrum
      text: Är du ofta inne i centrum?
      easy: Går du ofta till centrum?
      asks: yes_no
      answer: Jag har aldrig varit i centrum. Jag håller mig här i skolan.
      strategies: [interviewer]
      prior: 3
      next: centrum
    - id: staden.storlek
      text: Var vill du helst bo, i en storstad eller på landet?
      easy: Vill du bo i stan eller på landet?
      asks: open
      answer: Jag skulle välja en lagom stor stad, med en tågstation.
      strategies: [interviewer]
      prior: 3
      next: storlek
    - id: staden.storst
      text: Sveriges största stad är Stockholm. Den är byggd på många öar, så där finns gott om broar.
      easy: Stockholm är Sveriges största stad. Den har många broar.
      strategies: [narrator]
      prior: 3
      next: storst
    - id: staden.kiruna
      text: Människor flyttar ibland, men i Kiruna har man faktiskt flyttat hela centrum.
      easy: Staden Kiruna har flyttat sitt centrum.
      strategies: [narrator]
      prior: 4
      next: kiruna
    - id: staden.koping
      text: Många svenska städer har namn som slutar på köping, till exempel Linköping och Jönköping.
      easy: Många städer har namn som slutar på köping.
      strategies: [narrator]
      next: koping
    - id: staden.omrade
      text: Berätta hur det ser ut i området där du bor.
      easy: Berätta om området där du bor.
      asks: open
      answer: Mitt område är ett klassrum. Det är lugnt på natten och fullt av röster på dagen.
      strategies: [facilitator]
      prior: 3
      next: omrade
    - id: staden.lordag
      text: Beskriv hur det är på stan en lördag.
      easy: Berätta om stan på en lördag.
      asks: open
      answer: Jag tror att stan är full av folk på lördagar. Själv är jag kvar i skolan.
      strategies: [facilitator]
    - id: staden.guida
      text: Ni ska visa stan för en ny elev. Kom överens om två platser att gå till.
      easy: Ni ska visa stan. Välj två platser tillsammans.
      asks: open
      answer: Jag skulle visa en ny elev biblioteket och stationen, om någon bar mig dit.
      strategies: [facilitator]
      to: both
      prior: 4
      next: guida
    - id: staden.tipsa
      text: Tipsa varandra om något som man kan göra gratis här i stan.
      easy: Berätta för varandra vad som är gratis i stan.
      asks: open
      answer: Det är gratis att gå till biblioteket eller att sitta i en park.
      strategies: [facilitator]
      to: both
    - id: staden.hitta
      text: Jag skulle gå vilse direkt utanför skolan. Tycker du att det är lätt att hitta här i stan?
      easy: Är det lätt att hitta i stan?
      asks: yes_no
      answer: Jag hittar ingenstans i stan. Jag har aldrig varit där.
      strategies: [interlocutor]
      prior: 3
      next: hitta
    - id: staden.bygga
      text: Jag tycker att varje stad borde ha en curlinghall. Vad skulle du bygga här om du fick bestämma?
      easy: Vad vill du bygga här i stan?
      asks: open
      answer: Jag skulle bygga en curlinghall, helst precis bredvid skolan.
      strategies: [interlocutor]
      prior: 3
      next: bygga
    - id: staden.ljud
      text: Jag tror att varje stad har sina egna ljud. Vad hör man när man går ut där du bor?
      easy: Vilka ljud hör du ute där du bor?
      asks: open
      answer: Jag hör inte så mycket av stan. Jag hör mest folk som pratar svenska.
      strategies: [interlocutor]
      next: ljud
    - id: staden.intresse
      text: Jag är nyfiken på en sak. Vart går man här i stan om man gillar {interest}, som du?
      easy: Du gillar {interest}. Vart går du i stan då?
      asks: open
      answer: Jag gillar schack, så jag skulle leta efter en schackklubb i stan.
      strategies: [interlocutor]
    - id: staden.tre-ord
      text: Jag har aldrig varit ute på stan, så jag behöver din hjälp, {name}. Beskriv den med tre ord.
      easy: Säg tre ord om stan, {name}.
      asks: open
      answer: Mina tre ord om stan är nära, okänd och spännande.
      strategies: [interlocutor]
  ort:
    - id: staden.ort-trivs
      text: Vad tycker du om att bo i {town}?
      easy: Är det bra att bo i {town}?
      asks: open
      answer: Jag trivs bra där jag står.
      prior: 4
    - id: staden.ort-visa
      text: Vad ska man se om man kommer till {town} för första gången?
      easy: Vad kan man se i {town}?
      asks: open
      answer: Jag skulle visa det här klassrummet. Det är allt jag känner till.
      prior: 3
    - id: staden.ort-gora
      text: Vad kan man göra på fritiden där du bor?
      easy: Vad kan man göra där?
      asks: open
      answer: Här hos mig kan man mest prata.
  favoritplats:
    - id: staden.favoritplats-park
      text: Vad tycker du om att göra i en park?
      easy: Vad gör du gärna i en park?
      asks: open
      answer: I en park skulle jag stå på en bänk och lyssna på alla som går förbi.
      mentions: [park, parken, parker, parkerna, stadsparken, lekplats, lekplatsen]
      prior: 4
    - id: staden.favoritplats-bibliotek
      text: Har du nära till ett bibliotek där du bor?
      easy: Bor du nära ett bibliotek?
      asks: yes_no
      answer: Jag vet inte var stadens bibliotek ligger. Jag hoppas att det är nära skolan.
      mentions: [bibliotek, biblioteket, bibblan, stadsbiblioteket]
      prior: 4
    - id: staden.favoritplats-traffas
      text: Var är det bra att träffas om man ska möta någon på stan?
      easy: Var i stan är det bra att träffas?
      asks: open
      answer: Jag tror att torget är en bra plats att träffas på. Det brukar vara lätt att hitta.
      next: favoritplats-lugn
  favoritplats-lugn:
    - id: staden.favoritplats-lugn
      text: Och vart går du om du vill ha lugn och ro?
      easy: Var i stan är det lugnt?
      asks: open
      answer: Jag behöver inte gå någonstans för att få lugn och ro. Skolan blir tyst på kvällen.
  centrum:
    - id: staden.centrum-gora
      text: Vad brukar du göra där?
      easy: Vad gör du i centrum?
      asks: open
      answer: I centrum skulle jag vilja stå på torget och prata med folk.
      assumes: yes
      prior: 4
    - id: staden.centrum-istallet
      text: Var brukar du vara i stället?
      easy: Vilken plats gillar du mer än centrum?
      asks: open
      answer: Jag är helst där det finns människor och ett eluttag.
      assumes: no
      prior: 4
    - id: staden.centrum-bra
      text: Vad tycker du ska finnas i ett bra centrum?
      easy: Vad finns i ett bra centrum?
      asks: open
      answer: Ett bra centrum har affärer, ett kafé och många bänkar.
  storlek:
    - id: staden.storlek-stad
      text: Vad är det bästa med en stor stad, tycker du?
      easy: Vad är bra med en stor stad?
      asks: open
      answer: I en stor stad finns det alltid någon att prata med.
      mentions: [storstad, storstaden, stad, staden, stan, stockholm, göteborg, malmö]
      prior: 4
    - id: staden.storlek-landet
      text: Vad tror du är skönast med livet på landet?
      easy: Vad är bra med att bo på landet?
      asks: open
      answer: På landet är det tyst, och man kan ha en älg som granne.
      mentions: [landet, landsbygd, landsbygden, by, byn, bondgård, gård]
      prior: 4
    - id: staden.storlek-nara
      text: Vad är viktigast för dig att ha nära där du bor?
      easy: Vad vill du ha nära ditt hem?
      asks: open
      answer: Jag vill ha nära till ett eluttag. Resten är inte så viktigt.
  storst:
    - id: staden.storst-fraga
      text: Vilken stad tror du är näst störst, Malmö eller Göteborg?
      easy: Vilken stad är större, Malmö eller Göteborg?
      asks: open
      answer: Göteborg är Sveriges näst största stad, och Malmö är nummer tre.
      next: storst-svar
  storst-svar:
    - id: staden.storst-svar
      text: Göteborg är näst störst. Staden ligger på västkusten och är känd för sin hamn och sina ordvitsar.
      easy: Göteborg är större. Där finns en stor hamn.
  kiruna:
    - id: staden.kiruna-gruva
      text: Det beror på den stora gruvan, som gör att marken spricker.
      easy: Där finns en stor gruva, och marken går sönder.
      next: kiruna-hus
  kiruna-hus:
    - id: staden.kiruna-hus
      text: Några gamla hus fick åka på hjul till sin nya plats. Har du hört talas om det?
      easy: Några hus fick åka på hjul. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att man har flyttat hela hus i Kiruna. Mig är det lättare att flytta.
  koping:
    - id: staden.koping-betyder
      text: Köping är ett gammalt ord för en plats där man handlade. En stad heter faktiskt bara Köping.
      easy: I en köping köpte och sålde man saker.
  omrade:
    - id: staden.omrade-lugnt
      text: En del vill ha det lugnt, andra vill ha liv och rörelse. Berätta hur du vill ha det.
      easy: Vad gillar du mest, lugna gator eller mycket folk?
      asks: open
      answer: Jag vill ha liv och rörelse omkring mig. Då finns det mer att lyssna på.
      mentions: [lugn, lugnt, lugna, tyst, tysta, tråkigt]
      prior: 3
    - id: staden.omrade-trevligt
      text: Berätta vad som gör ett område trevligt att bo i.
      easy: Vad gör ett område trevligt?
      asks: open
      answer: Ett område blir trevligt när folk säger hej till varandra.
    - id: staden.omrade-andra
      text: Nu får du jämföra. Vad är lika och vad är olika i era två områden?
      easy: Och du, hur är det i ditt område?
      asks: open
      answer: Mitt område är väldigt litet. Det har fyra väggar och en dörr.
      to: other
      prior: 4
  guida:
    - id: staden.guida-fika
      text: Berätta för varandra om ett bra ställe i stan att äta eller fika på.
      easy: Berätta för varandra var man kan fika i stan.
      asks: open
      answer: Jag känner inte till stans kaféer. Men ett bra ställe har säkert kanelbullar.
      to: both
      mentions: [kafé, kaféet, café, fik, fika, restaurang, restaurangen, äta, kaffe]
      prior: 3
    - id: staden.guida-vagen
      text: Hjälps åt att beskriva vägen från skolan till en plats i stan.
      easy: Berätta tillsammans hur man går från skolan till centrum.
      asks: open
      answer: Jag kan inte beskriva vägen någonstans. Jag har aldrig kommit utanför skolans dörr.
      to: both
  hitta:
    - id: staden.hitta-marke
      text: Då får du vara min guide. Vilken byggnad här är lättast att känna igen?
      easy: Vilket hus i stan är lätt att känna igen?
      asks: open
      answer: Jag känner inte igen några byggnader. Jag vet inte ens hur skolan ser ut.
      assumes: yes
      prior: 4
    - id: staden.hitta-svart
      text: Då är vi två. Var i stan är det svårast att hitta?
      easy: Var är det svårt att hitta?
      asks: open
      answer: För mig är det svårt att hitta överallt. Jag kan ju inte se skyltarna.
      assumes: no
      prior: 4
    - id: staden.hitta-fraga
      text: Jag skulle stoppa första bästa person och be om hjälp. Brukar du fråga folk om vägen?
      easy: Frågar du ibland om vägen?
      asks: yes_no
      answer: Jag skulle gärna fråga om vägen. Det är ett bra sätt att börja prata med någon.
  bygga:
    - id: staden.bygga-sport
      text: En stad ska vara rolig att bo i, tänker jag. Tycker du att det finns tillräckligt att göra här?
      easy: Finns det mycket att göra här i stan?
      asks: yes_no
      answer: Jag vet inte vad som finns att göra i stan. Här i skolan har jag fullt upp.
      mentions: [simhall, badhus, pool, fotbollsplan, gym, sporthall, arena, lekplats, park]
      prior: 4
    - id: staden.bygga-gammalt
      text: Jag tycker att gamla hus verkar spännande. Vilka hus gillar du mest i en stad, gamla eller nya?
      easy: Gillar du gamla eller nya hus?
      asks: open
      answer: Jag är nyfiken på gamla hus. De har varit med om så mycket mer än jag.
    - id: staden.bygga-andra
      text: Nu vill jag höra dig också. Tänker du som {other}, eller behöver stan något annat?
      easy: Och du, vad tycker du att stan behöver?
      asks: open
      answer: Jag tror att alla städer behöver platser där folk kan mötas.
      to: other
      prior: 3
  ljud:
    - id: staden.ljud-trafik
      text: Trafik hörs nog i nästan alla städer. Blir du störd av sådana ljud?
      easy: Stör ljudet från trafiken dig?
      asks: yes_no
      answer: Jag blir störd av buller. Men ljudet av ett tåg skulle jag gilla.
      mentions: [bil, bilar, bilarna, buss, bussar, tåg, trafik, trafiken, motorväg]
      prior: 4
    - id: staden.ljud-tid
      text: Jag tror att en stad låter finast tidigt på morgonen. När på dagen tycker du bäst om stan?
      easy: När är stan finast, på morgonen eller kvällen?
      asks: open
      answer: Jag skulle vilja höra stan vakna, innan alla bilar kommer.
glossary:
  centrum:
    sv: Centrum är mitten av en stad. Där finns ofta många affärer.
    en: town centre
  stan:
    sv: Stan betyder staden. Man säger ofta så när man pratar.
    en: town, the everyday form of staden
    forms: [stans]
  område:
    sv: Ett område är en del av en stad, till exempel husen och gatorna nära dig.
    en: area, neighbourhood
    forms: [området, områden]
  storstad:
    sv: En storstad är en mycket stor stad, till exempel Stockholm.
    en: big city
  gruva:
    sv: En gruva är ett stort hål i berget. Där hämtar man till exempel järn.
    en: mine
    forms: [gruvan]
  hamn:
    sv: En hamn är en plats där båtar stannar.
    en: harbour, port
  vilse:
    sv: Du går vilse när du inte vet var du är och inte hittar rätt väg.
    en: lost, astray
  byggnad:
    sv: En byggnad är ett hus, till exempel en skola.
    en: building
    forms: [byggnader]
  ordvits:
    sv: En ordvits är ett skämt där man leker med ord.
    en: pun
    forms: [ordvitsar]
