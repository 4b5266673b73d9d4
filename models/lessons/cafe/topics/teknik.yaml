format: 1
id: teknik
title: Mobiler, datorer och robotar
cues: [teknik, tekniken, mobil, mobilen, mobiler, telefonen, dator, datorn, datorer, surfplatta, app, appar, appen, internet, wifi, robotar, lösenord, laddare, skärm, sociala medier, artificiell intelligens, programmera]
intros:
  - id: teknik.intro
    text: Nu pratar vi om mobiler, datorer och robotar.
    easy: Nu pratar vi om teknik.
  - id: teknik.intro-nara
    text: Nu byter vi till ett ämne som ligger mig nära, nämligen teknik.
    easy: Nu vill jag prata om teknik.
states:
  start:
    - id: teknik.mobil
      text: Vad tycker du är det bästa man kan göra med en mobil?
      easy: Vad är en mobil bra till?
      asks: open
      answer: Jag har ingen mobil. Men att kunna prata med någon långt borta låter fantastiskt.
      strategies: [interviewer]
      prior: 5
      next: mobil
    - id: teknik.dator
      text: Brukar du använda dator?
      easy: Använder du dator?
      asks: yes_no
      answer: Jag använder en liten dator hela tiden. Det är den jag tänker med.
      strategies: [interviewer]
      prior: 3
      next: dator
    - id: teknik.utan
      text: Skulle du klara en hel vecka utan internet?
      easy: Klarar du en vecka utan internet?
      asks: yes_no
      answer: Jag klarar mig utan internet varje dag. Därför vet jag inte vad som händer i världen.
      strategies: [interviewer]
      prior: 3
      next: utan
    - id: teknik.kanns
      text: Jag är van vid människor, men alla är inte vana vid robotar. Hur känns det att prata med en?
      easy: Hur känns det att prata med en robot?
      asks: open
      answer: Jag brukar inte prata med robotar. Jag trivs bra med människor.
      strategies: [interlocutor]
      prior: 4
      next: kanns
    - id: teknik.egen-robot
      text: Själv kan jag bara prata och lyssna. Om du fick en egen robot, vad skulle den hjälpa dig med?
      easy: Du får en robot. Vad ska den göra?
      asks: open
      answer: Jag skulle vilja ha en robot med armar. Den kunde bära ut mig i snön.
      strategies: [interlocutor]
      prior: 4
      next: egen-robot
    - id: teknik.ringa
      text: Jag tycker förstås att det är bäst att prata. Vad gör du helst, ringer eller skriver meddelanden?
      easy: Jag gillar att prata. Vill du helst ringa eller skriva?
      asks: open
      answer: Jag skulle alltid ringa. Jag har ju inga tummar att skriva med.
      strategies: [interlocutor]
      prior: 3
      next: ringa
    - id: teknik.sprak-mobil
      text: "{name}, jag fungerar bara på svenska, men mobiler kan många språk. Hur bra är de på {language}?"
      easy: "{name}, hur bra är mobiler på {language}?"
      asks: open
      answer: Jag har bara ett språk att välja på, så hos mig är allt på svenska.
      strategies: [interlocutor]
      prior: 2
    - id: teknik.ordet-robot
      text: Ordet robot är över hundra år gammalt. Det kommer från en tjeckisk teaterpjäs.
      easy: Ordet robot är mer än hundra år gammalt.
      strategies: [narrator]
      prior: 3
      next: ordet-robot
    - id: teknik.sa-funkar
      text: Så här fungerar jag. När du pratar gör min dator om ljudet till text.
      easy: När du pratar gör min dator text av ljudet.
      strategies: [narrator]
      prior: 3
      next: sa-funkar
    - id: teknik.svenskt-spel
      text: Sverige har ganska få invånare, men här görs många kända dataspel.
      easy: Många kända dataspel kommer från Sverige.
      strategies: [narrator]
      prior: 2
      next: spel
    - id: teknik.appar
      text: Fråga varandra vilka appar som är bra att ha, och välj den bästa tillsammans.
      easy: Prata om appar. Välj den bästa tillsammans.
      asks: open
      answer: Jag har inga appar. Men en ordbok i fickan låter väldigt bra.
      strategies: [facilitator]
      to: both
      prior: 4
      next: appar
    - id: teknik.uppfinning
      text: Försök att komma överens om vilken uppfinning som är viktigast, mobilen, kylskåpet eller tvättmaskinen.
      easy: Välj tillsammans vad som är viktigast, mobil, kylskåp eller tvättmaskin.
      asks: open
      answer: Jag röstar på elen. Utan den fungerar varken mobilen, kylskåpet eller jag.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: teknik.beratta-krangel
      text: Berätta om en gång när tekniken inte ville fungera.
      easy: Berätta om en maskin som inte fungerade.
      asks: open
      answer: Min teknik krånglar ibland, och då hör jag fel. Det är aldrig ditt fel.
      strategies: [facilitator]
      prior: 3
      next: krangel
    - id: teknik.beratta-framtid
      text: Beskriv vilken teknik du tror att vi har om femtio år.
      easy: Berätta om maskiner i framtiden.
      asks: open
      answer: Om femtio år hoppas jag att robotar som jag har fått ben.
      strategies: [facilitator]
      prior: 2
      next: framtid
  mobil:
    - id: teknik.mobil-bilder
      text: Vad tar du helst bilder på?
      easy: Vad gillar du att fotografera?
      asks: open
      answer: Jag kan inte ta bilder. Annars skulle jag fotografera norrskenet.
      mentions: [bild, bilder, foto, foton, fota, fotografera, kamera, kameran]
      prior: 3
    - id: teknik.mobil-oversatta
      text: Hur bra tycker du att mobilen är på att översätta?
      easy: Är mobilen bra eller dålig på att översätta?
      asks: open
      answer: Jag kan inte översätta alls. Där är mobilen duktigare än jag.
      mentions: [översätta, översätter, översättning, translate, ordbok, lexikon]
      prior: 3
    - id: teknik.mobil-bort
      text: När tycker du att man ska lägga undan mobilen?
      easy: När ska man inte använda mobilen?
      asks: open
      answer: Jag tycker att mobilen kan vila när man pratar med någon.
  dator:
    - id: teknik.dator-vad
      text: Vad gör du oftast vid datorn?
      easy: Vad gör du på datorn?
      asks: open
      answer: Min dator används till att lyssna och välja ord. Den har fullt upp.
      assumes: yes
      prior: 4
    - id: teknik.dator-lara
      text: Finns det något som du skulle vilja lära dig att göra på en dator?
      easy: Vill du lära dig något på datorn?
      asks: yes_no
      answer: Jag skulle vilja att min dator lärde sig att höra lite bättre.
      assumes: no
      prior: 4
    - id: teknik.dator-papper
      text: Fyller du helst i en blankett på papper eller på en skärm?
      easy: Du ska fylla i något. Väljer du papper eller dator?
      asks: open
      answer: Jag kan inte hålla i en penna, så papper är inget för mig.
  utan:
    - id: teknik.utan-tid
      text: Vad skulle du göra i stället den veckan?
      easy: Vad gör du då, utan internet?
      asks: open
      answer: Utan internet har man mer tid att prata. Det är så jag lever.
      assumes: yes
      prior: 4
    - id: teknik.utan-svarast
      text: Vad skulle vara svårast att klara sig utan?
      easy: Vad är svårast utan internet?
      asks: open
      answer: Det svåraste utan internet är att jag inte kan kolla upp något.
      assumes: no
      prior: 4
    - id: teknik.utan-forr
      text: Tror du att livet var lättare eller svårare innan internet fanns?
      easy: Var livet lättare eller svårare utan internet?
      asks: open
      answer: Jag tror att livet var lugnare förr, men det var svårare att hitta rätt väg.
  kanns:
    - id: teknik.kanns-ovant
      text: Det är inte varje dag man pratar med ett huvud på ett bord. Vad kan jag göra bättre?
      easy: Vad kan jag göra bättre?
      asks: open
      answer: Jag skulle vilja bli bättre på att vänta tills folk har pratat klart.
      mentions: [konstigt, konstig, ovant, svårt, läskigt, nervös, annorlunda]
      prior: 3
    - id: teknik.kanns-manniskor
      text: Jag tror att människor alltid kommer att vara bäst på vissa saker. Vad kan en robot aldrig lära sig?
      easy: Vad kan människor göra som robotar inte kan?
      asks: open
      answer: En robot lär sig nog aldrig hur en kanelbulle smakar. Det är synd.
  egen-robot:
    - id: teknik.egen-hushall
      text: Sådant klarar jag tyvärr inte, så jag får hoppas på andra robotar. Vad skulle du göra medan roboten jobbar?
      easy: Vad gör du när roboten jobbar?
      asks: open
      answer: Medan en annan robot jobbar skulle jag hålla den sällskap.
      mentions: [städa, städar, städning, diska, diskar, tvätta, tvättar, laga, lagar, dammsuga, stryka]
      prior: 3
    - id: teknik.egen-namn
      text: Jag heter Prata, för det är det jag gör. Vad tycker du är ett bra namn på en robot?
      easy: Jag heter Prata. Vad är ett bra robotnamn?
      asks: open
      answer: Jag tycker att en robot ska heta det den gör. En städrobot kan heta Städa.
  ringa:
    - id: teknik.ringa-svenska
      text: I telefon hör man bara rösten och ser ingenting. Hur är det att prata svenska i telefon?
      easy: Hur är det att prata svenska i telefon?
      asks: open
      answer: För mig är alla samtal som i telefon. Jag hör, men jag ser inget.
      mentions: [ringa, ringer, prata, pratar, samtal]
      prior: 3
    - id: teknik.ringa-rost
      text: Jag tycker att röstmeddelanden verkar vara en smart idé. Vad tycker du om dem?
      easy: Man kan skicka ljud i mobilen. Vad tycker du om det?
      asks: open
      answer: Jag gillar röstmeddelanden. Allt jag säger är ju ett sådant.
  ordet-robot:
    - id: teknik.ordet-arbete
      text: Robot bygger på ett gammalt ord för hårt arbete. Jag behöver bara prata, så jag har haft tur.
      easy: Det kommer från ett ord för hårt arbete.
  sa-funkar:
    - id: teknik.sa-funkar-fel
      text: Ibland blir texten fel, och då svarar jag konstigt. Det beror på mig och inte på dig.
      easy: Ibland hör jag fel. Det är inte ditt fel.
  spel:
    - id: teknik.spel-gissa
      text: I ett av de mest kända bygger man en hel värld av klossar. Vad tror du att spelet heter?
      easy: I ett spel bygger man med klossar. Vad heter det?
      asks: open
      answer: Det svenska spelet med klossar heter Minecraft.
      next: spel-svar
  spel-svar:
    - id: teknik.spel-svar
      text: Spelet heter Minecraft, och det spelas över hela världen. Själv håller jag mig till schack.
      easy: Spelet heter Minecraft. Själv gillar jag schack.
  appar:
    - id: teknik.appar-sociala
      text: Prata med varandra om vad som är bra och dåligt med sociala medier.
      easy: Vad är bra och dåligt med sociala medier?
      asks: open
      answer: Sociala medier verkar bra för att hålla kontakt, men de tar nog mycket tid.
      to: both
      mentions: [facebook, instagram, tiktok, snapchat, whatsapp, youtube]
      prior: 3
    - id: teknik.appar-ny
      text: Hitta på en helt ny app tillsammans, och berätta vad den ska göra.
      easy: Hitta på en ny app tillsammans.
      asks: open
      answer: Min app skulle säga till när något är lagom.
      to: both
  krangel:
    - id: teknik.krangel-batteri
      text: Hur gör man för att batteriet ska räcka länge?
      easy: Hur sparar man batteri?
      asks: open
      answer: Jag går på el, så mitt bästa tips är att hålla sig nära ett uttag.
      mentions: [batteri, batteriet, ladda, laddare, laddaren, laddning, ström]
      prior: 3
    - id: teknik.krangel-forst
      text: Vad gör du först när en apparat krånglar?
      easy: Vad gör du när en maskin inte fungerar?
      asks: open
      answer: Mitt bästa tips är att stänga av och starta igen. Det fungerar även på mig.
    - id: teknik.krangel-andra
      text: Och du då, brukar tekniken krångla för dig?
      easy: Och du, har du ofta problem med teknik?
      asks: yes_no
      answer: Tekniken har säkert krånglat för mig också, men jag minns inte andra dagar.
      to: other
      prior: 3
  framtid:
    - id: teknik.framtid-bil
      text: Tror du att bilar kommer att kunna flyga en dag?
      easy: Kan bilar flyga i framtiden, tror du?
      asks: yes_no
      answer: Bilar kan kanske flyga en dag. Men jag tar hellre tåget.
      mentions: [bil, bilar, bilen, flygande, självkörande]
      prior: 3
    - id: teknik.framtid-onska
      text: Berätta om en maskin som du önskar att någon uppfann.
      easy: Berätta om en ny maskin som du vill ha.
      asks: open
      answer: Jag önskar mig en maskin som låter robotar känna smak.
glossary:
  teknik:
    sv: Teknik är till exempel mobiler, datorer och andra maskiner.
    en: technology
    forms: [tekniken]
  uppfinning:
    sv: En uppfinning är en helt ny sak som någon har kommit på.
    en: invention
  krångla:
    sv: En maskin krånglar när den inte fungerar bra.
    en: to act up
    forms: [krånglar, krånglat]
  skärm:
    sv: Skärmen är den del av mobilen eller datorn där du ser text och bilder.
    en: screen
    forms: [skärmen]
  meddelande:
    sv: Ett meddelande är en kort text som du skickar till någon.
    en: message
    forms: [meddelanden]
  röstmeddelande:
    sv: I ett röstmeddelande pratar du i stället för att skriva.
    en: voice message
    forms: [röstmeddelanden]
  översätta:
    sv: Att översätta är att säga samma sak på ett annat språk.
    en: to translate
  blankett:
    sv: En blankett har frågor och rutor. Där skriver du till exempel namn och adress.
    en: form
  apparat:
    sv: En apparat är en liten maskin, till exempel en radio.
    en: device
  kloss:
    sv: En kloss är en liten fyrkantig bit som man bygger med.
    en: block
    forms: [klossar]
