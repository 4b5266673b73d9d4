format: 1
glossary:
  alldeles:
    sv: Alldeles betyder helt.
    en: completely, quite
  allra:
    sv: Allra bäst betyder bäst av allt.
    en: of all, very
  alltså:
    sv: Alltså säger man när man förklarar samma sak med andra ord.
    en: that is, so
  anka:
    sv: En anka är en fågel som simmar och säger kvack.
    en: duck
    forms: [ankan]
  annons:
    sv: En annons är en text om ett jobb eller om något som man kan köpa.
    en: advertisement
    forms: [annonser]
  annorlunda:
    sv: Annorlunda betyder inte som de andra.
    en: different
  anteckna:
    sv: Att anteckna är att skriva något som man vill minnas.
    en: to take notes
    forms: [anteckningar]
  apa:
    sv: En apa är ett djur med långa armar som gillar bananer.
    en: monkey
  artig:
    sv: En artig person är snäll och säger tack och förlåt.
    en: polite
    forms: [artiga, artigt]
  artist:
    sv: En artist är en person som sjunger eller spelar för andra.
    en: performer
  avbryta:
    sv: Att avbryta är att börja prata när någon annan pratar.
    en: to interrupt
  avdelning:
    sv: En avdelning är en del av till exempel ett tåg eller en affär.
    en: section
  avsluta:
    sv: Att avsluta är att göra så att något tar slut.
    en: to end
  avstånd:
    sv: Avstånd är hur långt det är mellan två saker.
    en: distance
  avstängd:
    sv: En maskin som är avstängd är inte på.
    en: switched off
  bada:
    sv: Att bada är att vara i vatten, till exempel i havet.
    en: to bathe, to go swimming
    forms: [badar]
  bagage:
    sv: Bagage är väskor som du har med på en resa.
    en: luggage
  baka:
    sv: Att baka är att göra bröd eller kakor.
    en: to bake
    forms: [bakar]
  balkong:
    sv: En balkong är en liten plats ute, högt upp på ett hus.
    en: balcony
  batteri:
    sv: Ett batteri ger el till en mobil eller en annan sak.
    en: battery
    forms: [batteriet, batterier]
  bekväm:
    sv: Något är bekvämt när det känns bra för kroppen.
    en: comfortable
    forms: [bekvämt]
  berg:
    sv: Ett berg är mycket högt och är av sten.
    en: mountain
    forms: [bergen]
  bero på:
    sv: Det beror på något betyder att det är därför det händer.
    en: to be due to
    forms: [beror]
  berätta:
    sv: Att berätta är att prata om något så att andra får veta.
    en: to tell
    forms: [berättar]
  berömd:
    sv: En berömd plats eller person är mycket känd.
    en: famous
    forms: [berömda]
  beskriva:
    sv: Att beskriva är att säga hur något är eller ser ut.
    en: to describe
    forms: [beskriv, beskriver]
  bestämma:
    sv: Att bestämma är att säga hur det ska bli.
    en: to decide
    forms: [bestäm, bestämmer]
  besöka:
    sv: Att besöka är att komma till en person eller en plats en kort tid.
    en: to visit
    forms: [besöker, besök, besöket]
  biljett:
    sv: En biljett visar att du har betalat, till exempel på bussen.
    en: ticket
  billig:
    sv: Något som är billigt kostar lite pengar.
    en: cheap
    forms: [billigt]
  bio:
    sv: På bio ser man film i ett stort, mörkt rum.
    en: cinema
  björn:
    sv: En björn är ett stort, brunt djur som sover på vintern.
    en: bear
    forms: [björnar, björnen]
  blad:
    sv: Blad är de tunna, gröna delarna på träd och blommor.
    en: leaf
  blanda:
    sv: Att blanda är att lägga olika saker tillsammans.
    en: to mix
    forms: [blandning, blandar]
  blanda ihop:
    sv: Att blanda ihop är att tro att en sak är en annan sak.
    en: to mix up
  blunda:
    sv: Att blunda är att stänga ögonen.
    en: to close one's eyes
    forms: [blundar]
  blåbär:
    sv: Blåbär är små, blå bär i skogen som man kan äta.
    en: bilberry, blueberry
  blåsa:
    sv: När det blåser går luften fort ute.
    en: to be windy
    forms: [blåser]
  blöt:
    sv: Något är blött när det har vatten på sig.
    en: wet
    forms: [blött]
  boka:
    sv: Att boka är att ringa eller skriva för att få en tid eller en plats.
    en: to book
    forms: [bokar]
  bokhylla:
    sv: En bokhylla är en möbel för böcker.
    en: bookcase
  bokstav:
    sv: En bokstav är till exempel a, b eller c.
    en: letter of the alphabet
    forms: [bokstäver, bokstäverna]
  borde:
    sv: Du borde betyder att det är bra om du gör det.
    en: should, ought to
  bro:
    sv: En bro är en väg över vatten.
    en: bridge
    forms: [broar]
  bruka:
    sv: Du brukar göra något när du gör det ofta.
    en: to usually do
    forms: [brukar]
  bry sig:
    sv: Du bryr dig om någon när personen är viktig för dig.
    en: to care
    forms: [bryr]
  bråka:
    sv: Att bråka är att vara arga på varandra och prata högt.
    en: to quarrel
    forms: [bråkar]
  bräde:
    sv: Ett bräde är det som man spelar på i till exempel schack.
    en: game board
    forms: [brädet]
  bulle:
    sv: En bulle är ett litet, runt bröd som ofta är sött.
    en: bun
    forms: [bullar, bullarna, bullen]
  buller:
    sv: Buller är höga ljud som inte är fina.
    en: noise
    forms: [bullret]
  burk:
    sv: En burk är av metall eller glas och har mat eller dryck i sig.
    en: tin, can, jar
    forms: [burkar, burken]
  butik:
    sv: En butik är en affär.
    en: shop
  bygga:
    sv: Att bygga är att göra till exempel ett hus.
    en: to build
    forms: [bygger, byggd, byggt]
  byta:
    sv: Att byta är att ta något annat än det man hade.
    en: to change, to swap
    forms: [byt, byter, bytte]
  bänk:
    sv: En bänk är som en lång stol, eller ett bord i skolan.
    en: bench, school desk
    forms: [bänkar]
  bär:
    sv: Bär är små frukter, men jag bär betyder att jag går med något i handen.
    en: berry; also carries
    forms: [bära]
  curling:
    sv: Curling är en sport med stora stenar på is.
    en: curling
  dessutom:
    sv: Dessutom betyder också.
    en: besides
  diska:
    sv: Att diska är att tvätta glas och tallrikar.
    en: to do the dishes
    forms: [diskar]
  diskutera:
    sv: Att diskutera är att prata om vad man tycker.
    en: to discuss
  djurpark:
    sv: En djurpark är en park där man tittar på djur.
    en: zoo
    forms: [djurparker]
  dragspel:
    sv: Ett dragspel är ett instrument som man drar ut och trycker ihop.
    en: accordion
  dryck:
    sv: En dryck är något som man dricker.
    en: drink
    forms: [drycker]
  dräkt:
    sv: En dräkt är kläder som hör ihop.
    en: costume, outfit
  dubbning:
    sv: Dubbning är när en film får nya röster på ett annat språk.
    en: dubbing
  duka:
    sv: Att duka är att ställa glas och tallrikar på bordet.
    en: to lay the table
  duktig:
    sv: Du är duktig när du är bra på något.
    en: skilled, good at
    forms: [duktigare]
  dygn:
    sv: Ett dygn är en dag och en natt.
    en: day and night, 24 hours
    forms: [dygnet]
  dygnet runt:
    sv: Dygnet runt betyder hela dagen och hela natten.
    en: around the clock
  dyka:
    sv: Att dyka är att simma under vattnet.
    en: to dive
  dyr:
    sv: Något som är dyrt kostar mycket pengar.
    en: expensive
    forms: [dyrt]
  däck:
    sv: Däck är de svarta ringarna på hjulen på en bil eller cykel.
    en: tyre
  ekorre:
    sv: En ekorre är ett litet djur med stor svans som bor i träd.
    en: squirrel
  el:
    sv: El gör så att lampor och datorer fungerar.
    en: electricity
    forms: [elen]
  elak:
    sv: Elak betyder inte snäll.
    en: mean
  elda:
    sv: Att elda är att göra så att något brinner.
    en: to make a fire
    forms: [eld, eldar]
  elev:
    sv: En elev är en person som går i skolan.
    en: pupil, student
    forms: [eleven]
  elsparkcykel:
    sv: En elsparkcykel har två små hjul och en motor, och man står på den.
    en: electric scooter
    forms: [elsparkcyklar]
  eluttag:
    sv: Ett eluttag är två små hål i väggen där man får el.
    en: power socket
    forms: [eluttagen, uttag, eluttaget]
  enkel:
    sv: Enkel betyder lätt, inte svår.
    en: simple
    forms: [enkla, enklare, enkelt]
  ensam:
    sv: Du är ensam när ingen annan är med dig.
    en: alone
    forms: [ensamma]
  etta:
    sv: En etta är siffran ett, eller en lägenhet med ett rum.
    en: a one; one-room flat
    forms: [ettor]
  expert:
    sv: En expert kan mycket om något.
    en: expert
    forms: [experten]
  faktiskt:
    sv: Faktiskt säger man om något som är sant, fast det kan låta konstigt.
    en: actually
  fantasi:
    sv: Du använder din fantasi när du tänker på något som inte finns.
    en: imagination
    forms: [fantasin]
  fast:
    sv: Fast betyder ofta men.
    en: although, but
  faster:
    sv: Din faster är din pappas syster.
    en: father's sister
  fastna:
    sv: Att fastna är att inte kunna komma bort från något.
    en: to get stuck, to get hooked
    forms: [fastnade, fastnar]
  fat:
    sv: Ett fat är en stor tallrik.
    en: serving plate
    forms: [fatet]
  figur:
    sv: En figur är en person eller ett djur i en film eller bok.
    en: character
  fjäll:
    sv: Ett fjäll är ett högt berg i norr.
    en: mountain, fell
  fjärrkontroll:
    sv: Med en fjärrkontroll kan du starta en tv från soffan.
    en: remote control
  flagga:
    sv: En flagga är ett tyg med ett lands färger.
    en: flag
    forms: [flaggan, flaggorna]
  flytta:
    sv: Att flytta är att byta plats eller börja bo på en ny plats.
    en: to move
    forms: [flyttar, flyttat]
  fontän:
    sv: En fontän är en plats i en stad där vatten åker upp i luften.
    en: fountain
  fort:
    sv: Fort betyder snabbt.
    en: fast
    forms: [fortare, fortast]
  framtid:
    sv: Framtiden är tiden som kommer.
    en: future
    forms: [framtiden]
  frimärke:
    sv: Ett frimärke är en liten bild som man sätter på ett brev.
    en: postage stamp
    forms: [frimärken]
  frisk:
    sv: Frisk betyder inte sjuk, och frisk luft är ren luft ute.
    en: healthy, fresh
    forms: [friska]
  frysa:
    sv: Du fryser när du känner dig kall.
    en: to feel cold
    forms: [fryser]
  fungera:
    sv: Något fungerar när det går bra och inte är trasigt.
    en: to work, to function
    forms: [fungerade, fungerar]
  fusk:
    sv: Fusk är när man inte följer reglerna, till exempel i ett spel.
    en: cheating
  fyrverkeri:
    sv: Fyrverkerier är ljus och höga ljud på himlen, till exempel på nyår.
    en: firework
    forms: [fyrverkerier]
  fågel:
    sv: En fågel är ett djur som kan flyga.
    en: bird
    forms: [fåglar, fåglarna]
  färre:
    sv: Färre betyder inte lika många.
    en: fewer
  förbereda:
    sv: Att förbereda sig är att göra sig klar före något.
    en: to prepare
    forms: [förbereder]
  fördel:
    sv: En fördel är det som är bra med något.
    en: advantage
    forms: [fördelen]
  föredra:
    sv: Att föredra är att gilla en sak mer än en annan.
    en: to prefer
    forms: [föredrar]
  föreslå:
    sv: Att föreslå är att säga en idé om vad man kan göra.
    en: to suggest
    forms: [förslag]
  förklara:
    sv: Att förklara är att säga något så att andra förstår.
    en: to explain
    forms: [förklarar, förklarat]
  förkylning:
    sv: Med en förkylning är du lite sjuk och näsan rinner.
    en: a cold
  förlorare:
    sv: En förlorare är den som inte vinner.
    en: loser
  förlänga:
    sv: Att förlänga är att göra något längre.
    en: to lengthen
    forms: [förlänger]
  förr:
    sv: Förr betyder för länge sedan.
    en: in the past
  förstås:
    sv: Förstås säger man om något som alla redan vet.
    en: of course
  förutom:
    sv: Förutom svenska betyder att man inte räknar med svenska.
    en: apart from
  ganska:
    sv: Ganska är mer än lite men inte mycket.
    en: fairly, quite
  geografi:
    sv: Geografi är att lära sig om länder, städer och hav.
    en: geography
  gissa:
    sv: Att gissa är att säga vad du tror när du inte vet.
    en: to guess
    forms: [gissade, gissar]
  glida:
    sv: Att glida är att åka lätt över något, till exempel is.
    en: to slide
    forms: [glider]
  glädje:
    sv: Glädje är det du känner när du är glad.
    en: joy
  godis:
    sv: Godis är små, söta saker som man äter.
    en: sweets
    forms: [godiset]
  grad:
    sv: Grader visar hur varmt eller kallt det är.
    en: degree
    forms: [grader]
  gran:
    sv: En gran är ett träd som är grönt hela året och är smalt högst upp.
    en: spruce
  gratis:
    sv: Något som är gratis kostar inga pengar.
    en: free of charge
  gryta:
    sv: En gryta är mat som kokar länge, till exempel kött och grönsaker.
    en: stew
    forms: [grytor]
  grädde:
    sv: Grädde är som tjock mjölk, och man har den på tårta.
    en: cream
  gräns:
    sv: En gräns är där något slutar, till exempel ett land.
    en: border, limit
    forms: [gränsen]
  grönsak:
    sv: Grönsaker är till exempel tomat, gurka och lök.
    en: vegetable
    forms: [grönsaker]
  gröt:
    sv: Gröt är varm, mjuk mat som många äter till frukost.
    en: porridge
  guide:
    sv: En guide visar en plats och berättar om den.
    en: guide
    forms: [guidade]
  gurka:
    sv: En gurka är en lång, grön grönsak.
    en: cucumber
  gåta:
    sv: En gåta är en rolig och svår fråga.
    en: riddle
    forms: [gåtor]
  gälla:
    sv: En regel gäller när alla måste följa den.
    en: to apply
    forms: [gäller]
  gärna:
    sv: Du gör något gärna när du vill göra det.
    en: gladly
  gömma:
    sv: Att gömma sig är att vara där ingen kan se en.
    en: to hide
    forms: [gömmer]
  hagel:
    sv: Hagel är som regn av små bitar is.
    en: hail
  haklapp:
    sv: En haklapp har man under munnen när man äter, så att kläderna är rena.
    en: bib
    forms: [haklappar]
  hallongrotta:
    sv: En hallongrotta är en liten kaka med röd sylt i mitten.
    en: raspberry jam biscuit
  halsduk:
    sv: En halsduk har du runt halsen när det är kallt.
    en: scarf
  handla om:
    sv: En bok handlar om det som den berättar om.
    en: to be about
    forms: [handlar om, handlade om]
  hare:
    sv: En hare är ett snabbt djur med långa öron.
    en: hare
    forms: [harar, haren]
  hav:
    sv: Ett hav är ett mycket stort vatten med salt i.
    en: sea
    forms: [havet]
  hellre:
    sv: Du gör något hellre när du vill det mer än något annat.
    en: rather
  helst:
    sv: Helst betyder det som du vill mest.
    en: preferably, most of all
  hinna:
    sv: Att hinna är att ha tid att göra något.
    en: to have time
    forms: [hinner]
  hiss:
    sv: En hiss åker upp och ner i ett hus.
    en: lift
    forms: [hissen]
  hitta på:
    sv: Att hitta på är att tänka ut något nytt.
    en: to make up, to think of
    forms: [hittar på, hittat på, påhittad, påhittade]
  hjul:
    sv: Ett hjul är runt, och en cykel har två.
    en: wheel
    forms: [hjulen]
  hjälm:
    sv: En hjälm är en hård mössa som du har när du cyklar.
    en: helmet
  hjälpas åt:
    sv: Att hjälpas åt är att göra något tillsammans.
    en: to help each other
    forms: [hjälps åt]
  hobby:
    sv: En hobby är något roligt som du gör när du är ledig.
    en: hobby
  honung:
    sv: Honung är gul och söt och kommer från bin.
    en: honey
  hoppa över:
    sv: Att hoppa över något är att inte göra det.
    en: to skip
    forms: [hoppar över]
  hosta:
    sv: När du har hosta kommer det höga ljud från halsen.
    en: cough
  hyra:
    sv: Att hyra är att betala för att använda något en tid.
    en: to rent
    forms: [hyr]
  hälften:
    sv: Hälften är en av två lika stora delar.
    en: half
  hälsa:
    sv: Hälsa är hur kroppen mår, och att hälsa är att säga hej.
    en: health; to greet
    forms: [hälsningar, hälsar]
  härlig:
    sv: Härlig betyder mycket bra och skön.
    en: lovely
    forms: [härligt]
  härma:
    sv: Att härma är att göra precis som någon annan.
    en: to imitate
  högtalare:
    sv: Ljudet från en tv eller dator kommer från en högtalare.
    en: loudspeaker
    forms: [högtalaren]
  hörn:
    sv: Ett hörn är där två väggar möts.
    en: corner
  höst:
    sv: Hösten kommer efter sommaren och före vintern.
    en: autumn
    forms: [hösten]
  i förväg:
    sv: I förväg betyder innan något händer.
    en: in advance
    forms: [förväg]
  i onödan:
    sv: Du gör något i onödan när det inte behövs.
    en: needlessly
    forms: [onödan]
  i stället:
    sv: I stället betyder att man tar en sak och inte den andra.
    en: instead
    forms: [stället]
  ihop:
    sv: Ihop betyder tillsammans.
    en: together
  imponerande:
    sv: Något är imponerande när du tycker att det är mycket bra gjort.
    en: impressive
  inblandad:
    sv: Något är inblandat när det är med i det som händer.
    en: involved
    forms: [inblandat]
  inomhus:
    sv: Inomhus betyder inne i ett hus.
    en: indoors
  insekt:
    sv: En insekt är ett litet djur med sex ben.
    en: insect
  intervju:
    sv: I en intervju frågar en person och en annan svarar.
    en: interview
    forms: [intervjuer]
  invånare:
    sv: Invånare är de som bor i ett land eller en stad.
    en: inhabitant
  jord:
    sv: Jord är det bruna som blommor står i, och jorden är vår värld.
    en: soil; the Earth
    forms: [jorden]
  jordgubbe:
    sv: En jordgubbe är ett rött, sött bär som man äter på sommaren.
    en: strawberry
    forms: [jordgubbar]
  ju:
    sv: Ju säger man om något som båda redan vet.
    en: as you know
  jämföra:
    sv: Att jämföra är att se vad som är lika och olika.
    en: to compare
    forms: [jämför]
  jämt:
    sv: Jämt betyder alltid.
    en: always
  järnväg:
    sv: En järnväg är en väg för tåg.
    en: railway
    forms: [järnvägen]
  jäsa:
    sv: En deg jäser när den står och blir större.
    en: to rise, of dough
    forms: [jäser]
  kalender:
    sv: I en kalender ser du årets dagar och veckor.
    en: calendar
    forms: [kalendern]
  kallas:
    sv: Det kallas betyder det heter.
    en: to be called
  kanel:
    sv: Kanel är en brun krydda som man har i bullar.
    en: cinnamon
  kanin:
    sv: En kanin är ett litet, mjukt djur med långa öron.
    en: rabbit
  kapitel:
    sv: Ett kapitel är en del av en bok.
    en: chapter
  karta:
    sv: En karta är en bild som visar vägar och platser.
    en: map
  kassa:
    sv: Kassan är där du betalar i affären.
    en: checkout
    forms: [kassan]
  kasse:
    sv: En kasse är en stor påse som du bär mat i.
    en: carrier bag
    forms: [kassar]
  kladdkaka:
    sv: Kladdkaka är en mjuk kaka med choklad.
    en: sticky chocolate cake
  klaga:
    sv: Att klaga är att säga att något är dåligt.
    en: to complain
    forms: [klagar]
  klara:
    sv: Att klara något är att kunna göra det.
    en: to manage
    forms: [klarar]
  klok:
    sv: En klok person tänker bra och vet mycket.
    en: wise
    forms: [klokt]
  klättra:
    sv: Att klättra är att ta sig upp med händer och fötter.
    en: to climb
  knapp:
    sv: En knapp är liten, och du trycker på den med ett finger.
    en: button
    forms: [knappar, knapparna, knappen]
  knåda:
    sv: Att knåda är att jobba med en deg med händerna.
    en: to knead
  kock:
    sv: En kock lagar mat på en restaurang.
    en: cook, chef
  komma ihåg:
    sv: Att komma ihåg är att inte glömma.
    en: to remember
    forms: [ihåg]
  komma överens:
    sv: Att komma överens är att prata tills alla vill samma sak.
    en: to agree
    forms: [överens]
  kommun:
    sv: En kommun är en del av Sverige, ofta en stad och platserna nära den.
    en: municipality
  konst:
    sv: Konst är till exempel bilder som någon har målat.
    en: art
  konstig:
    sv: Konstig betyder inte som vanligt.
    en: strange
    forms: [konstigaste, konstigt]
  korn:
    sv: Ett korn är en mycket liten bit, till exempel av salt.
    en: grain
    forms: [kornen]
  korsord:
    sv: Ett korsord är ett spel där man skriver ord i små rutor.
    en: crossword
  kramsnö:
    sv: Kramsnö är snö som är lätt att göra bollar av.
    en: packing snow
  krya på dig:
    sv: Krya på dig säger man till någon som är sjuk.
    en: get well soon
    forms: [krya]
  kråka:
    sv: En kråka är en grå och svart fågel.
    en: crow
    forms: [kråkor]
  kräftskiva:
    sv: En kräftskiva är en fest där man äter kräftor.
    en: crayfish party
    forms: [kräftskivan]
  kunskap:
    sv: Kunskap är det som du vet och kan.
    en: knowledge
    forms: [kunskaperna]
  kust:
    sv: Kusten är landet nära havet.
    en: coast
  kylskåp:
    sv: Ett kylskåp håller maten kall.
    en: fridge
    forms: [kylskåpet]
  känd:
    sv: Någon är känd när många vet vem det är.
    en: well known
    forms: [kända]
  känna igen:
    sv: Du känner igen något när du vet att du har sett det förut.
    en: to recognise
    forms: [känner igen]
  känsla:
    sv: En känsla är till exempel att vara glad eller ledsen.
    en: feeling
    forms: [känslan, känslor]
  kär:
    sv: Du är kär när du älskar någon och tänker på den personen hela tiden.
    en: in love
  kö:
    sv: En kö är människor som står och väntar på sin tur.
    en: queue
    forms: [kön, köa, köar]
  köping:
    sv: Köping är ett gammalt ord för en liten stad där man handlade.
    en: market town
  köttbulle:
    sv: Köttbullar är små bollar av kött.
    en: meatball
    forms: [köttbullar]
  ladda:
    sv: Att ladda är att ge ny el till ett batteri.
    en: to charge
    forms: [laddad, laddar]
  laga:
    sv: Att laga är att göra mat, eller att göra en trasig sak hel.
    en: to cook; to mend
    forms: [lagade, lagar]
  ledig:
    sv: Du är ledig när du inte jobbar och inte är i skolan.
    en: free, off work
    forms: [lediga]
  lektion:
    sv: En lektion är tiden när en lärare och en klass jobbar tillsammans.
    en: lesson
    forms: [lektionerna]
  leta:
    sv: Att leta är att försöka hitta något.
    en: to look for
    forms: [letar]
  likadan:
    sv: Likadan betyder precis lika.
    en: the same, alike
    forms: [likadant]
  lingon:
    sv: Lingon är små, röda och sura bär i skogen.
    en: lingonberry
  lita på:
    sv: Du litar på någon när du tror på den personen.
    en: to trust
    forms: [litar]
  litteratur:
    sv: Litteratur är böcker och andra texter.
    en: literature
  livsfara:
    sv: Livsfara betyder att någon kan dö.
    en: danger to life
  ljud:
    sv: Ett ljud är något som du hör.
    en: sound
    forms: [ljudet]
  lokförare:
    sv: En lokförare kör tåg.
    en: train driver
  lopp:
    sv: Ett lopp är en tävling om vem som är snabbast.
    en: race
    forms: [loppet]
  lova:
    sv: Att lova är att säga att du säkert ska göra något.
    en: to promise
    forms: [lovar]
  lugn:
    sv: Lugn betyder tyst och utan stress.
    en: calm
    forms: [lugna, lugnare, lugnast, lugnt]
  lugn och ro:
    sv: Lugn och ro är när det är tyst och ingen stör.
    en: peace and quiet
    forms: [ro]
  lukta:
    sv: Något luktar när du känner det med näsan.
    en: to smell
    forms: [lukt, lukten, lukter, luktar]
  lura:
    sv: Att lura någon är att få personen att tro något som inte är sant.
    en: to trick
  lust:
    sv: Du har lust när du vill göra något.
    en: wish, inclination
  lyckad:
    sv: Något är lyckat när det blev bra.
    en: successful
  lycklig:
    sv: Lycklig betyder mycket glad.
    en: happy
    forms: [lyckliga, lyckligt]
  lyfta:
    sv: Att lyfta är att ta upp något.
    en: to lift
    forms: [lyfter]
  lykta:
    sv: En lykta är en lampa som man har ute.
    en: lantern
    forms: [gatlyktorna, lyktorna]
  lykttändare:
    sv: En lykttändare tände lamporna på gatan för länge sedan.
    en: lamplighter
    forms: [lykttändaren]
  lysa:
    sv: Att lysa är att ge ljus, som solen eller en lampa.
    en: to shine
    forms: [lyser]
  läge:
    sv: Hur är läget betyder hur har du det.
    en: situation, as in how are things
    forms: [läget]
  lägga märke till:
    sv: Att lägga märke till något är att se eller höra det.
    en: to notice
    forms: [märke]
  längs:
    sv: Längs vägen betyder vid sidan av vägen.
    en: along
  läskig:
    sv: Något är läskigt när det gör dig lite rädd.
    en: scary
    forms: [läskigt]
  lök:
    sv: Lök är en rund grönsak som kan få dig att gråta.
    en: onion
  lösa:
    sv: Att lösa ett problem är att hitta ett svar på det.
    en: to solve
  majs:
    sv: Majs är små, gula och söta korn som man äter.
    en: sweetcorn
  mark:
    sv: Marken är det du går på ute.
    en: ground
    forms: [marken]
  marknad:
    sv: På en marknad säljer många människor saker, ofta ute.
    en: market
    forms: [marknader]
  maskin:
    sv: En maskin gör ett jobb och går ofta på el.
    en: machine
    forms: [maskinen, maskiner, maskinerna]
  mata:
    sv: Att mata är att ge mat till någon.
    en: to feed
    forms: [matat]
  matta:
    sv: En matta är mjuk och ligger på golvet.
    en: rug
    forms: [mattor]
  medalj:
    sv: En medalj är ett runt pris som man får i sport.
    en: medal
  medan:
    sv: Medan betyder under samma tid som.
    en: while
  mening:
    sv: En mening är flera ord som hör ihop och slutar med punkt.
    en: sentence
    forms: [meningar, meningen]
  midsommar:
    sv: Midsommar är en stor svensk fest i juni.
    en: Midsummer
  mild:
    sv: Mild mat är inte stark.
    en: mild
  minnas:
    sv: Att minnas är att inte glömma.
    en: to remember
    forms: [minns]
  minne:
    sv: Ett minne är något från förr som du inte har glömt.
    en: memory, souvenir
    forms: [minnen, minnet]
  mjuk:
    sv: Mjuk betyder inte hård.
    en: soft
    forms: [mjuka]
  mjöl:
    sv: Mjöl är vitt och torrt, och man gör bröd av det.
    en: flour
  modig:
    sv: Du är modig när du gör något fast du är rädd.
    en: brave
    forms: [modiga, modigare, modigt]
  moster:
    sv: Din moster är din mammas syster.
    en: mother's sister
  munspel:
    sv: Ett munspel är ett litet instrument som man spelar med munnen.
    en: harmonica
  mur:
    sv: En mur är en vägg av sten som står ute.
    en: wall
  museum:
    sv: På ett museum tittar man på konst eller gamla saker.
    en: museum
  mynt:
    sv: Mynt är små, runda pengar av metall.
    en: coin
  mysa:
    sv: Att mysa är att ha det lugnt, varmt och trevligt.
    en: to have a cosy time
    forms: [myser]
  mysterium:
    sv: Ett mysterium är något som man inte kan förstå.
    en: mystery
  måla:
    sv: Att måla är att sätta färg på något.
    en: to paint
    forms: [målas, målat]
  märka:
    sv: Att märka är att se, höra eller känna något.
    en: to notice
    forms: [märker, märks]
  mätt:
    sv: Du är mätt när du har ätit och inte vill ha mer.
    en: full after eating
    forms: [mätta]
  möbel:
    sv: Möbler är till exempel bord, stolar och sängar.
    en: furniture
    forms: [möbler]
  mörker:
    sv: Mörker är när det inte finns något ljus.
    en: darkness
  möte:
    sv: Ett möte är när människor träffas och pratar.
    en: meeting
    forms: [möten, mötena]
  nationaldag:
    sv: Nationaldagen är dagen när man firar sitt land.
    en: national day
    forms: [nationaldagen]
  natur:
    sv: Naturen är till exempel skog, berg och hav.
    en: nature
    forms: [naturen]
  njuta:
    sv: Att njuta är att känna att något är mycket skönt eller gott.
    en: to enjoy
  nog:
    sv: Nog betyder ofta jag tror det.
    en: probably; enough
  norr:
    sv: Norr är uppe på kartan.
    en: north
    forms: [norra]
  nyckelharpa:
    sv: En nyckelharpa är ett gammalt svenskt instrument av trä.
    en: keyed fiddle
  nytta:
    sv: Du har nytta av något när det hjälper dig.
    en: use, benefit
  nyårsafton:
    sv: Nyårsafton är årets sista dag.
    en: New Year's Eve
  nämligen:
    sv: Nämligen säger man när man förklarar vad eller varför.
    en: namely, you see
  näst:
    sv: Näst störst betyder nummer två, efter den största.
    en: second, next after
  nätet:
    sv: Nätet är ett annat ord för internet.
    en: the internet
  nöja sig:
    sv: Att nöja sig är att säga att det räcker, fast man ville ha mer.
    en: to make do
    forms: [nöja]
  nöjd:
    sv: Du är nöjd när du tycker att något är bra.
    en: satisfied
    forms: [nöjda]
  officiell:
    sv: Ett officiellt språk är ett språk som landet har bestämt att använda.
    en: official
    forms: [officiellt]
  ombord:
    sv: Ombord betyder inne på ett tåg, en buss eller en båt.
    en: on board
  omkring:
    sv: Omkring dig betyder runt dig.
    en: around
  omtanke:
    sv: Omtanke är att tänka på andra och vara snäll.
    en: thoughtfulness
  ordna:
    sv: Att ordna är att göra så att något blir klart.
    en: to arrange
    forms: [ordnar]
  orm:
    sv: En orm är ett långt djur utan ben.
    en: snake
  orolig:
    sv: Du är orolig när du tror att något dåligt kan hända.
    en: worried
  pannkaka:
    sv: En pannkaka är tunn och rund och görs av ägg, mjölk och mjöl.
    en: pancake
    forms: [pannkakor]
  papegoja:
    sv: En papegoja är en fågel med många färger som kan säga ord.
    en: parrot
  parti:
    sv: Ett parti schack är ett spel från början till slut.
    en: a game of chess
  pass:
    sv: Säg pass när du inte vill svara på en fråga.
    en: pass, skip the question
  passa:
    sv: Något passar när det är bra för dig eller bra ihop med något annat.
    en: to suit, to fit
    forms: [passar]
  paus:
    sv: En paus är en kort tid när du vilar.
    en: break
    forms: [pauser]
  peka:
    sv: Att peka är att visa något med ett finger.
    en: to point
  personal:
    sv: Personalen är de som jobbar på en plats.
    en: staff
    forms: [personalen]
  picknick:
    sv: En picknick är när man tar med mat och äter ute.
    en: picnic
  pigg:
    sv: Pigg betyder inte trött.
    en: alert, lively
  pigga upp:
    sv: Något piggar upp dig när det gör dig mindre trött.
    en: to perk up
    forms: [piggar]
  plocka:
    sv: Att plocka är att ta något med fingrarna, till exempel bär.
    en: to pick
    forms: [plockat]
  populär:
    sv: Något är populärt när många gillar det.
    en: popular
    forms: [populära, populärt]
  praktisk:
    sv: Något praktiskt är lätt att använda, och i ett praktiskt jobb använder man händerna.
    en: practical
    forms: [praktiska, praktiskt]
  prassla:
    sv: Att prassla är att låta som papper eller en påse.
    en: to rustle
    forms: [prasslar]
  present:
    sv: En present är något fint som du ger till någon.
    en: gift
    forms: [presenten, presenter]
  pris:
    sv: Ett pris är vad något kostar, eller det man får när man vinner.
    en: price; prize
    forms: [priset]
  privat:
    sv: Något privat är bara för dig och inte för alla.
    en: private
  promenera:
    sv: Att promenera är att gå ute en stund.
    en: to go for a walk
    forms: [promenad]
  prosit:
    sv: Prosit säger man när någon säger atjo.
    en: bless you
  prov:
    sv: På ett prov i skolan visar du vad du kan.
    en: test
  prova:
    sv: Att prova är att göra något för att se hur det är.
    en: to try
    forms: [provar, provat]
  pulka:
    sv: En pulka är av plast, och man åker på snö i den.
    en: sledge
  pussel:
    sv: Ett pussel är många små bitar som blir en bild.
    en: jigsaw puzzle
  pytteliten:
    sv: Pytteliten betyder mycket, mycket liten.
    en: tiny
  pärlsocker:
    sv: Pärlsocker är små, vita bitar av socker på bullar.
    en: pearl sugar
  ramla:
    sv: Att ramla är att falla.
    en: to fall over
    forms: [ramlar]
  reflex:
    sv: En reflex är en liten sak på jackan som gör att bilar ser dig i mörker.
    en: safety reflector
  reserv:
    sv: En reserv får spela när någon annan inte kan.
    en: substitute
  rida:
    sv: Att rida är att sitta på en häst som går eller springer.
    en: to ride
    forms: [ridit]
  robot:
    sv: En robot är en maskin som kan göra saker själv.
    en: robot
    forms: [robotar, robotarna, roboten]
  roll:
    sv: En roll är den person som du spelar i en film eller en lek.
    en: role
    forms: [roller]
  romantisk:
    sv: Något romantiskt handlar om kärlek.
    en: romantic
    forms: [romantiska]
  ropa:
    sv: Att ropa är att säga något mycket högt.
    en: to shout
  ros:
    sv: En ros är en blomma som luktar gott och ofta är röd.
    en: rose
    forms: [rosor]
  rostig:
    sv: Gammal metall som har blivit brun av vatten är rostig.
    en: rusty
  rulla:
    sv: Att rulla är att åka runt som en boll.
    en: to roll
  ruta:
    sv: En ruta har fyra sidor, som ett litet fönster.
    en: square
    forms: [rutor]
  rymden:
    sv: Rymden är där solen, månen och stjärnorna finns.
    en: outer space
  råd:
    sv: Ett råd är en idé om vad någon ska göra.
    en: advice
  rådjur:
    sv: Ett rådjur är ett brunt djur med smala ben som bor i skogen.
    en: roe deer
  räcka:
    sv: Något räcker när man inte behöver mer.
    en: to be enough
    forms: [räcker]
  räkna:
    sv: Att räkna är att se hur många det är, ett, två, tre.
    en: to count
    forms: [räknar, räknas]
  rätt:
    sv: En rätt är lagad mat, men rätt betyder också inte fel.
    en: dish; right
    forms: [rätten, rätter]
  räv:
    sv: En räv är ett rött djur med stor svans som bor i skogen.
    en: fox
    forms: [rävar, räven]
  rörelse:
    sv: Liv och rörelse betyder att det är mycket folk och att mycket händer.
    en: movement, bustle
  röst:
    sv: Din röst är det som hörs när du pratar.
    en: voice
    forms: [rösten, röster]
  rösta:
    sv: Att rösta är att säga vad du väljer när många ska bestämma.
    en: to vote
    forms: [röstar]
  saft:
    sv: Saft är en söt dryck av bär och vatten.
    en: squash, cordial
  samtal:
    sv: Ett samtal är när människor pratar med varandra.
    en: conversation
    forms: [samtalen, samtalet]
  samtidigt:
    sv: Samtidigt betyder att två saker händer på en gång.
    en: at the same time
  schack:
    sv: Schack är ett spel för två, med svarta och vita figurer.
    en: chess
  senast:
    sv: Senast betyder förra gången.
    en: last time, latest
  servera:
    sv: Att servera är att ge mat till gäster.
    en: to serve
  siffra:
    sv: En siffra är till exempel ett, två eller tre.
    en: digit
    forms: [siffror]
  sill:
    sv: Sill är en liten fisk som många äter på midsommar.
    en: herring
  simma:
    sv: Att simma är att ta sig fram i vatten.
    en: to swim
  sjuksköterska:
    sv: En sjuksköterska jobbar med att hjälpa sjuka människor.
    en: nurse
    forms: [sjuksköterskor]
  sjö:
    sv: En sjö är ett stort vatten med land runt.
    en: lake
    forms: [sjöar]
  skanna:
    sv: Att skanna är att visa en vara för en maskin som läser priset.
    en: to scan
    forms: [skannar]
  skida:
    sv: Skidor är långa och smala, och man har dem på fötterna i snö.
    en: ski
    forms: [skidor]
  skillnad:
    sv: En skillnad är det som inte är lika.
    en: difference
    forms: [skillnaden]
  skog:
    sv: En skog är en stor plats med många träd.
    en: forest
    forms: [skogar, skogen, skogens]
  skorpa:
    sv: En skorpa är ett litet, hårt och torrt bröd.
    en: rusk
  skratta:
    sv: Att skratta är att säga ha ha när något är roligt.
    en: to laugh
    forms: [skratt, skrattar]
  skruva:
    sv: Att skruva ihop en möbel är att bygga den av delar.
    en: to screw together
    forms: [ihopskruvad]
  skräp:
    sv: Skräp är saker som man kastar.
    en: rubbish
  skugga:
    sv: Skugga är en plats dit solen inte kommer.
    en: shade
  skylt:
    sv: En skylt har text eller en bild och visar till exempel vägen.
    en: sign
    forms: [skyltar, skyltarna]
  skämt:
    sv: Ett skämt är något roligt som man säger.
    en: joke
  sköldpadda:
    sv: En sköldpadda är ett långsamt djur med hård rygg.
    en: tortoise
    forms: [sköldpaddan]
  sladd:
    sv: En sladd är lång och smal och ger el till en maskin.
    en: power cord
    forms: [sladdarna, sladden]
  slags:
    sv: Vilket slags betyder vilken typ av.
    en: kind of
  slippa:
    sv: Du slipper något när du inte behöver göra det.
    en: to not have to
    forms: [slipper]
  smaka:
    sv: Att smaka är att äta lite för att se om det är gott.
    en: to taste
    forms: [smak, smaker, smakar, smakat]
  smitta:
    sv: Något smittar när det går från en person till en annan.
    en: to be catching
    forms: [smittar]
  smälta:
    sv: Is och snö smälter när de blir vatten.
    en: to melt
    forms: [smälter]
  smörgås:
    sv: En smörgås är bröd med till exempel smör och ost.
    en: sandwich
    forms: [smörgåsar]
  snickare:
    sv: En snickare bygger saker av trä.
    en: carpenter
  snö:
    sv: Snö är vit och kall och kommer från himlen på vintern.
    en: snow
    forms: [snön]
  snögubbe:
    sv: En snögubbe är en figur som man gör av snö.
    en: snowman
  sociala medier:
    sv: Sociala medier är appar där man delar bilder och text med andra.
    en: social media
    forms: [sociala, medier]
  solnedgång:
    sv: Solnedgång är när solen går ner på kvällen.
    en: sunset
    forms: [solnedgången]
  soluppgång:
    sv: Soluppgång är när solen går upp på morgonen.
    en: sunrise
    forms: [soluppgången]
  sorglig:
    sv: Något är sorgligt när det gör dig ledsen.
    en: sad
  sort:
    sv: En sort är en typ av något.
    en: kind, sort
    forms: [sorts, sorters]
  sovmorgon:
    sv: Du har sovmorgon när du kan sova länge.
    en: lie-in
  sovsäck:
    sv: En sovsäck är en varm påse som man sover i.
    en: sleeping bag
    forms: [sovsäckar]
  spara:
    sv: Att spara är att ha kvar något till senare.
    en: to save
    forms: [sparar]
  speciell:
    sv: Speciell betyder inte som alla andra.
    en: special
    forms: [speciella, speciellt]
  spilla:
    sv: Att spilla är att tappa till exempel vatten på bordet.
    en: to spill
    forms: [spiller]
  spricka:
    sv: Att spricka är att börja gå sönder.
    en: to crack
    forms: [spricker]
  sprida:
    sv: Att sprida något är att berätta det för många.
    en: to spread
  språkkafé:
    sv: På ett språkkafé träffas man för att prata och lära sig ett språk.
    en: language café
  spårvagn:
    sv: En spårvagn är ett litet tåg som går på gatan.
    en: tram
  steka:
    sv: Att steka är att laga mat i varmt smör eller varm olja.
    en: to fry
    forms: [stekt]
  stil:
    sv: Din stil är hur du gillar att se ut.
    en: style
  stilla:
    sv: Du står stilla när du inte rör dig.
    en: still
    forms: [still]
  stolt:
    sv: Du är stolt när du är glad över något som du har gjort.
    en: proud
  storlek:
    sv: Storlek är hur stort något är.
    en: size
  strand:
    sv: En strand är platsen precis vid ett hav eller en sjö.
    en: beach
    forms: [stranden]
  stress:
    sv: Stress är när du har mycket att göra och lite tid.
    en: stress
    forms: [stressad, stressig, stressigt]
  ström:
    sv: Ström är ett annat ord för el.
    en: electric power
  strömming:
    sv: Strömming är en liten fisk från havet öster om Sverige.
    en: Baltic herring
  stund:
    sv: En stund är en kort tid.
    en: a while
  stång:
    sv: En stång är en lång, rak pinne.
    en: pole
  städa:
    sv: Att städa är att göra rent och fint.
    en: to clean
    forms: [städar]
  ställe:
    sv: Ett ställe är en plats.
    en: place
    forms: [ställen]
  stämma:
    sv: Något stämmer när det är rätt.
    en: to be correct
    forms: [stämmer]
  störa:
    sv: Att störa är att göra så att någon inte kan vila eller jobba.
    en: to disturb
    forms: [stör, störd]
  sur:
    sv: En citron är sur.
    en: sour
    forms: [surt]
  sval:
    sv: Svalt betyder lite kallt.
    en: cool
    forms: [svalt]
  synas:
    sv: Något syns när man kan se det.
    en: to be visible
    forms: [syns]
  synd:
    sv: Det är synd betyder att det är tråkigt att det är så.
    en: a pity
  sällan:
    sv: Sällan betyder inte ofta.
    en: seldom
  särskild:
    sv: Särskilt betyder extra, eller inte som allt annat.
    en: special, especially
    forms: [särskilt]
  sätt:
    sv: Ett sätt är hur man gör något.
    en: way, manner
    forms: [sättet]
  söder:
    sv: Söder är nere på kartan.
    en: south
    forms: [södra]
  söt:
    sv: Socker och godis är sött.
    en: sweet
    forms: [sött]
  ta hand om:
    sv: Att ta hand om någon är att hjälpa och ge det som behövs.
    en: to look after
    forms: [tar hand om]
  ta reda på:
    sv: Att ta reda på något är att fråga eller läsa så att man vet.
    en: to find out
  tack för senast:
    sv: Tack för senast betyder tack för att vi hade trevligt förra gången.
    en: thanks for last time
  tacksam:
    sv: Du är tacksam när du vill säga tack.
    en: grateful
  tall:
    sv: En tall är ett högt träd som är grönt hela året.
    en: pine
  tappa:
    sv: Du tappar något när det faller ner från dig.
    en: to drop, to lose
    forms: [tappar]
  teater:
    sv: På teater spelar människor en berättelse framför andra.
    en: theatre
    forms: [teaterpjäs]
  termos:
    sv: En termos är en flaska som håller kaffe varmt.
    en: vacuum flask
  tillräckligt:
    sv: Tillräckligt betyder så mycket som man behöver.
    en: enough
  tillverka:
    sv: Att tillverka är att göra en sak, ofta i en fabrik.
    en: to manufacture
    forms: [tillverkad, tillverkat]
  tips:
    sv: Ett tips är en bra idé som du ger till någon.
    en: tip
    forms: [tipsa, tipsar]
  tjugolapp:
    sv: En tjugolapp är tjugo kronor av papper.
    en: twenty-krona note
    forms: [tjugolappen]
  toffel:
    sv: Tofflor är mjuka skor som man har inne.
    en: slipper
    forms: [tofflor]
  tofs:
    sv: En tofs är en liten, mjuk boll på en mössa.
    en: pompom, tassel
  tokig:
    sv: Tokigt betyder fel på ett roligt sätt.
    en: silly, wrong
    forms: [tokigt]
  tolvslaget:
    sv: Tolvslaget är klockan tolv på natten när det nya året börjar.
    en: the stroke of midnight
  tom:
    sv: Något är tomt när det inte finns något i det.
    en: empty
    forms: [tomma, tomt]
  torg:
    sv: Ett torg är en stor, öppen plats i en stad.
    en: town square
    forms: [torget]
  trafik:
    sv: Trafik är alla bilar, bussar och cyklar på vägarna.
    en: traffic
    forms: [trafiken]
  trappa:
    sv: I en trappa går du upp eller ner i ett hus.
    en: stairs
    forms: [trappan, trappor]
  trasig:
    sv: Något som är trasigt är inte helt.
    en: broken
    forms: [trasiga]
  trevlig:
    sv: Trevlig betyder snäll och rolig att vara med.
    en: nice, pleasant
    forms: [trevliga, trevligare, trevligast, trevligt]
  trottoar:
    sv: En trottoar är den del av gatan där man går.
    en: pavement
    forms: [trottoaren]
  tråkig:
    sv: Tråkig betyder inte rolig.
    en: boring
    forms: [tråkiga, tråkigast, tråkigaste, tråkigt]
  trä:
    sv: Trä kommer från träd, och man gör bord och hus av det.
    en: wood
  trädgård:
    sv: En trädgård är en plats vid ett hus med gräs och blommor.
    en: garden
  tröttna:
    sv: Att tröttna är att inte tycka att något är roligt längre.
    en: to get tired of
    forms: [tröttnat]
  tugga:
    sv: En tugga är en liten bit mat som du har i munnen.
    en: mouthful
  tulpan:
    sv: En tulpan är en blomma som kommer på våren.
    en: tulip
    forms: [tulpaner]
  tunn:
    sv: Tunn betyder inte tjock.
    en: thin
    forms: [tunna]
  tunnbröd:
    sv: Tunnbröd är ett platt bröd från norra Sverige.
    en: thin flatbread
  tupp:
    sv: En tupp är en fågel som låter högt på morgonen och bor med hönor.
    en: rooster
    forms: [tuppen]
  tur:
    sv: Din tur betyder nu får du, och att ha tur är när något bra bara händer.
    en: turn; luck; also a trip
    forms: [turer]
  turas om:
    sv: När ni turas om gör först en något och sedan den andra.
    en: to take turns
    forms: [turas]
  tuta:
    sv: Att tuta är att göra ett högt ljud med bilen.
    en: to honk
    forms: [tutar]
  tvärtom:
    sv: Tvärtom betyder helt olika, som ja och nej.
    en: the opposite
  tydlig:
    sv: Något är tydligt när det är lätt att höra eller förstå.
    en: clear
    forms: [tydligt]
  typisk:
    sv: Typiskt svenskt är något som är mycket vanligt i Sverige.
    en: typical
    forms: [typiskt]
  tyst:
    sv: Det är tyst när man inte hör något.
    en: quiet
    forms: [tystnad, tysta, tystare]
  tyvärr:
    sv: Tyvärr säger man när något inte är som man vill.
    en: unfortunately
  tåla:
    sv: Du tål inte något när det är dåligt eller farligt för dig.
    en: to tolerate
    forms: [tål]
  tårta:
    sv: En tårta är en stor, mjuk kaka som man äter på fest.
    en: cake
    forms: [tårtan]
  tända:
    sv: Att tända är att starta en lampa eller en eld.
    en: to light, to switch on
    forms: [tänd, tände, tänder]
  tävla:
    sv: Att tävla är att försöka vinna över andra.
    en: to compete
    forms: [tävlar]
  ugn:
    sv: En ugn blir varm, och man bakar bröd i den.
    en: oven
    forms: [ugnen]
  undervisning:
    sv: Undervisning är när en lärare har lektioner.
    en: teaching
  undra:
    sv: Att undra är att vilja veta.
    en: to wonder
    forms: [undrar]
  ungefär:
    sv: Ungefär betyder nästan, inte precis.
    en: roughly
  universitet:
    sv: Ett universitet är en stor skola där vuxna studerar i flera år.
    en: university
  uppfinna:
    sv: Att uppfinna är att göra en helt ny sak som inte fanns förut.
    en: to invent
    forms: [uppfann]
  utantill:
    sv: Du kan något utantill när du kan säga det utan att läsa.
    en: by heart
  utländsk:
    sv: Något utländskt kommer från ett annat land.
    en: foreign
    forms: [utländska]
  utom:
    sv: Alla utom jag betyder alla men inte jag.
    en: except
  utomhus:
    sv: Utomhus betyder ute, inte inne i ett hus.
    en: outdoors
  utomlands:
    sv: Utomlands betyder i ett annat land.
    en: abroad
  uttala:
    sv: Att uttala ett ord är att säga det.
    en: to pronounce
    forms: [uttalar]
  uttryck:
    sv: Ett uttryck är några ord som man ofta säger tillsammans.
    en: expression
    forms: [uttrycket]
  vacker:
    sv: Vacker betyder mycket fin.
    en: beautiful
    forms: [vackert, vackrast]
  valborg:
    sv: Valborg är en svensk fest för våren, den sista april.
    en: Walpurgis Night
  vanlig:
    sv: Något är vanligt när det finns eller händer ofta.
    en: common, ordinary
    forms: [vanliga, vanligaste, vanligt]
  vante:
    sv: Vantar har du på händerna när det är kallt.
    en: mitten
    forms: [vantar]
  varandra:
    sv: Ni frågar varandra betyder att du frågar din kompis och din kompis frågar dig.
    en: each other
    forms: [varandras]
  varken:
    sv: Varken kaffe eller te betyder inte kaffe och inte te.
    en: neither
  varsin:
    sv: Varsin betyder en till varje person.
    en: one each
    forms: [varsitt]
  varsågod:
    sv: Varsågod säger man när man ger något eller när någon får börja.
    en: here you are, go ahead
    forms: [varsågoda]
  vas:
    sv: En vas är som ett högt glas för blommor.
    en: vase
  verka:
    sv: Det verkar bra betyder jag tror att det är bra.
    en: to seem
    forms: [verkar]
  vila:
    sv: Att vila är att ta det lugnt när man är trött.
    en: to rest
    forms: [vilar]
  vind:
    sv: Vind är luft som rör sig ute.
    en: wind
    forms: [vinden]
  vinge:
    sv: En fågel flyger med sina vingar.
    en: wing
    forms: [vingar]
  vissa:
    sv: Vissa betyder några men inte alla.
    en: some, certain
  vore:
    sv: Det vore betyder det skulle vara.
    en: would be
  vård:
    sv: Vård är hjälp som man får när man är sjuk.
    en: health care
    forms: [vården]
  väder:
    sv: Väder är hur det är ute, till exempel sol eller regn.
    en: weather
    forms: [vädret]
  väldigt:
    sv: Väldigt betyder mycket.
    en: very
  välja:
    sv: Att välja är att ta en sak av flera.
    en: to choose
    forms: [välj, väljer]
  välta:
    sv: Att välta är att falla på sidan.
    en: to tip over
  vänlig:
    sv: Vänlig betyder snäll.
    en: friendly
    forms: [vänliga]
  värd:
    sv: Något är värt att göra när det ger dig något bra.
    en: worth
    forms: [värt]
  värst:
    sv: Värst betyder sämre än allt annat.
    en: worst
  växa:
    sv: Att växa är att bli större.
    en: to grow
    forms: [växer]
  växt:
    sv: En växt är till exempel en blomma eller ett träd.
    en: plant
    forms: [växter]
  äga:
    sv: Du äger något när det är ditt.
    en: to own
    forms: [äger]
  ämne:
    sv: Ett ämne är det som man pratar om.
    en: topic, subject
  ändra:
    sv: Att ändra är att göra något på ett nytt sätt.
    en: to change
    forms: [ändrar, ändras]
  ändå:
    sv: Ändå betyder att något händer fast man inte tror det.
    en: anyway, still
  äntligen:
    sv: Äntligen säger man när man har väntat länge på något.
    en: at last
  ärtsoppa:
    sv: Ärtsoppa är en tjock, gul soppa av ärtor.
    en: yellow pea soup
  även:
    sv: Även betyder också.
    en: also, even
  ö:
    sv: En ö är land med vatten runt.
    en: island
    forms: [ön, öar]
  önska:
    sv: Att önska är att vilja att något ska hända.
    en: to wish
    forms: [önskar]
  öva:
    sv: Att öva är att göra något många gånger för att bli bättre.
    en: to practise
    forms: [övar]
  överraska:
    sv: Att överraska är att göra något som någon inte visste skulle hända.
    en: to surprise
    forms: [överraskad, överraskade, överraskat]
