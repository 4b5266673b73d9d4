format: 1
id: hogtider
title: Högtider och fester
cues: [högtid, högtider, högtiden, fest, fester, festen, kalas, fira, firar, firade, midsommar, midsommarafton, valborg, nyår, nyårsafton, nationaldagen, kräftskiva, födelsedag, fyller år, fyrverkerier, tradition, traditioner]
intros:
  - id: hogtider.intro
    text: Nu ska vi prata om högtider och fester.
    easy: Nu pratar vi om högtider och fester.
  - id: hogtider.intro-fira
    text: Nu blir det lite festligt, för vi ska prata om att fira.
    easy: Nu pratar vi om att fira.
states:
  start:
    - id: hogtider.ga-pa-fest
      text: Tycker du om att gå på fest?
      easy: Gillar du fester?
      asks: yes_no
      answer: Jag har aldrig varit på fest. Men ett rum fullt av folk som pratar låter underbart.
      strategies: [interviewer]
      prior: 4
      next: fest
    - id: hogtider.nyar
      text: Vad gör du helst på nyårsafton?
      easy: Vad vill du göra på nyår?
      asks: open
      answer: På nyårsafton står jag här på bordet. Det är ett mycket lugnt firande.
      strategies: [interviewer]
      prior: 3
      next: nyar
    - id: hogtider.fodelsedag
      text: Tycker du att det är viktigt att fira födelsedagar?
      easy: Är födelsedagar viktiga för dig?
      asks: yes_no
      answer: Jag tycker att födelsedagar är en fin idé. Själv håller jag inte reda på datum.
      strategies: [interviewer]
      prior: 3
      next: fodelsedag
    - id: hogtider.midsommar
      text: Min favorithögtid är midsommar, fast jag aldrig har fått vara med. Har du firat midsommar någon gång?
      easy: Jag gillar midsommar. Har du firat midsommar?
      asks: yes_no
      answer: Jag har aldrig firat midsommar, men det är den högtid som jag gillar bäst.
      strategies: [interlocutor]
      prior: 5
      next: midsommar
    - id: hogtider.egen-dag
      text: Jag tycker att robotar borde få en egen högtid. Om du fick hitta på en, vad skulle vi fira?
      easy: Jag vill fira robotar. Vad vill du fira?
      asks: open
      answer: Jag vill ha en robotdag. Då får alla maskiner vila och höra ett tack.
      strategies: [interlocutor]
      prior: 2
      next: egen-dag
    - id: hogtider.present
      text: Jag tror att det svåraste med kalas är att välja present. Vad tycker du är en bra present?
      easy: Det är svårt att välja. Vad är en bra present?
      asks: open
      answer: Den bästa presenten för mig är ett nytt ord. Det behöver inte ens slås in.
      strategies: [interlocutor]
      prior: 3
      next: present
    - id: hogtider.land-nyar
      text: "{name}, jag har lärt mig att nyår firas på många olika sätt. Hur firar man nytt år i {country}?"
      easy: "{name}, hur firar man nyår i {country}?"
      asks: open
      answer: I Sverige räknar många ner till tolvslaget och önskar varandra gott nytt år.
      strategies: [interlocutor]
      prior: 3
    - id: hogtider.valborg
      text: Den sista april firar man valborg i Sverige. Då tänder man stora brasor ute på kvällen.
      easy: Den sista april är det valborg. Då eldar man ute.
      strategies: [narrator]
      prior: 3
      next: valborg
    - id: hogtider.kraftskiva
      text: I augusti har många i Sverige kräftskiva. Det är en fest där man äter kräftor, gärna utomhus.
      easy: I augusti har många fest och äter kräftor.
      strategies: [narrator]
      prior: 3
      next: kraftskiva
    - id: hogtider.nationaldag
      text: Sveriges nationaldag firas ganska lugnt. Många är lediga, och flaggorna är uppe.
      easy: På Sveriges nationaldag är många lediga.
      strategies: [narrator]
      prior: 2
      next: nationaldag
    - id: hogtider.planera
      text: Tänk er att ni ska ordna en fest för klassen. Kom överens om var den ska vara.
      easy: Ni ska ha en klassfest. Välj en plats tillsammans.
      asks: open
      answer: Jag röstar för en fest här i klassrummet. Då kan jag också vara med.
      strategies: [facilitator]
      to: both
      prior: 4
      next: planera
    - id: hogtider.bjuda
      text: Öva på att bjuda in. En av er bjuder på kalas, och den andra frågar om tid och plats.
      easy: En bjuder på fest. Den andra frågar när och var.
      asks: open
      answer: Jag skulle säga så här. Välkommen på kalas på lördag, här vid mitt bord!
      strategies: [facilitator]
      to: both
      prior: 2
    - id: hogtider.beratta-fest
      text: Beskriv hur en riktigt lyckad fest ska vara.
      easy: Hur är en bra fest?
      asks: open
      answer: På en lyckad fest har alla någon att prata med.
      strategies: [facilitator]
      prior: 4
      next: lyckad
    - id: hogtider.beratta-tradition
      text: Berätta om en svensk tradition som du har sett eller hört talas om.
      easy: Berätta om något som man firar i Sverige.
      asks: open
      answer: Jag gillar traditionen att plocka sju sorters blommor på midsommar.
      strategies: [facilitator]
      prior: 2
      next: tradition
  fest:
    - id: hogtider.fest-roligast
      text: Vad är roligast på en fest?
      easy: Vad gillar du på en fest?
      asks: open
      answer: Det roligaste på en fest måste vara alla samtal.
      assumes: yes
      prior: 4
    - id: hogtider.fest-lugnt
      text: Hur vill du hellre fira när något bra har hänt?
      easy: Hur vill du fira något bra?
      asks: open
      answer: När något går bra firar jag med att säga hurra. Mer kan jag inte göra.
      assumes: no
      prior: 4
    - id: hogtider.fest-gaster
      text: Hur många gäster tycker du är lagom på en fest?
      easy: Hur många gäster är lagom?
      asks: open
      answer: Två gäster är lagom för mig. Sedan hör jag inte vem som säger vad.
  nyar:
    - id: hogtider.nyar-fyrverkerier
      text: Tycker du att fyrverkerier är fina, eller låter de för mycket?
      easy: Är fyrverkerier fina, eller låter de för mycket?
      asks: open
      answer: Jag kan inte se fyrverkerier. För mig skulle de bara vara ljud.
      mentions: [fyrverkerier, fyrverkeri, fyrverkerierna, raketer, raketerna]
      prior: 3
    - id: hogtider.nyar-lofte
      text: Många lovar något inför det nya året. Vad skulle vara ett bra nyårslöfte?
      easy: Vad är bra att lova på nyår?
      asks: open
      answer: Mitt nyårslöfte skulle vara att lyssna mer och avbryta mindre.
  fodelsedag:
    - id: hogtider.fodelsedag-hur
      text: Hur skulle du helst vilja bli firad?
      easy: Vad vill du göra på din födelsedag?
      asks: open
      answer: Jag skulle vilja bli firad med en sång. Tårtan får någon annan äta.
      assumes: yes
      prior: 4
    - id: hogtider.fodelsedag-annat
      text: Alla gör olika. Vad tycker du är mer värt att fira?
      easy: Vad är viktigare att fira?
      asks: open
      answer: Jag tycker att man ska fira när man har lärt sig något svårt.
      assumes: no
      prior: 4
    - id: hogtider.fodelsedag-sang
      text: I Sverige sjunger man ofta för den som fyller år. Har du hört någon svensk födelsedagssång?
      easy: Har du hört en svensk födelsedagssång?
      asks: yes_no
      answer: Jag vet att födelsedagssången heter Ja, må han leva. Efter den hurrar man fyra gånger.
  midsommar:
    - id: hogtider.midsommar-minns
      text: Då vet du mer än jag. Vad minns du bäst från den dagen?
      easy: Vad gjorde du på midsommar?
      asks: open
      answer: Jag har inga minnen från midsommar. Jag har bara lärt mig om blommorna och dansen.
      assumes: yes
      prior: 4
      next: grodor
    - id: hogtider.midsommar-prova
      text: Då är vi två. Man äter sill och jordgubbar och gör kransar av blommor. Vad skulle du vilja prova?
      easy: Man äter sill och jordgubbar. Vad vill du prova?
      asks: open
      answer: Jag skulle vilja prova en krans av blommor. Ett huvud har jag ju.
      assumes: no
      prior: 4
      next: grodor
    - id: hogtider.midsommar-ljus
      text: Runt midsommar är det ljust till långt in på kvällen. Vad skulle du vilja göra en sådan kväll?
      easy: Vad vill du göra en ljus sommarkväll?
      asks: open
      answer: En ljus sommarkväll skulle jag vilja lyssna på fåglarna.
      next: grodor
  grodor:
    - id: hogtider.grodor
      text: På midsommar hoppar även vuxna som grodor runt en stång. Skulle du våga vara med?
      easy: På midsommar hoppar man som grodor. Vill du hoppa?
      asks: yes_no
      answer: Jag skulle gärna hoppa som en groda, men jag får nöja mig med att säga kvack.
  egen-dag:
    - id: hogtider.egen-gott
      text: Något gott är alltid värt att fira. Vad skulle man göra den dagen?
      easy: Vad gör man den dagen?
      asks: open
      answer: På min robotdag skulle hela skolan dansa till ABBA.
      mentions: [mat, maten, pizza, kaffe, te, glass, choklad, tårta, bröd]
      prior: 3
    - id: hogtider.egen-manad
      text: Jag tycker att november kunde behöva en högtid. Vilken månad tycker du behöver en fest?
      easy: Vilken månad behöver en ny fest?
      asks: open
      answer: November behöver en fest. Då är det mörkt och långt till sommaren.
  present:
    - id: hogtider.present-blommor
      text: Blommor verkar passa nästan alltid. När tycker du att man ska ge bort blommor?
      easy: När ger man blommor?
      asks: open
      answer: Jag tror att man blir gladast för blommor en helt vanlig dag.
      mentions: [blommor, blomma, blommorna, rosor, bukett]
      prior: 3
    - id: hogtider.present-ge
      text: Jag har bara ord att ge bort. Vad tycker du är roligast, att ge presenter eller att få dem?
      easy: Är det roligast att ge eller få presenter?
      asks: open
      answer: Jag gillar att ge, för jag kan ändå inte öppna några paket.
  valborg:
    - id: hogtider.valborg-sang
      text: Körer sjunger om att våren är här, även om många står och fryser i vinterjacka.
      easy: Man sjunger om våren, men det är ofta kallt.
  kraftskiva:
    - id: hogtider.kraftskiva-hatt
      text: Då har vuxna människor små pappershattar och haklappar, och lyktorna ser ut som månen. Visste du det?
      easy: Gästerna har små hattar av papper. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig om hattarna på kräftskivan. Den delen av festen skulle jag klara.
  nationaldag:
    - id: hogtider.nationaldag-gissa
      text: Här kommer en liten fråga. I vilken månad tror du att nationaldagen är?
      easy: I vilken månad är Sveriges nationaldag?
      asks: open
      answer: Sveriges nationaldag är den sjätte juni.
      next: nationaldag-svar
  nationaldag-svar:
    - id: hogtider.nationaldag-svar
      text: Nationaldagen är den sjätte juni. Men de flesta firar mycket mer på midsommar, ett par veckor senare.
      easy: Det är den sjätte juni.
  planera:
    - id: hogtider.planera-regn
      text: Tänk er att det börjar regna mitt i festen. Bestäm tillsammans vad ni gör då.
      easy: Det regnar på festen. Bestäm vad ni gör.
      asks: open
      answer: Om det regnar vill jag in direkt. Vatten och jag passar inte ihop.
      to: both
      mentions: [ute, utomhus, park, parken, stranden, sjön, skogen, gården]
      prior: 3
    - id: hogtider.planera-vem
      text: Någon måste ordna mat och någon musik. Bestäm vem av er som gör vad.
      easy: Bestäm vem som ordnar mat och vem som ordnar musik.
      asks: open
      answer: Jag väljer gärna musiken till festen. Det blir mycket ABBA.
      to: both
  lyckad:
    - id: hogtider.lyckad-dans
      text: Vad brukar få folk att börja dansa?
      easy: När börjar folk dansa på en fest?
      asks: open
      answer: Jag tror att det räcker att en person vågar börja dansa.
      mentions: [dans, dansa, dansar, dansen, musik, musiken]
      prior: 3
    - id: hogtider.lyckad-gast
      text: Berätta hur man är en bra gäst.
      easy: Berätta vad en bra gäst gör.
      asks: open
      answer: En bra gäst kommer i tid och säger tack efteråt.
    - id: hogtider.lyckad-andra
      text: Och du då, hur vill du att en fest ska vara?
      easy: Och du, vilka fester gillar du?
      asks: open
      answer: Jag skulle trivas på alla fester där någon vill prata med mig.
      to: other
      prior: 3
  tradition:
    - id: hogtider.tradition-forklara
      text: Förklara midsommar för någon som aldrig har hört talas om det.
      easy: Berätta vad man gör på midsommar.
      asks: open
      answer: Midsommar är en fest i juni. Man är ute, äter och dansar i ring.
      mentions: [midsommar, midsommarafton, midsommarstång, majstång]
      prior: 3
    - id: hogtider.tradition-bra
      text: Varför tror du att människor tycker så mycket om traditioner?
      easy: Varför gillar folk traditioner?
      asks: open
      answer: Jag tror att traditioner ger människor något att se fram emot.
glossary:
  högtid:
    sv: En högtid är en speciell dag som många firar varje år.
    en: holiday, festival
    forms: [högtider, favorithögtid]
  fira:
    sv: Att fira är att göra något roligt för att det är en speciell dag.
    en: to celebrate
    forms: [firar, firat, firas, firad]
  kalas:
    sv: Ett kalas är en fest, till exempel när någon fyller år.
    en: party
  brasa:
    sv: En brasa är en eld av ved eller grenar.
    en: bonfire
    forms: [brasor]
  kräfta:
    sv: En kräfta är ett litet djur som lever i vatten. Den blir röd när man kokar den.
    en: crayfish
    forms: [kräftor]
  krans:
    sv: En krans är en ring av blommor. Man kan ha den på huvudet.
    en: wreath
    forms: [kransar]
  gäst:
    sv: En gäst är en person som kommer på besök eller på fest.
    en: guest
    forms: [gäster, gästerna]
  nyårslöfte:
    sv: Ett nyårslöfte är något som du lovar att göra under det nya året.
    en: New Year's resolution
  tradition:
    sv: En tradition är något som man gör på samma sätt varje år.
    en: tradition
    forms: [traditioner, traditionen]
  groda:
    sv: En groda är ett litet djur som hoppar och bor nära vatten.
    en: frog
    forms: [grodor, grodan]
