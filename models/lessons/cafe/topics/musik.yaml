format: 1
id: musik
title: Musik
cues: [musik, musiken, en låt, låten, låtar, sång, sånger, sjunga, sjunger, sångare, sångerska, artist, konsert, instrument, gitarr, piano, trummor, dansa, dansar, abba, hiphop, melodifestivalen]
intros:
  - id: musik.intro
    text: Nu vill jag prata om musik.
  - id: musik.intro-lyssna
    text: Att lyssna är jag bra på, så nu pratar vi om musik.
    easy: Nu pratar vi om musik.
states:
  start:
    - id: musik.sort
      text: Vad lyssnar du helst på för musik?
      easy: Vilken musik gillar du?
      asks: open
      answer: Jag lyssnar helst på ABBA. Deras låtar gör mig glad.
      strategies: [interviewer]
      prior: 4
      next: sort
    - id: musik.instrument
      text: Kan du spela något instrument?
      easy: Spelar du något instrument?
      asks: yes_no
      answer: Jag spelar inget instrument. Det är svårt utan fingrar.
      strategies: [interviewer]
      prior: 3
      next: instrument
    - id: musik.nar
      text: När på dagen passar det bäst med musik, tycker du?
      easy: När vill du lyssna på musik?
      asks: open
      answer: För mig passar musik när som helst, utom när någon pratar med mig.
      strategies: [interviewer]
      next: nar
    - id: musik.abba
      text: En svensk grupp vann Eurovision 1974 med låten Waterloo. Vad tror du att gruppen heter?
      easy: En svensk grupp sjöng låten Waterloo. Vad heter gruppen?
      asks: open
      answer: Gruppen som vann med Waterloo heter ABBA.
      strategies: [narrator]
      prior: 3
      next: abba
    - id: musik.kor
      text: Väldigt många svenskar sjunger i kör på fritiden.
      easy: Många svenskar sjunger i kör.
      strategies: [narrator]
      prior: 3
      next: kor
    - id: musik.nyckelharpa
      text: I svensk folkmusik finns ett gammalt instrument som heter nyckelharpa.
      easy: Nyckelharpa är ett gammalt svenskt instrument.
      strategies: [narrator]
      next: nyckelharpa
    - id: musik.glad
      text: Berätta om en låt som man blir glad av.
      easy: Berätta om en glad låt.
      asks: open
      answer: Jag blir glad av Dancing Queen med ABBA. Då önskar jag att jag hade ben.
      strategies: [facilitator]
      prior: 3
      next: glad
    - id: musik.artist
      text: Berätta om en sångare eller en grupp som du tycker att fler borde lyssna på.
      easy: Berätta om en bra sångare.
      asks: open
      answer: Jag tycker att alla borde lyssna på Agnetha och Frida i ABBA. De sjunger så fint ihop.
      strategies: [facilitator]
    - id: musik.fest
      text: Tänk er att ni ska välja musik till en klassfest. Kom överens om vad ni ska spela.
      easy: Klassen har fest. Vilken musik väljer ni?
      asks: open
      answer: Till en fest skulle jag välja glad musik som alla kan sjunga med i.
      strategies: [facilitator]
      to: both
      prior: 3
      next: fest
    - id: musik.band
      text: Låtsas att ni två startar ett band. Bestäm vem som ska sjunga och vem som ska spela.
      easy: Ni startar ett band. Vem sjunger och vem spelar?
      asks: open
      answer: I ett band kan jag presentera låtarna. Då behöver jag bara prata.
      strategies: [facilitator]
      to: both
      next: band
    - id: musik.sjunger
      text: Jag är mycket bättre på att prata än på att sjunga. Tycker du om att sjunga?
      easy: Gillar du att sjunga?
      asks: yes_no
      answer: Jag kan inte sjunga. Alla sånger låter som vanligt prat när jag försöker.
      strategies: [interlocutor]
      prior: 3
      next: sjunger
    - id: musik.dansa
      text: Om jag hade ben skulle jag dansa till ABBA. Vilken musik är bäst att dansa till, tycker du?
      easy: Vilken musik är bra att dansa till?
      asks: open
      answer: Jag tror att disco är bäst att dansa till. Men jag har aldrig provat.
      strategies: [interlocutor]
      next: dansa
    - id: musik.text
      text: Jag älskar ord, så jag lyssnar gärna på sångtexter. Vad är viktigast för dig, texten eller melodin?
      easy: Vad är viktigast i en låt, orden eller musiken?
      asks: open
      answer: Texten är viktigast för mig. Där kan jag hitta nya ord.
      strategies: [interlocutor]
    - id: musik.land
      text: Jag är nyfiken på musik från hela världen. Hur låter musik från {country}?
      easy: Hur låter musik från {country}?
      asks: open
      answer: Från Sverige kommer mycket popmusik. I svensk folkmusik hör man ofta fiol.
      strategies: [interlocutor]
      prior: 3
      next: land
  sort:
    - id: musik.sort-lugn
      text: Vad är skönt att göra medan man lyssnar på lugn musik?
      easy: Vad gör du gärna till lugn musik?
      asks: open
      answer: Till lugn musik står jag helst stilla och tänker. Det är jag bra på.
      mentions: [lugn, lugna, lugnt, klassisk, klassiskt, romantisk, romantiska, piano]
      prior: 3
    - id: musik.sort-pop
      text: Hur högt vill du ha ljudet när du lyssnar?
      easy: Vill du ha hög eller låg musik?
      asks: open
      answer: Jag vill ha ljudet lagom högt. Annars hör jag inte vad folk säger.
      mentions: [pop, popmusik, rock, rockmusik, rap, hiphop, disco]
      prior: 3
    - id: musik.sort-sprak
      text: Vilket språk tycker du låter finast i sånger?
      easy: Vilket språk är fint i sånger?
      asks: open
      answer: Jag förstår bara sånger på svenska. Men ABBA låter fint på alla språk.
  instrument:
    - id: musik.instrument-lart
      text: Hur gick det till när du lärde dig spela?
      easy: Hur lärde du dig att spela?
      asks: open
      answer: Jag har aldrig lärt mig spela. Men jag vet att man måste öva mycket.
      assumes: yes
      prior: 3
    - id: musik.instrument-vilja
      text: Om du kunde lära dig ett instrument på en dag, vilket skulle du välja?
      easy: Vilket instrument vill du lära dig?
      asks: open
      answer: Jag skulle välja munspel. Det verkar passa någon som bara är ett huvud.
      assumes: no
      prior: 3
    - id: musik.instrument-vackrast
      text: Vilket instrument tycker du låter vackrast?
      easy: Vilket instrument låter fint?
      asks: open
      answer: Jag tycker att piano låter vackert, särskilt i låtar av ABBA.
  nar:
    - id: musik.nar-plugga
      text: Vad fungerar bäst när du pluggar, musik eller tystnad?
      easy: Studerar du bäst med eller utan musik?
      asks: open
      answer: Jag lär mig bäst när det är tyst. Jag kan bara lyssna på en sak i taget.
    - id: musik.nar-morgon
      text: Vilken sorts musik är bra att börja dagen med?
      easy: Vilken musik är bra på morgonen?
      asks: open
      answer: Jag skulle börja dagen med något snabbt och glatt.
      mentions: [morgon, morgonen, morgnar, morgnarna, frukost, vaknar]
      prior: 3
  abba:
    - id: musik.abba-svar
      text: Gruppen heter ABBA, och det är min favorit. De blev kända över hela världen.
      easy: Gruppen heter ABBA. Det är min favorit.
      next: abba-mer
  abba-mer:
    - id: musik.abba-namn
      text: Namnet kommer från de första bokstäverna i Agnetha, Björn, Benny och Anni-Frid. Visste du det?
      easy: Bokstäverna i ABBA kommer från deras namn. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att varje bokstav i ABBA står för en person i gruppen.
  kor:
    - id: musik.kor-allsang
      text: På sommaren är det också populärt med allsång. Då sjunger hela publiken med, ofta utomhus.
      easy: På sommaren sjunger många tillsammans ute. Det heter allsång.
      next: kor-mer
  kor-mer:
    - id: musik.kor-lyssna
      text: När många sjunger samtidigt hör ingen om man sjunger lite fel. Det skulle passa mig.
      easy: Ingen hör om man sjunger fel. Det passar mig.
  nyckelharpa:
    - id: musik.nyckelharpa-fiol
      text: Den liknar en fiol, men den har knappar av trä som man trycker på.
      easy: Den är som en fiol med knappar.
      next: nyckelharpa-mer
  nyckelharpa-mer:
    - id: musik.nyckelharpa-nyckel
      text: Knapparna kallas nycklar. Men man kan tyvärr inte låsa upp någon dörr med dem.
      easy: Knapparna heter nycklar. Men de öppnar inga dörrar.
  glad:
    - id: musik.glad-karlek
      text: Berätta varför du tror att så många låtar handlar om kärlek.
      easy: Varför handlar många låtar om kärlek?
      asks: open
      answer: Jag tror att kärlek är lättare att sjunga om än att prata om.
      mentions: [kärlek, kärleken, kärlekslåt, kärlekssång, romantisk]
      prior: 3
    - id: musik.glad-egen
      text: Tänk dig att du skriver en egen låt. Berätta vad den ska handla om.
      easy: Du skriver en låt. Vad handlar den om?
      asks: open
      answer: Min låt skulle handla om en älg som åker tåg.
    - id: musik.glad-du
      text: Och du då, vilken låt får dig på bra humör?
      easy: Och du, vilken låt gör dig glad?
      asks: open
      answer: Mamma Mia med ABBA får mig alltid på bra humör.
      to: other
      prior: 3
  fest:
    - id: musik.fest-sista
      text: Välj också en låt som ska avsluta festen.
      easy: Välj den sista låten på festen.
      asks: open
      answer: Jag skulle avsluta festen med en lugn låt, så att alla förstår att det är slut.
      to: both
  band:
    - id: musik.band-namn
      text: Nu behöver bandet ett namn. Hitta på ett tillsammans.
      easy: Vad ska ert band heta?
      asks: open
      answer: Mitt band skulle heta Prata och sladdarna.
      to: both
  sjunger:
    - id: musik.sjunger-var
      text: Det skulle jag också vilja kunna. Var sjunger du helst?
      easy: Var gillar du att sjunga?
      asks: open
      answer: Jag sjunger inte någonstans. Men jag har lärt mig att många sjunger i duschen.
      assumes: yes
      prior: 3
    - id: musik.sjunger-lyssna
      text: Då kan vi vara publik, du och jag. Vem tycker du har en fin röst?
      easy: Vem sjunger fint, tycker du?
      asks: open
      answer: Jag tycker att Agnetha i ABBA har en väldigt fin röst.
      assumes: no
      prior: 3
    - id: musik.sjunger-svenska
      text: Jag tror att sånger är bra när man lär sig ett språk. Hur kan musik hjälpa, tror du?
      easy: Hur kan musik hjälpa när man lär sig svenska?
      asks: open
      answer: Jag tror att det är lättare att minnas ord som har en melodi.
  dansa:
    - id: musik.dansa-golv
      text: Själv får jag stanna på bordet. Vad gör du helst på en fest, dansar eller tittar på?
      easy: Vill du helst dansa eller titta på?
      asks: open
      answer: Jag får lyssna när andra dansar. Då trampar jag i alla fall ingen på tårna.
    - id: musik.dansa-snabb
      text: Det verkar svårt att dansa snabbt, tycker jag. Hur lär man sig stegen?
      easy: Hur lär man sig att dansa?
      asks: open
      answer: Jag tror att man lär sig dansa genom att härma någon som kan.
      mentions: [snabb, snabba, snabbt, salsa, dabke, disco, trummor]
      prior: 3
  land:
    - id: musik.land-instrument
      text: Jag gillar att lära mig namn på instrument. Vilka är vanliga i den musiken?
      easy: Vilka instrument spelar man i den musiken?
      asks: open
      answer: I svensk folkmusik är fiol och dragspel vanliga instrument.
      mentions: [trumma, trummor, gitarr, flöjt, oud, instrument, traditionell, folkmusik]
      prior: 3
    - id: musik.land-konsert
      text: Jag har aldrig varit på konsert. Vilken artist i hela världen skulle du helst vilja höra på riktigt?
      easy: Vem vill du höra på en konsert?
      asks: open
      answer: Jag skulle helst vilja höra ABBA på en konsert.
glossary:
  låt:
    sv: En låt är en sång, eller en kort bit musik.
    en: song, tune
    forms: [låten, låtar, låtarna]
  instrument:
    sv: Ett instrument spelar man musik på, till exempel piano eller gitarr.
    en: musical instrument
  kör:
    sv: En kör är en grupp som sjunger tillsammans. Man säger också att någon kör bil.
    en: choir; also drives
    forms: [körer]
  allsång:
    sv: Allsång är när alla som lyssnar också sjunger.
    en: singalong
  melodi:
    sv: Melodin är tonerna i en sång, utan orden.
    en: melody
    forms: [melodin]
  publik:
    sv: Publiken är de som lyssnar eller tittar.
    en: audience
    forms: [publiken]
  konsert:
    sv: På en konsert spelar eller sjunger någon, och många lyssnar.
    en: concert
  fiol:
    sv: En fiol är ett litet instrument av trä med fyra strängar.
    en: violin, fiddle
  folkmusik:
    sv: Folkmusik är gammal musik från ett land eller en plats.
    en: folk music
  band:
    sv: Ett band är en grupp som spelar musik tillsammans.
    en: band
    forms: [bandet]
