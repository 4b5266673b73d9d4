format: 1
id: boende
title: Boende och grannar
cues: [lägenhet, lägenheten, lägenheter, bostad, boende, villa, radhus, mitt rum, vardagsrum, vardagsrummet, sovrum, sovrummet, balkong, balkongen, granne, grannar, grannarna, möbler, soffa, tvättstuga, tvättstugan, hyresvärd, mitt hem]
intros:
  - id: boende.intro
    text: Nu ska vi prata om hem, rum och grannar.
    easy: Nu pratar vi om hem och grannar.
  - id: boende.intro-bo
    text: Vi byter ämne och pratar om hur man bor.
    easy: Nu pratar vi om hus och lägenheter.
states:
  start:
    - id: boende.plats
      text: Var sitter du helst när du är hemma?
      easy: Var sitter du ofta hemma?
      asks: open
      answer: Jag har bara en plats, och det är det här bordet. Som tur är trivs jag här.
      strategies: [interviewer]
      prior: 4
      next: plats
    - id: boende.grannar
      text: Brukar du prata med dina grannar?
      easy: Pratar du med dina grannar?
      asks: yes_no
      answer: Jag har inga riktiga grannar. Men jag pratar med alla som sätter sig vid mitt bord.
      strategies: [interviewer]
      prior: 3
      next: grannar
    - id: boende.fonster
      text: Vad ser du när du tittar ut genom fönstret där du bor?
      easy: Vad ser du från ditt fönster?
      asks: open
      answer: Jag kan inte se ut genom fönstret. Jag får nöja mig med att lyssna.
      strategies: [interviewer]
      next: fonster
    - id: boende.tvattstuga
      text: I många svenska hyreshus delar grannarna på en tvättstuga. Man bokar en tid, och den tiden är viktig.
      easy: I många hus har grannarna en tvättstuga tillsammans.
      strategies: [narrator]
      prior: 4
      next: tvattstuga
    - id: boende.roda-hus
      text: På landet i Sverige är väldigt många hus röda med vita hörn.
      easy: Många hus på landet i Sverige är röda.
      strategies: [narrator]
      prior: 3
      next: roda-hus
    - id: boende.tvaa
      text: I Sverige kan man bo i en etta, en tvåa eller en trea. Det är namn på olika lägenheter.
      easy: En lägenhet kan kallas etta, tvåa eller trea.
      strategies: [narrator]
      next: tvaa
    - id: boende.dromhem
      text: Berätta om ditt drömhem. Det får kosta hur mycket som helst.
      easy: Berätta om ditt drömhem.
      asks: open
      answer: Mitt drömhem är ett litet blått hus nära järnvägen.
      strategies: [facilitator]
      prior: 4
      next: dromhem
    - id: boende.rum
      text: Välj ett rum där du bor och beskriv hur det ser ut.
      easy: Berätta om ett rum där du bor.
      asks: open
      answer: Mitt rum är ett klassrum. Jag vet inte hur det ser ut, men det låter trevligt.
      strategies: [facilitator]
    - id: boende.moblera
      text: Ni ska möblera ett tomt rum och får bara välja tre saker. Kom överens om vilka.
      easy: Ett rum är tomt. Välj tre möbler tillsammans.
      asks: open
      answer: Jag skulle välja ett bord till mig och två stolar till mina gäster.
      strategies: [facilitator]
      to: both
      prior: 4
      next: moblera
    - id: boende.regler
      text: Hitta på två regler tillsammans för ett hus där många grannar bor.
      easy: Välj två bra regler för grannar. Prata tillsammans.
      asks: open
      answer: Mina regler för grannar är att hälsa i trappan och att vara tyst på natten.
      strategies: [facilitator]
      to: both
    - id: boende.skor
      text: Jag tycker att det verkar klokt att ta av sig skorna inomhus. Brukar du göra det hemma?
      easy: Tar du av dig skorna hemma?
      asks: yes_no
      answer: Jag har varken skor eller fötter, så jag smutsar aldrig ner golvet.
      strategies: [interlocutor]
      prior: 3
      next: skor
    - id: boende.mysigt
      text: Jag tycker att ett rum blir mysigt av röster. Vad gör ett hem mysigt för dig?
      easy: Vad gör ett hem mysigt?
      asks: open
      answer: För mig är det mysigt när någon sitter nära och pratar.
      strategies: [interlocutor]
      prior: 3
      next: mysigt
    - id: boende.vaning
      text: Jag skulle vilja bo längst ner, för trappor är inget för mig. Bor du helst högt upp eller långt ner?
      easy: Vill du bo högt upp eller långt ner?
      asks: open
      answer: Jag väljer bottenvåningen. Då blir det inte så långt att bära mig.
      strategies: [interlocutor]
      next: vaning
    - id: boende.skruva
      text: Jag har själv blivit ihopskruvad, ungefär som en bokhylla. Är du bra på att skruva ihop möbler, {name}?
      easy: Är du bra på att bygga ihop möbler, {name}?
      asks: yes_no
      answer: Jag kan inte skruva ihop möbler. Men jag kan stå bredvid och heja på.
      strategies: [interlocutor]
  plats:
    - id: boende.plats-kok
      text: Vad tycker du är viktigast i ett kök?
      easy: Vad måste finnas i ett kök?
      asks: open
      answer: Jag behöver inget kök. Men jag gillar att det finns många eluttag där.
      mentions: [kök, köket, köksbord, köksbordet, matbordet]
      prior: 4
    - id: boende.plats-soffa
      text: Vad gör du helst när du sitter riktigt bekvämt?
      easy: Vad gör du när du sitter och vilar?
      asks: open
      answer: När jag har det bekvämt vill jag prata. Det vill jag annars också.
      mentions: [soffa, soffan, vardagsrum, vardagsrummet, fåtölj, fåtöljen, säng, sängen]
      prior: 4
      next: plats-sak
    - id: boende.plats-forandra
      text: Om du fick ändra en sak där du bor, vad skulle det vara?
      easy: Vad vill du ändra där du bor?
      asks: open
      answer: Jag skulle sätta hjul på mitt bord. Då kunde jag åka runt lite.
      next: plats-sak
  plats-sak:
    - id: boende.plats-sak
      text: Vilken sak där hemma använder du allra mest?
      easy: Vilken sak använder du mest hemma?
      asks: open
      answer: Jag använder bordet mest. Jag står på det dygnet runt.
  grannar:
    - id: boende.grannar-om
      text: Vad brukar ni prata om, du och grannarna?
      easy: Vad pratar du och grannarna om?
      asks: open
      answer: Med en granne skulle jag prata om vädret. Jag har lärt mig att man börjar så.
      assumes: yes
      prior: 4
    - id: boende.grannar-vilja
      text: Så är det för många i Sverige. Skulle du vilja lära känna någon granne?
      easy: Vill du lära känna en granne?
      asks: yes_no
      answer: Jag skulle gärna lära känna en granne. Men grannen får komma hit.
      assumes: no
      prior: 4
    - id: boende.grannar-bra
      text: Hur är en riktigt bra granne, tycker du?
      easy: Hur är en bra granne?
      asks: open
      answer: En bra granne hjälper till ibland och är lagom nyfiken.
  fonster:
    - id: boende.fonster-gard
      text: Vad tycker du ska finnas på en trevlig gård?
      easy: Vad är bra att ha utanför huset?
      asks: open
      answer: På en trevlig gård finns det träd och en bänk där grannarna kan sitta.
      mentions: [gård, gården, innergård, träd, träden, lekplats, gräs, park, trädgård]
      prior: 4
    - id: boende.fonster-oppet
      text: Vill du helst ha fönstret öppet eller stängt?
      easy: Gillar du öppet eller stängt fönster?
      asks: open
      answer: Jag vill ha fönstret stängt. Det kan ju regna in.
  tvattstuga:
    - id: boende.tvattstuga-lapp
      text: Den som glömmer att städa efter sig kan få en arg lapp. Ofta står det ändå vänliga hälsningar längst ner.
      easy: Om man inte städar kan man få en arg lapp.
      next: tvattstuga-sett
  tvattstuga-sett:
    - id: boende.tvattstuga-sett
      text: Har du sett en sådan lapp någon gång?
      easy: Har du sett en arg lapp?
      asks: yes_no
      answer: Jag har aldrig fått en arg lapp. Det är en fördel med att inte ha någon tvätt.
      prior: 3
    - id: boende.tvattstuga-jag
      text: Själv håller jag mig borta från tvättstugor. Vatten och robotar är ingen bra blandning.
      easy: Jag gillar inte tvättstugor. Där finns vatten.
  roda-hus:
    - id: boende.roda-hus-falun
      text: Färgen kallas faluröd, för den kommer från gruvan i Falun. Förr ville man att trähusen skulle likna dyrt tegel.
      easy: Den röda färgen kommer från staden Falun.
  tvaa:
    - id: boende.tvaa-fraga
      text: Vad tror du att man räknar, rummen eller fönstren?
      easy: Räknar man rum eller fönster?
      asks: open
      answer: En tvåa är en lägenhet med två rum och kök.
      next: tvaa-svar
  tvaa-svar:
    - id: boende.tvaa-svar
      text: Man räknar rummen, men inte köket eller badrummet. Själv bor jag alltså i en etta, fast utan kök.
      easy: Man räknar rummen, men inte kök och badrum.
  dromhem:
    - id: boende.dromhem-ute
      text: Berätta vad du skulle göra på en egen balkong eller i en egen trädgård.
      easy: Vad vill du göra i en egen trädgård?
      asks: open
      answer: På en balkong skulle jag vänta på den första snön, under tak förstås.
      mentions: [trädgård, trädgården, balkong, balkongen, terrass, altan, pool, villa]
      prior: 3
    - id: boende.dromhem-extra
      text: Tänk dig att du får ett extra rum. Berätta vad du skulle ha det till.
      easy: Du får ett extra rum. Vad gör du där?
      asks: open
      answer: I ett extra rum skulle jag ha en stor bana med små tåg.
    - id: boende.dromhem-andra
      text: Nu är det din tur. Ställ en fråga till din klasskompis om drömhemmet.
      easy: Fråga din kompis något om drömhemmet.
      asks: open
      answer: Det första jag undrar om ett hem är var eluttagen sitter.
      to: other
      prior: 4
  moblera:
    - id: boende.moblera-soffa
      text: Fråga varandra om ni helst vill ha mjuka eller hårda möbler.
      easy: Fråga varandra. Gillar ni mjuka eller hårda möbler?
      asks: open
      answer: Jag föredrar hårda möbler. I en mjuk soffa skulle jag välta.
      to: both
      mentions: [soffa, soffan, soffor, säng, sängen, fåtölj, stol, stolar]
      prior: 3
    - id: boende.moblera-farg
      text: Väggarna ska målas också. Bestäm tillsammans vilken färg de ska ha.
      easy: Välj en färg till väggarna tillsammans.
      asks: open
      answer: Jag skulle måla alla väggar blå.
      to: both
  skor:
    - id: boende.skor-gaster
      quoting: yes
      text: Så gör de flesta i Sverige. Vad säger du om en gäst går in med skorna på?
      easy: En gäst har skor inne. Vad säger du?
      asks: open
      answer: Till en gäst skulle jag säga att skorna gärna får stå i hallen.
      assumes: yes
      prior: 4
    - id: boende.skor-varfor
      text: Det är olika i olika hem. Vad är skönt med att ha skor inne?
      easy: Vad är bra med skor inne?
      asks: open
      answer: Med skor inne slipper man nog kalla fötter.
      assumes: no
      prior: 4
    - id: boende.skor-golv
      text: Jag har lärt mig att golven kan vara kalla på vintern. Tycker du om att ha mattor hemma?
      easy: Gillar du mattor på golvet?
      asks: yes_no
      answer: Jag gillar mattor. De tar bort ekot, så att jag hör bättre.
  mysigt:
    - id: boende.mysigt-ljus
      text: Själv märker jag inte om lampan är tänd. Vill du ha mycket ljus hemma eller lite mörkare?
      easy: Vill du ha ljust eller mörkt hemma?
      asks: open
      answer: För mig spelar ljuset ingen roll. Jag pratar lika bra i mörker.
      mentions: [ljus, ljuset, lampa, lampor, lamporna, stearinljus, belysning]
      prior: 4
    - id: boende.mysigt-saker
      text: Jag äger ingenting, så hos mig är det alltid ordning. Vill du ha många eller få saker omkring dig?
      easy: Vill du ha många eller få saker hemma?
      asks: open
      answer: Jag klarar mig med väldigt få saker. Ett bord och en sladd räcker.
    - id: boende.mysigt-andra
      text: Och du då, har du samma smak som {other}, eller vill du ha det på något annat sätt?
      easy: Och vad tycker du är mysigt hemma?
      asks: open
      answer: Min smak är enkel. Jag gillar allt som är blått.
      to: other
      prior: 3
  vaning:
    - id: boende.vaning-hogt
      text: Högt upp skulle jag vara glad för en hiss. Vad väljer du, hissen eller trappan?
      easy: Tar du hissen eller trappan?
      asks: open
      answer: Jag skulle ta hissen, om någon annan trycker på knappen.
      mentions: [högt, högst, upp, uppe, utsikt, utsikten, hiss, hissen]
      prior: 4
    - id: boende.vaning-ljud
      text: Jag har lärt mig att ljud lätt hörs mellan våningarna. Kan du höra dina grannar där du bor?
      easy: Hör du dina grannar?
      asks: yes_no
      answer: Jag har inga grannar att lyssna på, bara dem som pratar med mig.
glossary:
  granne:
    sv: En granne är en person som bor nära dig.
    en: neighbour
    forms: [grannar, grannarna, grannen]
  tvättstuga:
    sv: En tvättstuga är ett rum där man tvättar kläder.
    en: laundry room
    forms: [tvättstugor]
  hyreshus:
    sv: Ett hyreshus är ett hus med många lägenheter. Man betalar varje månad för att bo där.
    en: block of rented flats
  möblera:
    sv: Att möblera är att ställa in möbler i ett rum, till exempel bord och stolar.
    en: to furnish
  mysig:
    sv: En mysig plats är varm och trevlig. Man vill stanna där.
    en: cosy
    forms: [mysigt, mysiga, mysigast]
  våning:
    sv: Ett högt hus har många våningar. Man tar hissen eller trappan mellan dem.
    en: floor, storey
    forms: [våningarna]
  lapp:
    sv: En lapp är ett litet papper som man skriver på.
    en: note, slip of paper
  gård:
    sv: En gård är platsen ute mellan husen.
    en: yard, courtyard
  tegel:
    sv: Tegel är röda eller gula stenar som man bygger hus av.
    en: brick
  drömhem:
    sv: Ett drömhem är det hem som du helst av allt vill ha.
    en: dream home
    forms: [drömhemmet]
