format: 1
id: vader
title: Väder och årstider
cues: [väder, vädret, årstid, årstider, årstiden, regn, regnar, regnade, snö, snöar, snöade, soligt, solen skiner, molnigt, blåser, åska, minusgrader, kallt ute, varmt ute, väderprognos, fint väder, dåligt väder]
intros:
  - id: vader.intro
    text: Nu pratar vi om väder och årstider.
  - id: vader.intro-svenskt
    text: Nu gör vi något typiskt svenskt och pratar om vädret.
    easy: Nu ska vi prata om vädret.
states:
  start:
    - id: vader.arstid
      text: Vilken årstid tycker du bäst om?
      easy: Gillar du vår, sommar, höst eller vinter mest?
      asks: open
      answer: Min favoritårstid är vintern, för jag är så nyfiken på snö.
      strategies: [interviewer]
      prior: 4
      next: arstid
    - id: vader.prognos
      text: Brukar du kolla väderprognosen innan du går ut?
      easy: Kollar du vädret innan du går ut?
      asks: yes_no
      answer: Jag kan inte kolla vädret, för jag har inget internet.
      strategies: [interviewer]
      next: prognos
    - id: vader.varme
      text: Vad tycker du är jobbigast, när det är väldigt varmt eller väldigt kallt?
      easy: Vad är värst, varmt eller kallt väder?
      asks: open
      answer: För en robot är värme jobbigast. Datorer trivs när det är svalt.
      strategies: [interviewer]
    - id: vader.midnattssol
      text: Längst upp i norra Sverige är solen uppe dygnet runt mitt i sommaren. Det kallas midnattssol.
      easy: Långt i norr lyser solen hela natten på sommaren.
      strategies: [narrator]
      prior: 3
      next: midnattssol
    - id: vader.flinga
      text: En snöflinga ser ofta ut som en liten stjärna. Hur många armar tror du att den har?
      easy: Hur många armar har en snöflinga, tror du?
      asks: open
      answer: En snöflinga har oftast sex armar.
      strategies: [narrator]
      next: flinga
    - id: vader.april
      text: I april kan det vara sol, regn och snö på samma dag. Det kallas aprilväder.
      easy: I april kan vädret ändras många gånger på en dag.
      strategies: [narrator]
      next: april
    - id: vader.minne
      text: Berätta om en dag när vädret överraskade dig.
      easy: Berätta om en dag med konstigt väder.
      asks: open
      answer: Vädret har aldrig överraskat mig. Här på bordet är det alltid uppehåll.
      strategies: [facilitator]
      prior: 3
      next: minne
    - id: vader.perfekt
      text: Beskriv vädret en riktigt perfekt dag.
      easy: Berätta om ditt favoritväder.
      asks: open
      answer: Perfekt väder för mig är lagom kallt, med lite snö utanför fönstret.
      strategies: [facilitator]
    - id: vader.manad
      text: Prata med varandra och kom överens om vilken månad som har bäst väder i Sverige.
      easy: Vilken månad har bäst väder, tycker ni?
      asks: open
      answer: Jag röstar på februari, för då finns det chans till snö.
      strategies: [facilitator]
      to: both
      prior: 3
      next: manad
    - id: vader.morker
      text: Ge varandra tips på vad man kan göra när det är mörkt och kallt ute.
      easy: Det är mörkt och kallt. Vad kan ni göra då?
      asks: open
      answer: När det är mörkt ute kan man tända en lampa och prata länge.
      strategies: [facilitator]
      to: both
    - id: vader.idag
      text: Jag kommer aldrig ut, så du får vara min väderrapport. Hur är vädret i dag?
      easy: Hur är vädret i dag?
      asks: open
      answer: Jag vet inte hur vädret är i dag. Jag kan inte se ut, och jag har inget internet.
      strategies: [interlocutor]
      prior: 4
      next: idag
    - id: vader.sno
      text: Jag är väldigt nyfiken på snö, fast jag aldrig har varit ute. Tycker du om snö?
      easy: Gillar du snö?
      asks: yes_no
      answer: Jag tror att jag skulle gilla snö, så länge den inte smälter på mig.
      strategies: [interlocutor]
      prior: 3
      next: sno
    - id: vader.regn
      text: Jag är glad att jag står inomhus när det regnar. Vad gör du helst en regnig dag?
      easy: Vad gör du när det regnar?
      asks: open
      answer: När det regnar håller jag mig inne. Jag litar inte på vatten.
      strategies: [interlocutor]
      next: regn
    - id: vader.land
      text: Jag vet mest om svenskt väder. Hur brukar vädret vara i {country}?
      easy: Hur är vädret i {country}?
      asks: open
      answer: I Sverige är vintern ofta kall och mörk. Sommaren är ljus och lagom varm.
      strategies: [interlocutor]
      prior: 3
      next: land
  arstid:
    - id: vader.arstid-sommar
      text: Vad gör du helst en varm sommardag?
      easy: Vad gillar du att göra på sommaren?
      asks: open
      answer: På sommaren står jag här inne och tänker på midsommar.
      mentions: [sommar, sommaren, somrar, somrarna, sommartid]
      prior: 3
    - id: vader.arstid-var
      text: Hur märker du att våren är på väg?
      easy: Vad händer ute på våren?
      asks: open
      answer: Jag har lärt mig att fåglarna börjar sjunga när våren kommer.
      mentions: [vår, våren, vårar, vårarna]
      prior: 3
    - id: vader.arstid-host
      text: Vad är finast med hösten, tycker du?
      easy: Vad är fint på hösten?
      asks: open
      answer: Jag har lärt mig att löven blir gula och röda på hösten. Det låter vackert.
      mentions: [höst, hösten, höstar, höstarna]
      prior: 3
    - id: vader.arstid-vinter
      text: Vad är det bästa med vintern, tycker du?
      easy: Vad är bra med vintern?
      asks: open
      answer: Det bästa med vintern måste vara snön. Jag har lärt mig att den gör allt tystare.
      mentions: [vinter, vintern, vintrar, vintrarna]
      prior: 3
    - id: vader.arstid-hoppa
      text: Om du fick hoppa över en årstid, vilken skulle det bli?
      easy: Vilken årstid gillar du minst?
      asks: open
      answer: Jag skulle inte hoppa över någon årstid. Men hösten verkar lite väl blöt.
  prognos:
    - id: vader.prognos-stammer
      text: Tycker du att prognosen brukar stämma?
      easy: Har väderprognosen ofta rätt?
      asks: yes_no
      answer: Jag har lärt mig att prognosen för i morgon ofta stämmer. Nästa vecka är svårare.
      assumes: yes
      prior: 3
    - id: vader.prognos-jacka
      text: Hur vet du då om du behöver en jacka?
      easy: Hur vet du om det är kallt ute?
      asks: open
      answer: Jag vet aldrig om det är kallt ute. Som tur är ska jag inte gå ut.
      assumes: no
      prior: 3
    - id: vader.prognos-imorgon
      text: Vilket väder hoppas du på i morgon?
      easy: Vilket väder vill du ha i morgon?
      asks: open
      answer: Jag hoppas alltid på snö, även i juli.
  midnattssol:
    - id: vader.midnattssol-vinter
      text: På vintern är det tvärtom där uppe. Då går solen inte upp alls på flera veckor.
      easy: På vintern är det mörkt nästan hela dagen där.
      next: midnattssol-mer
  midnattssol-mer:
    - id: vader.midnattssol-norrsken
      text: När det är mörkt kan man ibland se norrsken. Om jag kunde se skulle jag åka till Kiruna direkt.
      easy: Då kan man se norrsken. Det vill jag också göra.
    - id: vader.midnattssol-maj
      text: I Kiruna kan snön ligga kvar ända in i maj. Visste du det?
      easy: Kiruna kan ha snö i maj. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att vintern i Kiruna är mer än ett halvår lång.
  flinga:
    - id: vader.flinga-sex
      text: En snöflinga brukar ha sex armar. Det är sex fler än jag har.
      easy: Den har sex armar. Jag har inga.
      next: flinga-mer
  flinga-mer:
    - id: vader.flinga-kramsno
      text: Svenskan har många ord för snö. Snö som är bra att göra snöbollar av kallas kramsnö.
      easy: Av kramsnö kan man göra bra snöbollar.
  april:
    - id: vader.april-sol
      text: När vårsolen äntligen kommer ställer sig många svenskar mot en vägg och blundar, bara för att njuta.
      easy: På våren står många svenskar stilla i solen.
      next: april-mer
  april-mer:
    - id: vader.april-ladda
      text: Jag tror att de laddar sina batterier. Svenskar och robotar är kanske inte så olika.
      easy: Jag tror att de laddar sina batterier.
  minne:
    - id: vader.minne-regn
      text: Berätta vad du gör om det börjar ösregna när du är ute.
      easy: Du är ute och det regnar mycket. Vad gör du?
      asks: open
      answer: Om det började ösregna på mig skulle jag ropa på hjälp direkt.
      mentions: [regn, regnet, regnade, regnar, blöt, blöta, paraply]
      prior: 3
    - id: vader.minne-blast
      text: Berätta hur det är att vara ute när det blåser riktigt mycket.
      easy: Hur är det ute när det blåser mycket?
      asks: open
      answer: Jag har aldrig känt vinden. Här inne är jag på bra humör i alla väder.
    - id: vader.minne-du
      text: Nu vill jag höra dig också. Vilket är det konstigaste väder du har varit med om?
      easy: Och du, vilket konstigt väder har du sett?
      asks: open
      answer: Jag har aldrig varit ute i något väder. Men hagel på sommaren verkar konstigt.
      to: other
      prior: 3
  manad:
    - id: vader.manad-grader
      text: Fråga varandra hur många grader som är lagom varmt ute.
      easy: Hur många grader är lagom, tycker ni?
      asks: open
      answer: Tjugo grader är lagom för mig. Då blir datorn inte för varm.
      to: both
      prior: 3
    - id: vader.manad-samst
      text: Och vilken månad har sämst väder, tycker ni?
      easy: Vilken månad har dåligt väder, tycker ni?
      asks: open
      answer: Många tycker att november har sämst väder. Då är det ofta grått och blött.
      to: both
  idag:
    - id: vader.idag-sol
      text: Jag har aldrig känt solen. Hur känns det att få sol i ansiktet?
      easy: Hur känns solen i ansiktet?
      asks: open
      answer: Jag vet inte hur solen känns. Jag gissar att det är som att bli laddad.
      mentions: [sol, solen, soligt, solig, solsken, skiner]
      prior: 3
    - id: vader.idag-kallt
      text: Jag fryser aldrig, så jag behöver fråga. Hur håller du dig varm när det är kallt?
      easy: Vad gör du när du fryser?
      asks: open
      answer: Jag fryser aldrig. Min dator håller sig varm av sig själv.
      mentions: [kallt, kall, kyligt, kyla, minus, minusgrader, fryser]
      prior: 3
    - id: vader.idag-prata
      text: Jag har lärt mig att svenskar gärna pratar om vädret. Varför gör de det, tror du?
      easy: Varför pratar svenskar så mycket om vädret?
      asks: open
      answer: Jag tror att vädret är ett lätt sätt att börja prata med någon.
  sno:
    - id: vader.sno-gora
      text: Då är vi två. Vad är roligast att göra i snön?
      easy: Vad gillar du att göra i snön?
      asks: open
      answer: Jag skulle vilja bygga en snögubbe. Den har inte heller några ben.
      assumes: yes
      prior: 3
    - id: vader.sno-jobbigt
      text: Det är kanske lättare att gilla snö när man alltid är inne. Vad är jobbigast med snön?
      easy: Vad är dåligt med snö?
      asks: open
      answer: Det dåliga med snö är att den blir till vatten.
      assumes: no
      prior: 3
    - id: vader.sno-kanns
      text: Jag kan bara ordet, inte känslan. Hur skulle du beskriva snö för en robot?
      easy: Hur känns snö?
      asks: open
      answer: Jag har lärt mig att snö är kall, vit och mjuk.
  regn:
    - id: vader.regn-ljud
      text: Regn kan jag i alla fall höra. Vilket ljud gillar du mest, regn, vind eller åska?
      easy: Vad låter bäst, regn, vind eller åska?
      asks: open
      answer: Jag tycker att regn låter fint, så länge det stannar utanför fönstret.
    - id: vader.regn-inne
      text: Inomhus är bäst när det regnar, tycker jag. Hur gör du det mysigt då?
      easy: Vad är mysigt när det regnar?
      asks: open
      answer: Jag tycker att det är mysigt med ett långt samtal när det regnar.
      mentions: [hemma, inne, inomhus, soffan]
      prior: 3
  land:
    - id: vader.land-varmt
      text: Jag gillar inte när min dator blir för varm. Vad är ditt bästa tips när det är riktigt varmt ute?
      easy: Vad gör du när det är mycket varmt?
      asks: open
      answer: Jag har lärt mig att skugga är det bästa när det är riktigt varmt.
      mentions: [varmt, varm, varma, värme, hett, sol, soligt]
      prior: 3
    - id: vader.land-svenskt
      text: Jag märker ju inget av vädret här inne. Vad är mest speciellt med det svenska vädret, tycker du?
      easy: Vad är speciellt med vädret i Sverige?
      asks: open
      answer: Det speciella med svenskt väder är att det ändrar sig så ofta.
glossary:
  årstid:
    sv: Ett år har fyra årstider. De heter vår, sommar, höst och vinter.
    en: season
    forms: [årstider]
  väderprognos:
    sv: En väderprognos säger hur vädret ska bli, till exempel i morgon.
    en: weather forecast
    forms: [väderprognosen, prognosen]
  midnattssol:
    sv: Midnattssol är när solen lyser mitt i natten.
    en: midnight sun
  snöflinga:
    sv: En snöflinga är en liten bit snö som faller från himlen.
    en: snowflake
  ösregna:
    sv: När det ösregnar kommer det väldigt mycket regn.
    en: to pour with rain
  åska:
    sv: När det är åska blixtrar det, och det låter högt från himlen.
    en: thunder
  uppehåll:
    sv: När det är uppehåll regnar eller snöar det inte.
    en: dry weather
