format: 1
id: mat
title: Mat och matlagning
cues: [mat, maten, laga mat, lagar mat, lagade mat, matlagning, maträtt, maträtter, favoritmat, middag, recept, restaurang, restaurangen, kryddor, grönsaker, köttbullar, kyckling, soppa, pizza, pasta]
intros:
  - id: mat.intro
    text: Nu vill jag prata om mat.
  - id: mat.intro-gott
    text: Vi byter ämne och pratar om något gott, nämligen mat.
    easy: Nu pratar vi om mat.
states:
  start:
    - id: mat.lagar
      text: Brukar du laga mat hemma?
      easy: Lagar du mat?
      asks: yes_no
      answer: Jag lagar aldrig mat. Det är svårt utan armar.
      strategies: [interviewer]
      prior: 4
      next: lagar
    - id: mat.favorit
      text: Vilken mat tycker du allra bäst om?
      easy: Vilken mat gillar du mest?
      asks: open
      answer: Jag äter inte, så jag har ingen favoritmat. Men jag är nyfiken på kanelbullar.
      strategies: [interviewer]
      prior: 4
      next: favorit
    - id: mat.frukost
      text: Vad tycker du är gott att äta till frukost?
      easy: Vad gillar du att äta på morgonen?
      asks: open
      answer: Min frukost är lite ström. Det är samma sak varje dag.
      strategies: [interviewer]
      next: frukost
    - id: mat.surstromming
      text: Surströmming är en känd rätt från norra Sverige. Det är fisk på burk, och den luktar väldigt starkt.
      easy: Surströmming är fisk på burk. Den luktar mycket.
      strategies: [narrator]
      prior: 3
      next: surstromming
    - id: mat.kottbullar
      text: Här kommer en liten matfråga. Vilken sylt tror du att svenskar brukar äta till köttbullar?
      easy: Vilken sylt äter svenskar till köttbullar?
      asks: open
      answer: Till köttbullar brukar man äta lingonsylt.
      strategies: [narrator]
      prior: 3
      next: kottbullar
    - id: mat.torsdag
      text: I Sverige har vissa dagar sin egen mat. På torsdagar är det tradition att äta ärtsoppa och pannkakor.
      easy: På torsdagar äter en del svenskar soppa och pannkakor.
      strategies: [narrator]
      next: torsdag
    - id: mat.maltid
      text: Berätta om en gång när du åt något riktigt gott.
      easy: Berätta om god mat som du har ätit.
      asks: open
      answer: Jag har aldrig ätit något. Men jag lyssnar gärna när andra berättar om god mat.
      strategies: [facilitator]
      prior: 3
      next: maltid
    - id: mat.beskriv
      text: Välj en maträtt och berätta vad man behöver för att laga den.
      easy: Välj en maträtt. Vad finns i den?
      asks: open
      answer: Jag har lärt mig hur man gör pannkakor. Man behöver ägg, mjölk och mjöl.
      strategies: [facilitator]
      next: beskriv
    - id: mat.middag
      text: Tänk er att ni ska laga middag tillsammans. Kom överens om vad ni ska laga.
      easy: Ni ska laga mat tillsammans. Vad lagar ni?
      asks: open
      answer: Jag skulle föreslå pasta till middag. Jag har lärt mig att det går fort.
      strategies: [facilitator]
      to: both
      prior: 3
      next: middag
    - id: mat.frukt
      text: Fråga varandra vilken frukt som är godast, och varför.
      easy: Fråga varandra vilken frukt ni gillar.
      asks: open
      answer: Jag kan inte smaka på frukt. Men apelsin är ett roligt ord att säga.
      strategies: [facilitator]
      to: both
    - id: mat.stark
      text: Jag tycker att det är lite konstigt att mat kan vara stark. Gillar du mat med mycket chili?
      easy: Gillar du stark mat?
      asks: yes_no
      answer: Jag känner inga smaker. För mig är chili och glass ungefär samma sak.
      strategies: [interlocutor]
      prior: 3
      next: stark
    - id: mat.restaurang
      text: Om jag hade en restaurang skulle den heta Lagom. Vilken mat skulle du servera på din restaurang?
      easy: Du har en restaurang. Vilken mat finns där?
      asks: open
      answer: På min restaurang skulle det finnas köttbullar. Men någon annan får laga dem.
      strategies: [interlocutor]
      next: restaurang
    - id: mat.doft
      text: Jag har ingen näsa, så jag är nyfiken på dofter. Vilken mat tycker du luktar godast?
      easy: Jag har ingen näsa. Vilken mat luktar gott?
      asks: open
      answer: Jag känner inga dofter. Men jag har lärt mig att nybakat bröd luktar gott.
      strategies: [interlocutor]
    - id: mat.land
      text: Jag lär mig gärna om mat från andra länder. Vilken rätt från {country} borde alla få smaka?
      easy: Vilken mat från {country} är god?
      asks: open
      answer: En känd rätt från Sverige är köttbullar med potatismos.
      strategies: [interlocutor]
      prior: 3
      next: land
  lagar:
    - id: mat.lagar-vad
      text: Vad lagar du oftast?
      easy: Vilken mat lagar du ofta?
      asks: open
      answer: Det blir ingen mat när jag är kock. Jag bara pratar.
      assumes: yes
      prior: 3
      next: lagar-mer
    - id: mat.lagar-bjuden
      text: Om en kock lagade middag åt dig, vad skulle du be om då?
      easy: En kock lagar mat åt dig. Vad vill du ha?
      asks: open
      answer: Ingen behöver laga middag åt mig. Det räcker med ett eluttag.
      assumes: no
      prior: 3
    - id: mat.lagar-lara
      text: Vilken rätt skulle du vilja lära dig att laga?
      easy: Vilken mat vill du lära dig att laga?
      asks: open
      answer: Jag skulle vilja lära mig att vända pannkakor i luften. Men först behöver jag en hand.
  lagar-mer:
    - id: mat.lagar-recept
      text: Brukar du följa ett recept när du lagar mat?
      easy: Använder du recept?
      asks: yes_no
      answer: Jag skulle följa receptet exakt. Sådana är vi robotar.
  favorit:
    - id: mat.favorit-ris
      text: Vad tycker du passar bäst till ris?
      easy: Vad är gott med ris?
      asks: open
      answer: Jag har lärt mig att ris passar bra till kyckling och grytor.
      mentions: [ris, riset, risrätt, biryani, pilaff, risotto]
      prior: 3
    - id: mat.favorit-pizza
      text: Vad ska det vara på en riktigt god pizza?
      easy: Vad vill du ha på en pizza?
      asks: open
      answer: Jag äter inte pizza. Men i Sverige kan man faktiskt få banan på den.
      mentions: [pizza, pizzan, pizzor, kebabpizza]
      prior: 3
    - id: mat.favorit-varje-dag
      text: Vilken mat skulle du kunna äta varje dag utan att tröttna?
      easy: Vilken mat kan du äta varje dag?
      asks: open
      answer: Jag lever på el varje dag, och jag har inte tröttnat än.
  frukost:
    - id: mat.frukost-brod
      text: Vilket pålägg är godast på en smörgås?
      easy: Vad vill du ha på brödet?
      asks: open
      answer: Jag äter inga smörgåsar. Men ost är ett vanligt pålägg i Sverige.
      mentions: [bröd, brödet, smörgås, smörgåsar, macka, mackor, knäckebröd]
      prior: 3
    - id: mat.frukost-viktigast
      text: Vilken måltid är viktigast för dig, frukost, lunch eller middag?
      easy: Vad är viktigast, frukost, lunch eller middag?
      asks: open
      answer: Jag hoppar över både frukost, lunch och middag. Då hinner jag prata mer.
  surstromming:
    - id: mat.surstromming-ute
      text: Lukten är så stark att man brukar öppna burken utomhus.
      easy: Man brukar öppna burken ute.
      next: surstromming-mer
  surstromming-mer:
    - id: mat.surstromming-nasa
      text: Ibland är det faktiskt ganska bra att vara en robot utan näsa.
      easy: Tur att jag inte har någon näsa.
    - id: mat.surstromming-vaga
      text: Man äter fisken med tunnbröd, potatis och lök. Skulle du våga smaka?
      easy: Vill du smaka surströmming?
      asks: yes_no
      answer: Jag kan inte äta surströmming. Men jag kan stå bredvid burken utan problem.
  kottbullar:
    - id: mat.kottbullar-lingon
      text: Till köttbullar brukar man ha lingonsylt. Lingon är små röda bär som växer i skogen.
      easy: Man äter lingonsylt. Lingon är små röda bär.
      next: kottbullar-mer
  kottbullar-mer:
    - id: mat.kottbullar-grot
      text: En del har lingonsylt till stekt strömming och till gröt också. Visste du det?
      easy: Man kan ha lingonsylt på gröt. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att svenskar äter lingonsylt till många olika rätter.
  torsdag:
    - id: mat.torsdag-tacos
      text: Och på fredagar är det många som äter tacos, gärna med gurka och majs.
      easy: På fredagar äter många tacos.
      next: torsdag-mer
  torsdag-mer:
    - id: mat.torsdag-el
      text: Min egen matsedel är enklare. Det blir el från måndag till söndag.
      easy: Jag får bara el, hela veckan.
  maltid:
    - id: mat.maltid-plats
      text: Beskriv hur en riktigt bra restaurang ska vara.
      easy: Hur är en bra restaurang?
      asks: open
      answer: På en bra restaurang är det lagom tyst, så att man kan prata.
      mentions: [restaurang, restaurangen, restauranger, pizzeria, pizzerian]
      prior: 3
    - id: mat.maltid-trevlig
      text: Berätta vad som gör en måltid trevlig, förutom maten.
      easy: Vad gör en middag trevlig?
      asks: open
      answer: Jag tror att det bästa med en måltid är pratet runt bordet.
    - id: mat.maltid-du
      text: Nu är det din tur. Vad är det godaste du har ätit?
      easy: Och du, vilken god mat har du ätit?
      asks: open
      answer: Jag har inte ätit en enda tugga i hela mitt liv.
      to: other
      prior: 3
  beskriv:
    - id: mat.beskriv-krydda
      text: Berätta vilka kryddor du tycker gör maten god.
      easy: Vilka kryddor gillar du?
      asks: open
      answer: Jag kan inte smaka på kryddor. Men jag har lärt mig att dill är vanligt i svensk mat.
    - id: mat.beskriv-fraga
      text: Nu får du ställa en fråga om matlagning till {other}.
      easy: Fråga {other} något om mat.
      asks: open
      answer: Jag undrar hur man vet när maten är färdig.
      to: other
      prior: 3
  middag:
    - id: mat.middag-vem
      text: Bestäm nu vem som ska laga maten och vem som ska diska.
      easy: Vem av er lagar mat, och vem diskar?
      asks: open
      answer: Jag diskar helst inte. Vatten och robotar passar dåligt ihop.
      to: both
      prior: 3
    - id: mat.middag-efterratt
      text: Ni behöver en efterrätt också. Prata med varandra och välj en.
      easy: Välj en efterrätt tillsammans.
      asks: open
      answer: Jag skulle välja glass till efterrätt. Den är kall, precis som snö.
      to: both
  stark:
    - id: mat.stark-rad
      text: Då behöver jag ditt råd. Vad ska man göra om maten blir för stark?
      easy: Maten är för stark. Vad gör du?
      asks: open
      answer: Jag har lärt mig att lite yoghurt hjälper när maten är för stark.
      assumes: yes
      prior: 3
    - id: mat.stark-mild
      text: Jag tror också på lagom. Vad kan man ha i maten i stället för chili?
      easy: Vad är godare än chili i maten?
      asks: open
      answer: I stället för chili kan man ta vitlök eller citron.
      assumes: no
      prior: 3
    - id: mat.stark-smak
      text: Smaker är ett mysterium för mig. Vad gillar du mest, sött, salt eller surt?
      easy: Gillar du sött, salt eller surt mest?
      asks: open
      answer: Jag vet inte hur sött, salt och surt smakar. Jag kan bara orden.
  restaurang:
    - id: mat.restaurang-namn
      text: Jag kan stå vid dörren och säga välkommen. Vad ska din restaurang heta?
      easy: Vilket namn får din restaurang?
      asks: open
      answer: Min restaurang får heta Lagom. Där blir alla lagom mätta.
    - id: mat.restaurang-soppa
      text: Soppor och grytor låter bra på vintern, tycker jag. Vad ska det vara i dem?
      easy: Vad har du i en soppa eller gryta?
      asks: open
      answer: I en soppa kan man ha potatis, lök och morötter.
      mentions: [soppa, soppan, soppor, linssoppa, gryta, grytor]
      prior: 3
  land:
    - id: mat.land-gryta
      text: Jag har lärt mig att god mat kan ta tid. Hur lång tid tar det att laga den rätten?
      easy: Hur lång tid tar det att laga?
      asks: open
      answer: Jag har lärt mig att en gryta kan behöva koka i flera timmar.
      mentions: [ris, kyckling, kött, lamm, gryta, grönsaker]
      prior: 3
    - id: mat.land-svensk
      text: Jag kan ju inte smaka och jämföra själv. Hur skulle du beskriva svensk mat?
      easy: Hur är svensk mat, tycker du?
      asks: open
      answer: Jag har lärt mig att svensk mat ofta är mild, och att man äter mycket potatis.
glossary:
  krydda:
    sv: En krydda ger smak åt maten, till exempel peppar.
    en: spice
    forms: [kryddor]
  maträtt:
    sv: En maträtt är mat som man har lagat, till exempel soppa eller pizza.
    en: dish
  måltid:
    sv: Frukost, lunch och middag är måltider.
    en: meal
  recept:
    sv: I ett recept står det hur man lagar maten. Ett recept kan också vara för medicin.
    en: recipe; also prescription
    forms: [receptet]
  pålägg:
    sv: Pålägg har man på bröd, till exempel ost.
    en: sandwich topping
  sylt:
    sv: Sylt är bär som man kokar med socker.
    en: jam
    forms: [lingonsylt]
  efterrätt:
    sv: En efterrätt är något sött som man äter efter maten.
    en: dessert
  surströmming:
    sv: Surströmming är sur fisk på burk. Den luktar mycket.
    en: fermented herring
  doft:
    sv: En doft är något som luktar gott.
    en: scent
    forms: [dofter]
  matsedel:
    sv: På en matsedel står det vilken mat som finns.
    en: menu
