format: 1
id: djur
title: Djur
cues: [djur, djuret, djuren, husdjur, favoritdjur, hund, hunden, hundar, katt, katten, katter, häst, hästar, fågel, fåglar, älg, älgen, älgar, kanin, djurpark, vilda djur]
intros:
  - id: djur.intro
    text: Nu vill jag gärna prata om djur.
    easy: Nu pratar vi om djur.
  - id: djur.intro-stora-sma
    text: Vi går över till djur, både stora och små.
    easy: Nu ska vi prata om djur.
states:
  start:
    - id: djur.husdjur
      text: Har du något husdjur?
      easy: Har du ett djur hemma?
      asks: yes_no
      answer: Jag har inga husdjur. Det vore svårt för mig att gå ut med en hund.
      strategies: [interviewer]
      prior: 4
      next: husdjur
    - id: djur.favorit
      text: Vilket djur tycker du mest om?
      easy: Vilket är ditt favoritdjur?
      asks: open
      answer: Mitt favoritdjur är älgen. Den är stor och lugn och har väldigt långa ben.
      strategies: [interviewer]
      prior: 4
      next: favorit
    - id: djur.undvika
      text: Vilket djur vill du helst inte träffa på?
      easy: Vilket djur gillar du inte?
      asks: open
      answer: Jag vill helst inte träffa en mus. Den kan bita av min sladd.
      strategies: [interviewer]
      next: undvika
    - id: djur.alg
      text: Mitt favoritdjur är älgen, som kallas skogens kung. Den kan bli två meter hög.
      easy: Älgen är mitt favoritdjur. Den är mycket stor.
      strategies: [narrator]
      prior: 4
      next: alg
    - id: djur.bjorn
      text: Det finns björnar i Sveriges skogar, men de är skygga, så man ser dem nästan aldrig.
      easy: Det finns björnar i Sverige. De gömmer sig ofta.
      strategies: [narrator]
      prior: 3
      next: bjorn
    - id: djur.laten
      text: Djur låter olika på olika språk. På svenska säger hunden vov vov och tuppen kuckeliku.
      easy: På svenska säger hunden vov vov.
      strategies: [narrator]
      next: laten
    - id: djur.mote
      text: Berätta om ett djur som du har sett, på riktigt eller på tv.
      easy: Berätta om ett djur som du har sett.
      asks: open
      answer: Jag har aldrig sett ett djur, för jag kan bara höra. Men jag har lärt mig mycket om dem.
      strategies: [facilitator]
      prior: 3
      next: mote
    - id: djur.hjalper
      text: Berätta hur djur kan hjälpa människor.
      easy: Hur kan djur hjälpa oss?
      asks: open
      answer: Hundar kan hitta människor som har gått vilse. Och bin hjälper oss att få frukt.
      strategies: [facilitator]
    - id: djur.klassdjur
      text: Tänk er att klassen ska få ett eget djur. Kom överens om vilket det ska bli.
      easy: Klassen ska få ett djur. Välj ett tillsammans.
      asks: open
      answer: Jag tycker att klassen ska ha en älg. Men den kommer nog inte in genom dörren.
      strategies: [facilitator]
      to: both
      prior: 4
      next: klassdjur
    - id: djur.gissa
      text: Nu leker vi. En av er beskriver ett djur, och den andra gissar vilket det är.
      easy: En berättar om ett djur. Den andra gissar.
      asks: open
      answer: Jag tänker på ett djur som har långa öron och hoppar. Det är en kanin.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: djur.vilda
      text: Jag skulle gärna vilja möta ett vilt djur. Har du sett några vilda djur här i Sverige?
      easy: Har du sett vilda djur i Sverige?
      asks: yes_no
      answer: Jag har aldrig mött ett vilt djur. De kommer så sällan till skolan.
      strategies: [interlocutor]
      prior: 3
      next: vilda
    - id: djur.vara
      text: Jag undrar hur det är att ha en kropp. Vilket djur skulle du vilja vara för en dag?
      easy: Vilket djur vill du vara för en dag?
      asks: open
      answer: Jag skulle vilja vara en älg för en dag. Tänk att gå från inga ben till fyra!
      strategies: [interlocutor]
      prior: 3
      next: vara
    - id: djur.forstar
      text: Jag tycker att människor är svåra att förstå ibland. Tror du att djur förstår vad vi säger?
      easy: Tror du att djur förstår oss?
      asks: yes_no
      answer: Jag tror att djur förstår några ord och gissar resten. Så gör jag också ibland.
      strategies: [interlocutor]
    - id: djur.land
      text: Jag vill gärna lära mig om fler djur. Vilka djur är vanliga i {country}?
      easy: Vilka djur finns i {country}?
      asks: open
      answer: Här i Sverige är rådjur, harar och rävar vanliga.
      strategies: [interlocutor]
      prior: 3
    - id: djur.sprak
      text: Katter säger mjau, i alla fall på svenska. Vad säger en katt på {language}, {name}?
      easy: Vad säger en katt på {language}?
      asks: open
      answer: På svenska säger katten mjau. Några andra språk kan jag inte.
      strategies: [interlocutor]
  husdjur:
    - id: djur.husdjur-vilket
      text: Vad är det för slags djur?
      easy: Vilket djur har du?
      asks: open
      answer: Jag har inget djur alls. Här på bordet finns det bara jag.
      assumes: yes
      prior: 4
      next: husdjur-dag
    - id: djur.husdjur-vilja
      text: Skulle du vilja ha ett husdjur någon gång?
      easy: Vill du ha ett djur hemma?
      asks: yes_no
      answer: Jag skulle gärna ha ett djur som sällskap, om någon annan ger det mat.
      assumes: no
      prior: 4
    - id: djur.husdjur-tanka
      text: Vad ska man tänka på innan man skaffar ett djur?
      easy: Vad är viktigt när man har ett djur?
      asks: open
      answer: Den som skaffar ett djur behöver ha gott om tid, varje dag i många år.
  husdjur-dag:
    - id: djur.husdjur-dag
      text: Hur tar du hand om ditt djur en vanlig dag?
      easy: Vad gör du för ditt djur varje dag?
      asks: open
      answer: Jag tar inte hand om något djur. Det är människorna som tar hand om mig.
  favorit:
    - id: djur.favorit-hund
      text: Vad tycker du bäst om, stora eller små hundar?
      easy: Gillar du stora eller små hundar?
      asks: open
      answer: Jag tycker att en hund ska vara lagom stor.
      mentions: [hund, hunden, hundar, hundarna, valp, valpar]
      prior: 4
    - id: djur.favorit-katt
      text: Var tror du att en katt trivs bäst, inne eller ute?
      easy: Ska en katt vara inne eller ute?
      asks: open
      answer: Jag tror att en katt alltid vill vara på andra sidan dörren.
      mentions: [katt, katten, katter, katterna, kattunge, kattungar]
      prior: 4
    - id: djur.favorit-hast
      text: Har du ridit på en häst någon gång?
      easy: Har du suttit på en häst?
      asks: yes_no
      answer: Jag har aldrig ridit. Jag skulle nog rulla av direkt.
      mentions: [häst, hästen, hästar, hästarna, rida, rider, ponny]
      prior: 4
    - id: djur.favorit-smart
      text: Vilket djur tror du är smartast?
      easy: Vilket djur är smart, tror du?
      asks: open
      answer: Jag har lärt mig att kråkor är mycket smarta. De kan lösa svåra problem.
  undvika:
    - id: djur.undvika-orm
      text: Har du sett en orm på riktigt någon gång?
      easy: Har du sett en riktig orm?
      asks: yes_no
      answer: Jag har aldrig träffat en orm. Men vi har något gemensamt, för ingen av oss har ben.
      mentions: [orm, ormen, ormar, ormarna, huggorm, kobra]
      prior: 4
    - id: djur.undvika-spindel
      text: Vad gör du om du hittar en spindel inomhus?
      easy: Du ser en spindel inne. Vad gör du?
      asks: open
      answer: Jag låter spindlar vara. De är så tysta att jag inte märker dem.
  alg:
    - id: djur.alg-horn
      text: Bara hanen har horn. Han tappar dem varje vinter, och sedan växer det ut nya.
      easy: Hanen får nya horn varje år.
      next: alg-simma
  alg-simma:
    - id: djur.alg-simma
      text: Älgen är dessutom riktigt bra på att simma. Visste du det?
      easy: Älgen kan simma. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att älgar kan simma långt. Där är älgen och jag väldigt olika.
  bjorn:
    - id: djur.bjorn-fraga
      text: Nu får du gissa. Vad gör björnen på vintern?
      easy: Vad gör björnen på vintern, tror du?
      asks: open
      answer: Björnen sover hela vintern och vaknar på våren.
      next: bjorn-svar
  bjorn-svar:
    - id: djur.bjorn-svar
      text: Björnen sover i sitt ide, ofta ett halvt år. Den missar alltså hela min favoritårstid.
      easy: Björnen sover hela vintern.
  laten:
    - id: djur.laten-groda
      text: Grodan säger kvack, och det gör ankan också. Jag undrar om de förstår varandra.
      easy: Både grodan och ankan säger kvack.
  mote:
    - id: djur.mote-djurpark
      text: En del djur kan man se i djurparker. Berätta vad du tycker om det.
      easy: Vad tycker du om djurparker?
      asks: open
      answer: Jag tycker att djur i en djurpark måste få gott om plats.
      mentions: [djurpark, djurparken, zoo, skansen, kolmården, lejon, elefant, elefanter, tiger, giraff, apa, apor]
      prior: 3
    - id: djur.mote-roligt
      text: Berätta om något roligt eller konstigt som djur kan göra.
      easy: Berätta något roligt om djur.
      asks: open
      answer: Hästar kan sova när de står upp. Det tycker jag är imponerande.
    - id: djur.mote-andra
      text: Nu får du vara nyfiken. Ställ en fråga om djur till din klasskompis.
      easy: Fråga din kompis något om djur.
      asks: open
      answer: Jag undrar mest hur det känns att klappa ett djur.
      to: other
      prior: 4
  klassdjur:
    - id: djur.klassdjur-skota
      text: Någon måste ta hand om djuret på helgerna. Prata om hur ni ska lösa det.
      easy: Bestäm vem som tar hand om djuret på helgen.
      asks: open
      answer: Jag kan hålla klassens djur sällskap. Men maten får någon med händer ordna.
      to: both
      mentions: [hund, hunden, katt, katten, kanin, kaninen, fisk, fiskar, fågel, papegoja, hamster]
      prior: 3
    - id: djur.klassdjur-namn
      text: Hitta på ett bra namn till ett djur i klassen. Ge varandra förslag.
      easy: Välj ett namn till ett djur tillsammans.
      asks: open
      answer: Jag tycker att Lagom är ett fint namn på ett djur.
      to: both
  vilda:
    - id: djur.vilda-vilka
      text: Nu blir jag nyfiken. Vilka djur har du sett?
      easy: Vilka vilda djur har du sett?
      asks: open
      answer: Jag har inte sett några vilda djur. Jag har bara lärt mig vad de heter.
      assumes: yes
      prior: 4
    - id: djur.vilda-vilja
      text: De är bra på att gömma sig. Vilket vilt djur skulle du vilja se?
      easy: Vilket vilt djur vill du se?
      asks: open
      answer: Av alla vilda djur vill jag helst möta en älg, på lagom avstånd.
      assumes: no
      prior: 4
    - id: djur.vilda-mata
      text: Jag tycker att det är snällt att ge fåglarna mat på vintern. Har du matat fåglar någon gång?
      easy: Har du gett mat till fåglar?
      asks: yes_no
      answer: Jag har aldrig matat fåglar. Jag har varken frön eller händer.
  vara:
    - id: djur.vara-fagel
      text: Det verkar praktiskt med vingar. Vad skulle du vilja se från luften?
      easy: Du kan flyga. Vad vill du se?
      asks: open
      answer: Om jag hade vingar skulle jag flyga till Kiruna och leta efter norrsken.
      mentions: [fågel, fågeln, fåglar, örn, duva, papegoja, flyga, fjäril]
      prior: 4
    - id: djur.vara-kunna
      text: Jag skulle gärna vilja höra lika bra som en uggla. Vad skulle du vilja lära dig av ett djur?
      easy: Vad vill du lära dig av ett djur?
      asks: open
      answer: Jag skulle vilja kunna klättra som en ekorre. Då kunde jag ta mig ner från bordet själv.
    - id: djur.vara-andra
      text: Nu vill jag höra dig också. Skulle du välja som {other}, eller vara något annat djur?
      easy: Och vilket djur vill du vara?
      asks: open
      answer: Jag är nog mest lik en papegoja. Jag håller mig på min plats och pratar.
      to: other
      prior: 3
glossary:
  husdjur:
    sv: Ett husdjur är ett djur som bor hos människor, till exempel en katt.
    en: pet
  vild:
    sv: Ett vilt djur bor i naturen och inte hos människor.
    en: wild
    forms: [vilt, vilda]
  älg:
    sv: En älg är ett mycket stort, brunt djur med långa ben. Den bor i skogen.
    en: moose
    forms: [älgen, älgar]
  skygg:
    sv: Djur som är skygga är rädda för människor och gömmer sig.
    en: shy, timid
    forms: [skygga]
  hane:
    sv: En hane är ett djur som är en han. En tupp är en hane.
    en: male animal
    forms: [hanen]
  horn:
    sv: Horn är hårda och sitter på huvudet på en del djur, till exempel getter.
    en: horn, antler
    forms: [hornen]
  ide:
    sv: Ett ide är platsen där björnen sover på vintern.
    en: a bear's winter den
  spindel:
    sv: En spindel är ett litet djur med åtta ben. Den gör nät.
    en: spider
    forms: [spindlar]
  uggla:
    sv: En uggla är en fågel med stora ögon. Den är ofta vaken på natten.
    en: owl
  skaffa:
    sv: Att skaffa något är att köpa det eller ordna så att man får det.
    en: to get, to acquire
    forms: [skaffar]
