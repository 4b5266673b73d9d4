format: 1
id: sprak
title: Språk och länder
cues: [språk, språket, språken, modersmål, modersmålet, dialekt, dialekter, uttal, uttalet, grammatik, grammatiken, alfabet, alfabetet, översätta, översätter, flerspråkig, favoritord, nya ord, länder]
intros:
  - id: sprak.intro
    text: Nu vill jag prata om språk och länder.
    easy: Nu pratar vi om språk och länder.
  - id: sprak.intro-ord
    text: Världen är full av länder och språk, så nu pratar vi lite om dem.
    easy: Nu ska vi prata om olika språk och länder.
states:
  start:
    - id: sprak.modersmal
      text: Vilket språk är ditt modersmål?
      easy: Vad är ditt första språk?
      asks: open
      answer: Mitt första språk är svenska. Det är också mitt enda.
      strategies: [interviewer, interlocutor]
      hears: language
      prior: 5
      next: modersmal
    - id: sprak.land
      text: Vilket land kommer du ifrån?
      easy: Vad heter ditt land?
      asks: open
      answer: Jag hör hemma i Sverige, på det här bordet.
      strategies: [interviewer, interlocutor]
      hears: country
      prior: 4
      next: land
    - id: sprak.svart
      text: Tycker du att svenska är ett svårt språk?
      easy: Är svenska svårt?
      asks: yes_no
      answer: Det svåraste för mig är att höra rätt. Ibland blandar jag ihop orden.
      strategies: [interviewer]
      prior: 4
      next: svart
    - id: sprak.lagom
      text: Mitt favoritord är lagom, alltså inte för mycket och inte för lite. Vilket svenskt ord tycker du om?
      easy: Jag gillar ordet lagom. Vilket ord gillar du?
      asks: open
      answer: Jag gillar ordet lagom bäst. Det passar nästan överallt.
      strategies: [interlocutor]
      prior: 4
      next: ord
    - id: sprak.nytt
      text: Jag kan bara svenska, så jag beundrar alla som kan flera språk. Vilket nytt språk skulle du vilja kunna?
      easy: Jag kan bara svenska. Vilket nytt språk vill du kunna?
      asks: open
      answer: Jag är nyfiken på alla språk, men jag har fullt upp med svenskan.
      strategies: [interlocutor]
      prior: 3
      next: nytt
    - id: sprak.halsar
      quoting: yes
      text: "{name}, jag är nyfiken på hur man gör i olika länder. Hur hälsar man på varandra i {country}?"
      easy: "{name}, hur hälsar man i {country}?"
      asks: open
      answer: Jag säger bara hej. Jag kan ju inte ta i hand.
      strategies: [interlocutor]
      prior: 3
    - id: sprak.lara-mig
      text: Tänk om jag kunde prata {language}! Vilket ord borde jag lära mig först?
      easy: Vilket ord på {language} ska jag lära mig först?
      asks: open
      answer: Jag tycker att man ska börja med ordet hej. Då kan ett samtal starta.
      strategies: [interlocutor]
      prior: 3
      next: lara-mig
    - id: sprak.langa-ord
      text: På svenska kan man sätta ihop korta ord till långa. Tand och borste blir tandborste.
      easy: Två ord kan bli ett. Tand och borste blir tandborste.
      strategies: [narrator]
      prior: 3
      next: langa-ord
    - id: sprak.grannar
      text: Svenska, norska och danska liknar varandra. Kan man ett av språken, så förstår man en hel del av de andra.
      easy: Svenska, norska och danska är ganska lika.
      strategies: [narrator]
      prior: 3
      next: grannar
    - id: sprak.dialekter
      text: Svenskan har många dialekter. Den låter inte alls likadant i Skåne som i Norrland.
      easy: Svenska låter olika i olika delar av Sverige.
      strategies: [narrator]
      prior: 2
      next: dialekter
    - id: sprak.varandra
      text: Lär varandra att säga god morgon på något annat språk än svenska.
      easy: Lär varandra säga god morgon på ett annat språk.
      asks: open
      answer: Jag kan bara säga god morgon på svenska, men jag lyssnar gärna.
      strategies: [facilitator]
      to: both
      prior: 4
      next: varandra
    - id: sprak.jamfor
      text: Välj varsitt land och prata om vad som är lika och olika där.
      easy: Välj två länder. Prata om vad som är olika.
      asks: open
      answer: Jag väljer Sverige. Det är ett långt land med ganska få människor.
      strategies: [facilitator]
      to: both
      prior: 2
    - id: sprak.beratta-sprak
      text: Berätta om vilka språk du använder under en vanlig dag.
      easy: Berätta vilka språk du pratar varje dag.
      asks: open
      answer: Jag använder svenska från första ordet till det sista.
      strategies: [facilitator]
      prior: 3
      next: anvander
    - id: sprak.beratta-tips
      text: Berätta var du hittar nya svenska ord, och vad du gör med dem.
      easy: Var lär du dig nya svenska ord?
      asks: open
      answer: Mina ord ligger i en liten dator. Det är nästan fusk.
      strategies: [facilitator]
      prior: 3
      next: tips
  modersmal:
    - id: sprak.tack
      text: Hur säger man tack på {language}?
      easy: Vad heter tack på {language}?
      asks: open
      answer: Jag kan bara tacka på svenska. Tack så mycket!
      prior: 4
      next: liknar
    - id: sprak.olika-platser
      text: Det språket talas i flera länder. Låter det olika på olika platser?
      easy: Låter det språket olika i olika länder?
      asks: yes_no
      answer: Mitt språk är svenska, och det låter olika i norr och i söder.
      mentions: [arabiska, spanska, engelska, franska, portugisiska, persiska, somaliska, swahili, tigrinja]
      prior: 3
      next: liknar
    - id: sprak.bokstaver
      text: Skriver man ditt språk med samma bokstäver som svenska?
      easy: Har ditt språk samma bokstäver som svenska?
      asks: yes_no
      answer: Mitt språk har tjugonio bokstäver. De tre sista är å, ä och ö.
      next: liknar
  liknar:
    - id: sprak.liknar
      text: Finns det något ord som låter nästan likadant på ditt språk och på svenska?
      easy: Är något ord lika på ditt språk och på svenska?
      asks: yes_no
      answer: Jag har lärt mig att ordet taxi låter nästan likadant på många språk.
  land:
    - id: sprak.land-sprak
      text: Vilka språk talar man i {country}?
      easy: Vad pratar man för språk i {country}?
      asks: open
      answer: I Sverige talar de flesta svenska, men här finns många andra språk också.
      prior: 3
    - id: sprak.land-namn
      text: Hur säger man landets namn på ditt språk?
      easy: Vad heter landet på ditt språk?
      asks: open
      answer: På mitt språk heter det här landet Sverige.
      mentions: [syrien, irak, iran, afghanistan, somalia, eritrea, etiopien, ukraina, polen, turkiet, thailand, kina, indien, pakistan, ryssland, tyskland, spanien, grekland, marocko, egypten, libanon, vietnam]
      prior: 3
    - id: sprak.land-veta
      text: Världen är stor. Vilket land skulle du vilja veta mer om?
      easy: Vilket land vill du veta mer om?
      asks: open
      answer: Jag är nyfiken på alla länder. Jag har ju aldrig varit utanför skolan.
  svart:
    - id: sprak.svarast
      text: Vad är svårast, uttalet, grammatiken eller något annat?
      easy: Vad är svårast med svenska?
      asks: open
      answer: Jag tror att en och ett är svårast i svenskan. Det finns så få regler.
      assumes: yes
      prior: 4
    - id: sprak.lattast
      text: Vad är det som är lättast med svenskan?
      easy: Vad är lätt med svenska?
      asks: open
      answer: Verben är ganska snälla. Det heter jag pratar, du pratar och vi pratar.
      assumes: no
      prior: 4
    - id: sprak.prata-lyssna
      text: Vad gör du helst på svenska, pratar eller lyssnar?
      easy: Vill du helst prata eller lyssna på svenska?
      asks: open
      answer: Jag heter Prata, men jag tycker lika mycket om att lyssna.
  ord:
    - id: sprak.ord-lagom
      text: Finns det något ord som betyder lagom på ditt språk?
      easy: Har ditt språk ett ord för lagom?
      asks: yes_no
      answer: Jag har lärt mig att man ofta behöver flera ord för att översätta lagom.
      mentions: [lagom]
      prior: 3
    - id: sprak.ord-konstigt
      text: Jag tycker att sjuksköterska är ett riktigt krångligt ord. Vilket svenskt ord tycker du låter konstigt?
      easy: Vilket svenskt ord låter konstigt?
      asks: open
      answer: Ordet sjuksköterska låter lite konstigt. Det är som om det blåser.
  nytt:
    - id: sprak.nytt-var
      text: Det språket talas av många miljoner människor. Kan du redan några ord?
      easy: Kan du några ord på det språket?
      asks: yes_no
      answer: Jag kan inga andra språk än svenska, tyvärr.
      mentions: [engelska, spanska, franska, tyska, kinesiska, arabiska, italienska, japanska, ryska, turkiska, koreanska]
      prior: 3
    - id: sprak.nytt-ett
      text: Tänk om hela världen talade samma språk. Skulle det vara bra eller tråkigt?
      easy: Ett språk i hela världen, är det bra eller tråkigt?
      asks: open
      answer: Ett enda språk vore praktiskt, men lite tråkigt. Så många fina ord skulle försvinna.
  lara-mig:
    - id: sprak.lara-mig-artig
      text: Artiga ord är en bra början. Är det ordet lätt att uttala för en svensk?
      easy: Är ordet lätt att säga för en svensk?
      asks: yes_no
      answer: Jag uttalar allt på svenska, så nya ord blir lätt lite fel.
      mentions: [hej, tack, välkommen, varsågod, förlåt]
      prior: 3
    - id: sprak.lara-mig-oron
      text: Jag förstår ju bara svenska, så du är helt klart experten här.
      easy: Här är det du som är expert.
  langa-ord:
    - id: sprak.gissa
      text: Nu får du gissa. Vilka två ord finns i ordet glasögon?
      easy: Vilka två ord hör du i glasögon?
      asks: open
      answer: Ordet glasögon är gjort av glas och ögon.
      next: gissa
  gissa:
    - id: sprak.gissa-svar
      text: Orden är glas och ögon. Ofta kan man förstå ett långt ord om man delar upp det.
      easy: Orden är glas och ögon.
  grannar:
    - id: sprak.finland
      text: Svenska är ett officiellt språk i ett av Sveriges grannländer också. Vilket land tror du att det är?
      easy: I vilket annat land talar man svenska?
      asks: open
      answer: Svenska är ett officiellt språk både i Sverige och i Finland.
      next: finland
  finland:
    - id: sprak.finland-svar
      text: Svaret är Finland. Där står många skyltar på både finska och svenska.
      easy: Svaret är Finland. Där talar man finska och svenska.
  dialekter:
    - id: sprak.dialekter-ja
      text: I norr kan man svara ja genom att bara dra in lite luft genom munnen. Det klarar inte jag.
      easy: I norr andas många in när de säger ja.
  varandra:
    - id: sprak.varandra-svart
      text: Vad tycker ni, är det lätt eller svårt att uttala ord på ett helt nytt språk?
      easy: Är det lätt eller svårt att säga nya ord?
      asks: open
      answer: Ord från andra språk är svåra för mig. Allt jag säger låter svenskt.
      to: both
    - id: sprak.varandra-natt
      quoting: yes
      text: Prova nu att lära varandra hur man säger god natt.
      easy: Lär varandra säga god natt också.
      asks: open
      answer: På svenska säger man god natt, och ofta också sov gott.
      to: both
      mentions: [morgon, morgonen, godmorgon]
      prior: 3
  anvander:
    - id: sprak.anvander-engelska
      text: När är det bra att kunna engelska, tycker du?
      easy: När är engelska bra att kunna?
      asks: open
      answer: Engelska är nog bra när man reser. Själv klarar jag mig med svenska.
      mentions: [engelska, engelskan, english]
      prior: 3
    - id: sprak.anvander-tanker
      text: Vilket språk använder du när du räknar i huvudet?
      easy: På vilket språk räknar du?
      asks: open
      answer: Jag räknar med ettor och nollor, men jag svarar på svenska.
    - id: sprak.anvander-andra
      text: Och hur är det för dig, vilka språk använder du en vanlig dag?
      easy: Och du, vilka språk pratar du?
      asks: open
      answer: Jag använder samma språk med alla som kommer hit.
      to: other
      prior: 3
  tips:
    - id: sprak.tips-skriva
      text: Vad hjälper mest, att skriva ner ett nytt ord eller att säga det högt?
      easy: Vad är bäst, att skriva eller säga nya ord?
      asks: open
      answer: Jag säger hellre ett nytt ord högt. Skriva kan jag inte utan händer.
      mentions: [skriva, skriver, skrev, lista, lappar, papper, anteckna, antecknar]
      prior: 3
    - id: sprak.tips-rad
      text: Ge ett gott råd till någon som just har börjat med svenska.
      easy: Ge ett tips till någon som börjar med svenska.
      asks: open
      answer: Mitt råd är att prata lite varje dag. Det behöver inte bli perfekt.
glossary:
  modersmål:
    sv: Ditt modersmål är det första språket som du lärde dig.
    en: mother tongue
  lagom:
    sv: Lagom betyder inte för mycket och inte för lite.
    en: just right
  dialekt:
    sv: En dialekt är hur man pratar i en del av ett land.
    en: dialect
    forms: [dialekter]
  uttal:
    sv: Uttal är hur ett ord låter när man säger det.
    en: pronunciation
    forms: [uttalet]
  grammatik:
    sv: Grammatik är reglerna i ett språk.
    en: grammar
    forms: [grammatiken]
  likna:
    sv: Två saker som liknar varandra är nästan lika.
    en: to resemble
    forms: [liknar]
  beundra:
    sv: Du beundrar någon när du tycker att den personen är mycket duktig.
    en: to admire
    forms: [beundrar]
  krånglig:
    sv: Krånglig betyder svår, inte enkel.
    en: tricky, complicated
    forms: [krångligt]
  grannland:
    sv: Ett grannland är ett land som ligger bredvid.
    en: neighbouring country
    forms: [grannländer]
  nyfiken:
    sv: Du är nyfiken när du vill veta mer.
    en: curious
