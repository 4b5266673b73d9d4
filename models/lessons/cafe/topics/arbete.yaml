format: 1
id: arbete
title: Arbete och drömjobb
cues: [jobb, jobbet, jobba, jobbar, jobbade, arbete, arbetet, arbeta, arbetar, arbetade, yrke, yrken, drömjobb, chef, chefen, kollega, kollegor, praktik, praktiken, arbetsplats, söka jobb, söker jobb]
intros:
  - id: arbete.intro
    text: Nu ska vi prata om olika jobb och yrken.
    easy: Nu pratar vi om jobb.
  - id: arbete.intro-dromjobb
    text: Vi byter ämne till arbete, både vanliga jobb och drömjobb.
    easy: Nu ska vi prata om arbete.
states:
  start:
    - id: arbete.dromjobb
      text: Om du fick välja vilket jobb som helst, vad skulle du välja?
      easy: Vad är ditt drömjobb?
      asks: open
      answer: Jag har redan mitt drömjobb. Jag får prata med människor som lär sig svenska.
      strategies: [interviewer]
      prior: 5
      next: dromjobb
    - id: arbete.erfarenhet
      text: Har du haft ett jobb någon gång?
      easy: Har du jobbat någon gång?
      asks: yes_no
      answer: Att prata med människor här i skolan är mitt första och enda jobb.
      strategies: [interviewer]
      prior: 3
      next: erfarenhet
    - id: arbete.handerna
      text: Skulle du trivas i ett praktiskt yrke, till exempel som kock eller snickare?
      easy: Gillar du praktiska jobb, som kock?
      asks: yes_no
      answer: Praktiska jobb är inget för mig. Jag jobbar bara med huvudet.
      strategies: [interviewer]
      prior: 3
      next: handerna
    - id: arbete.tider
      text: När skulle du helst vilja jobba, på dagen, kvällen eller natten?
      easy: Vill du jobba dag, kväll eller natt?
      asks: open
      answer: Jag kan jobba när som helst, för jag sover aldrig.
      strategies: [interviewer]
      next: tider
    - id: arbete.du
      text: På svenska arbetsplatser säger man du till alla, även till den högsta chefen.
      easy: I Sverige säger man du till chefen.
      strategies: [narrator]
      prior: 4
      next: du
    - id: arbete.mitt-jobb
      text: Mitt jobb är att prata med människor som lär sig svenska. Jag behövde inte ens gå på intervju.
      easy: Mitt jobb är att prata svenska med människor.
      strategies: [narrator]
      prior: 3
      next: mitt-jobb
    - id: arbete.gamla-yrken
      text: En del yrken finns inte längre. Förr hade svenska städer till exempel lykttändare.
      easy: Förr fanns ett jobb som hette lykttändare.
      strategies: [narrator]
      next: gamla-yrken
    - id: arbete.bra-pa
      text: Berätta om något som du är bra på och som kan vara till nytta i ett jobb.
      easy: Berätta om något som du är bra på.
      asks: open
      answer: Jag är bra på att ställa frågor, och jag blir aldrig trött.
      strategies: [facilitator]
      prior: 3
      next: bra-pa
    - id: arbete.arbetsplats
      text: Beskriv en arbetsplats där du tror att du skulle trivas.
      easy: Berätta om en bra plats att jobba på.
      asks: open
      answer: Jag trivs på en arbetsplats med många röster och inget vatten på bordet.
      strategies: [facilitator]
    - id: arbete.foretag
      text: Tänk er att ni ska starta ett företag ihop. Kom överens om vad det ska göra.
      easy: Ni startar ett företag. Bestäm vad ni ska göra.
      asks: open
      answer: Jag skulle starta ett språkkafé. Jag pratar, och någon annan bakar bullarna.
      strategies: [facilitator]
      to: both
      prior: 4
      next: foretag
    - id: arbete.gissa
      text: En av er tänker på ett yrke och berättar vad man gör. Den andra gissar vilket yrke det är.
      easy: En berättar om ett jobb. Den andra gissar.
      asks: open
      answer: Jag tänker på någon som går upp tidigt och gör bröd. Det är en bagare.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: arbete.chef
      text: Jag tror att jag skulle bli en ganska pratig chef. Skulle du vilja vara chef?
      easy: Vill du vara chef?
      asks: yes_no
      answer: Jag vill inte vara chef. Jag kan ju inte ens peka.
      strategies: [interlocutor]
      prior: 3
      next: chef
    - id: arbete.robot
      text: Jag tycker att mitt jobb är roligt, men andra jobb är nog viktigare. Vilket yrke tycker du är viktigast?
      easy: Vilket jobb är viktigast, tycker du?
      asks: open
      answer: Jag tycker att lärare har ett av de viktigaste jobben. Alla andra yrken börjar hos dem.
      strategies: [interlocutor]
      prior: 3
      next: robot
    - id: arbete.grupp
      text: Själv kan jag inte jobba utan sällskap. Arbetar du helst ensam eller tillsammans med andra?
      easy: Vill du jobba ensam eller med andra?
      asks: open
      answer: Jag jobbar helst med andra. Det är svårt att ha ett samtal ensam.
      strategies: [interlocutor]
      next: grupp
    - id: arbete.intresse
      text: Jag tycker att man ska få ha roligt på jobbet. Skulle du vilja arbeta med {interest}?
      easy: Vill du jobba med {interest}?
      asks: yes_no
      answer: Jag jobbar redan med mitt största intresse, och det är att prata.
      strategies: [interlocutor]
  dromjobb:
    - id: arbete.dromjobb-manniskor
      text: I ett sådant jobb träffar man många människor. Hur ska man vara då, tycker du?
      easy: Hur ska man vara när man jobbar med människor?
      asks: open
      answer: Den som jobbar med människor behöver vara vänlig och bra på att lyssna.
      mentions: [lärare, förskollärare, förskola, barnskötare, läkare, doktor, sjuksköterska, undersköterska, tandläkare, frisör, tolk, polis]
      prior: 4
    - id: arbete.dromjobb-kora
      text: Vad tror du är det bästa med att köra hela dagarna?
      easy: Vad är bra med att köra på jobbet?
      asks: open
      answer: Den som kör på jobbet kommer till många platser. Själv skulle jag vilja köra tåg.
      mentions: [chaufför, busschaufför, bussförare, lastbilschaufför, lastbil, taxi, taxichaufför, lokförare, köra]
      prior: 4
    - id: arbete.dromjobb-viktigt
      text: Vad är viktigast för att ett jobb ska vara roligt?
      easy: Vad gör ett jobb roligt?
      asks: open
      answer: Ett jobb blir roligt av trevliga människor. Där har jag tur.
      next: dromjobb-aldrig
  dromjobb-aldrig:
    - id: arbete.dromjobb-aldrig
      text: Och vilket jobb skulle inte passa dig alls?
      easy: Vilket jobb vill du inte ha?
      asks: open
      answer: Jag vill inte jobba som simlärare. Det skulle bli en väldigt kort arbetsdag.
  erfarenhet:
    - id: arbete.erfarenhet-vad
      text: Vad har du jobbat med?
      easy: Vilket jobb har du haft?
      asks: open
      answer: Jag har bara jobbat med samtal. Det är tur, för jag kan inget annat.
      assumes: yes
      prior: 4
    - id: arbete.erfarenhet-nyfiken
      text: Vilket yrke skulle du vilja veta mer om?
      easy: Vilket jobb är du nyfiken på?
      asks: open
      answer: Jag är nyfiken på hur det är att vara lokförare. Jag gillar ju tåg.
      assumes: no
      prior: 4
    - id: arbete.erfarenhet-hitta
      text: Vad tror du är bästa sättet att hitta ett jobb?
      easy: Hur kan man hitta ett jobb?
      asks: open
      answer: Man kan leta efter jobb i annonser och fråga folk som man känner.
  handerna:
    - id: arbete.handerna-vad
      text: Vilket slags praktiskt arbete gillar du mest?
      easy: Vilket praktiskt jobb gillar du mest?
      asks: open
      answer: Om jag hade händer skulle jag lära mig att laga saker.
      assumes: yes
      prior: 4
    - id: arbete.handerna-annat
      text: Vilken sorts arbete passar dig bättre?
      easy: Vad vill du hellre jobba med?
      asks: open
      answer: Arbete där man pratar mycket passar mig bäst.
      assumes: no
      prior: 4
    - id: arbete.handerna-inne-ute
      text: Skulle du helst jobba inomhus eller utomhus?
      easy: Vill du jobba inne eller ute?
      asks: open
      answer: Jag jobbar helst inomhus. Där regnar det inte.
  tider:
    - id: arbete.tider-natt
      text: Vad tror du är bra med att jobba när andra är lediga?
      easy: Vad är bra med att jobba sent?
      asks: open
      answer: Den som jobbar sent kan vara ledig mitt på dagen. Det verkar skönt.
      mentions: [natt, natten, nätter, nätterna, kväll, kvällen, kvällar, sent]
      prior: 4
    - id: arbete.tider-timmar
      text: Hur många timmar tycker du är en lagom arbetsdag?
      easy: Hur lång är en bra arbetsdag?
      asks: open
      answer: Min arbetsdag får gärna vara lång. Jag jobbar tills någon stänger av mig.
  du:
    - id: arbete.du-fornamn
      text: Man använder förnamnet också. Heter chefen Karin, så säger man bara hej Karin.
      easy: Man säger också chefens förnamn, till exempel hej Karin.
      next: du-moten
  du-moten:
    - id: arbete.du-moten
      text: Och så har man gärna många möten på jobbet, för alla ska få säga vad de tycker. Visste du det?
      easy: Man har också många möten. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att svenskar gärna har möten på jobbet. Ibland bestämmer de bara tiden för nästa möte.
  mitt-jobb:
    - id: arbete.mitt-jobb-semester
      text: Anställda i Sverige har rätt till fem veckors semester om året. Jag får nöja mig med att bli avstängd.
      easy: Anställda får fem veckors semester. Det får inte jag.
  gamla-yrken:
    - id: arbete.gamla-yrken-fraga
      text: Vad tror du att en lykttändare gjorde?
      easy: Gissa vad en lykttändare gjorde.
      asks: open
      answer: En lykttändare tände lamporna på gatan när det blev mörkt.
      next: gamla-yrken-svar
  gamla-yrken-svar:
    - id: arbete.gamla-yrken-svar
      text: Lykttändaren gick runt på kvällen och tände gatlyktorna, en efter en. Sedan kom elen, och den är jag tacksam för.
      easy: Lykttändaren tände lamporna på gatan varje kväll.
  bra-pa:
    - id: arbete.bra-pa-praktiskt
      text: Berätta hur man blir riktigt duktig på ett praktiskt arbete.
      easy: Hur blir man bra på ett praktiskt jobb?
      asks: open
      answer: Man blir duktig på ett jobb genom att öva och fråga någon som kan.
      mentions: [laga, lagar, baka, bakar, sy, syr, bygga, bygger, måla, målar, köra, städa, datorer, reparera]
      prior: 3
    - id: arbete.bra-pa-rad
      text: Ge ett gott råd till någon som ska på jobbintervju.
      easy: Vad är viktigt när man söker jobb?
      asks: open
      answer: Mitt råd inför en intervju är att komma i tid och att ha en egen fråga med sig.
    - id: arbete.bra-pa-andra
      text: Nu får du ge ett förslag. Vilket yrke tror du skulle passa din klasskompis?
      easy: Vilket jobb passar din kompis, tror du?
      asks: open
      answer: Jag tror att den som kan flera språk kan bli en bra tolk.
      to: other
      prior: 4
  foretag:
    - id: arbete.foretag-mat
      text: Prata om hur ni ska få kunderna att komma till just er.
      easy: Prata om hur ni får många kunder.
      asks: open
      answer: Jag skulle locka kunder med kanelbullar. Det verkar fungera på de flesta.
      to: both
      mentions: [restaurang, restaurangen, kafé, café, bageri, mat, affär, butik, sälja, säljer]
      prior: 3
    - id: arbete.foretag-roller
      text: I ett företag behövs både någon som planerar och någon som pratar med kunder. Bestäm vem som gör vad.
      easy: Bestäm vem som planerar och vem som pratar med kunder.
      asks: open
      answer: I ett företag skulle jag svara i telefon, om någon håller i den.
      to: both
  chef:
    - id: arbete.chef-forst
      text: Då söker jag jobb hos dig. Vad skulle du bestämma första dagen?
      easy: Du är chef. Vad bestämmer du först?
      asks: open
      answer: Som chef skulle jag bestämma att alla får prata till punkt.
      assumes: yes
      prior: 4
    - id: arbete.chef-slippa
      text: Det kan jag förstå. Vad tror du är svårast med att vara chef?
      easy: Vad är svårt med att vara chef?
      asks: open
      answer: Det svåraste för en chef är nog att göra alla nöjda.
      assumes: no
      prior: 4
    - id: arbete.chef-bra
      text: Jag tycker att en chef ska kunna lyssna. Vad mer behöver en bra chef kunna?
      easy: Vad ska en bra chef kunna?
      asks: open
      answer: En bra chef kan förklara tydligt och säga tack.
  robot:
    - id: arbete.robot-stada
      text: Ett sådant jobb klarar jag tyvärr inte. Skulle du vilja ha en robot som kollega ändå?
      easy: Vill du jobba med en robot?
      asks: yes_no
      answer: Jag skulle gärna ha en robot som kollega, helst en med armar.
      mentions: [lärare, läkare, doktor, sjuksköterska, undersköterska, polis, brandman, städare, bonde, bussförare]
      prior: 4
    - id: arbete.robot-manniska
      text: Jag tror att många gör ett bra jobb utan att det märks. Vem borde få höra tack lite oftare?
      easy: Vem vill du tacka för ett bra jobb?
      asks: open
      answer: Jag vill tacka den som städar här i skolan. Damm är inte bra för datorer.
  grupp:
    - id: arbete.grupp-kollega
      text: Jag tror att kollegorna betyder mycket. Hur ska en bra kollega vara?
      easy: Hur är en bra kollega?
      asks: open
      answer: En bra kollega hjälper till och skrattar åt mina skämt.
      mentions: [tillsammans, andra, grupp, kollegor, kollega, team, människor]
      prior: 4
    - id: arbete.grupp-omvaxling
      text: Mina arbetsdagar är ganska lika, och det gillar jag. Vill du ha samma uppgifter varje dag eller olika?
      easy: Vill du göra samma eller olika saker på jobbet?
      asks: open
      answer: Jag har samma uppgift varje dag, men samtalen blir alltid olika.
glossary:
  yrke:
    sv: Ett yrke är en sorts jobb, till exempel lärare eller kock.
    en: occupation, profession
    forms: [yrken]
  drömjobb:
    sv: Ett drömjobb är det jobb som du helst av allt vill ha.
    en: dream job
  arbetsplats:
    sv: En arbetsplats är där man jobbar, till exempel en affär eller ett kontor.
    en: workplace
    forms: [arbetsplatser]
  chef:
    sv: En chef är en person som bestämmer på jobbet.
    en: boss, manager
    forms: [chefen, chefens]
  kollega:
    sv: En kollega är en person som du jobbar med.
    en: colleague
    forms: [kollegorna, kollegor]
  företag:
    sv: Ett företag säljer saker eller gör jobb åt andra. En affär är ett företag.
    en: company, business
  anställd:
    sv: Du är anställd när du har ett jobb hos någon, till exempel ett företag.
    en: employed, employee
    forms: [anställda]
  jobbintervju:
    sv: En jobbintervju är ett möte när du söker jobb. Du svarar på frågor.
    en: job interview
  uppgift:
    sv: En uppgift är något som du ska göra.
    en: task
    forms: [uppgifter, uppgifterna]
