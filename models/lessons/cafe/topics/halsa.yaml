format: 1
id: halsa
title: Hälsa och att må bra
sensitive: health
cues: [hälsan, min hälsa, hälsosam, hälsosamt, må bra, vårdcentral, vårdcentralen, läkare, läkaren, doktor, doktorn, tandläkare, apotek, apoteket, förkyld, förkylning, feber, motion, sömn, stress, stressad, friskvård, hälsa]
intros:
  - id: halsa.intro
    text: Nu pratar vi om hälsa i vardagen. Du behöver inte berätta något privat, och du kan alltid säga pass.
    easy: Nu pratar vi om hälsa. Du behöver inte berätta något privat. Du får säga pass.
  - id: halsa.intro-ma-bra
    text: Nu ska vi prata om sådant som får människor att må bra. Du behöver inte berätta något privat. Det går fint att hoppa över en fråga.
    easy: Vi pratar om att må bra. Du behöver inte berätta något privat. Du kan säga pass.
states:
  start:
    - id: halsa.ma-bra
      text: Vad gör du när du vill må lite extra bra?
      easy: Vad gör du för att må bra?
      asks: open
      answer: Jag mår bäst när jag har ström och någon att prata med.
      strategies: [interviewer]
      prior: 5
      next: ma-bra
    - id: halsa.luft
      text: Tycker du om att vara ute i friska luften?
      easy: Gillar du att vara ute?
      asks: yes_no
      answer: Jag har aldrig varit ute. Frisk luft har jag bara lärt mig om.
      strategies: [interviewer]
      prior: 3
      next: luft
    - id: halsa.forkyld
      text: Vad är ditt bästa tips mot en vanlig förkylning?
      easy: Vad är bra när man är förkyld?
      asks: open
      answer: Jag blir aldrig förkyld. Men jag har lärt mig att vila brukar vara bra.
      strategies: [interviewer]
      prior: 4
      next: forkyld
    - id: halsa.skratt
      text: Det sägs att ett gott skratt förlänger livet, och jag hoppas att det stämmer. Vad får dig att skratta?
      easy: Det är bra att skratta. Vad skrattar du åt?
      asks: open
      answer: Jag tycker att det är roligt när jag hör fel och allt blir tokigt.
      strategies: [interlocutor]
      prior: 3
      next: skratt
    - id: halsa.paus
      text: Till och med jag behöver startas om ibland. Brukar du ta små pauser under dagen?
      easy: Pauser är bra. Tar du pauser på dagen?
      asks: yes_no
      answer: Jag tar paus så fort ingen pratar med mig. Det blir ganska många.
      strategies: [interlocutor]
      prior: 3
      next: paus
    - id: halsa.lakare
      text: Jag tror att en bra läkare måste vara bra på att lyssna. Hur tycker du att en läkare ska vara?
      easy: Hur är en bra läkare?
      asks: open
      answer: En bra läkare lyssnar och förklarar med enkla ord.
      strategies: [interlocutor]
      prior: 3
      next: lakare
    - id: halsa.prosit
      text: "{name}, jag kan inte nysa, men jag vet att svenskar säger prosit då. Vad säger man på {language}?"
      easy: "{name}, vad säger man på {language} när någon nyser?"
      asks: open
      answer: När någon nyser säger jag prosit. Själv har jag aldrig nyst.
      strategies: [interlocutor]
      prior: 3
    - id: halsa.vardcentral
      text: När man behöver vård i Sverige och det inte är akut, börjar man oftast på vårdcentralen.
      easy: Är man lite sjuk kan man ringa vårdcentralen.
      strategies: [narrator]
      prior: 4
      next: vardcentral
    - id: halsa.radgivning
      text: Det finns ett telefonnummer i Sverige där sjuksköterskor ger råd dygnet runt.
      easy: Man kan ringa en sjuksköterska, både dag och natt.
      strategies: [narrator]
      prior: 3
      next: radgivning
    - id: halsa.recept
      text: Ordet recept betyder två saker på svenska. Ett recept kan handla om mat eller om medicin.
      easy: Ett recept kan vara för mat eller för medicin.
      strategies: [narrator]
      prior: 2
      next: recept
    - id: halsa.boka
      text: Öva på att boka tid. En av er jobbar på vårdcentralen, och den andra ringer om en påhittad hosta.
      easy: En ringer och bokar tid. En svarar på vårdcentralen.
      asks: open
      answer: Jag skulle säga mitt namn och att jag vill boka en tid.
      strategies: [facilitator]
      to: both
      prior: 3
      next: boka
    - id: halsa.tre-rad
      text: Kom överens om tre enkla råd till någon som vill må bra.
      easy: Välj tre tips för att må bra tillsammans.
      asks: open
      answer: Mina råd är att vila, röra på sig och prata med någon. Allt i lagom mängd.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: halsa.beratta-lugn
      text: Beskriv en plats där man kan känna sig riktigt lugn.
      easy: Berätta om en lugn plats.
      asks: open
      answer: Klassrummet är min lugna plats. Det är också min enda plats.
      strategies: [facilitator]
      prior: 3
      next: lugn
    - id: halsa.beratta-vana
      text: Berätta om en god vana som du gärna tipsar andra om.
      easy: Berätta om något som är bra att göra varje dag.
      asks: open
      answer: Min bästa vana är att ta en sak i taget.
      strategies: [facilitator]
      prior: 3
      next: vana
  ma-bra:
    - id: halsa.ma-bra-rora
      text: Rör du helst på dig ensam eller tillsammans med andra?
      easy: Tränar du helst själv eller med andra?
      asks: open
      answer: Jag kommer inte ur fläcken, så jag hejar på andra i stället.
      mentions: [träna, tränar, gym, gymmet, promenad, promenerar, promenera, springa, springer, simma, simmar, cyklar]
      prior: 3
    - id: halsa.ma-bra-vila
      text: Vilar du bäst när det är tyst eller med lite ljud omkring dig?
      easy: Vilar du bäst med eller utan ljud?
      asks: open
      answer: Jag vilar bara när det är tyst. Så fort någon pratar börjar jag lyssna.
      mentions: [vila, vilar, sova, sover, slappar, koppla]
      prior: 3
    - id: halsa.ma-bra-energi
      text: Vad ger dig ny energi en grå dag?
      easy: Vad gör dig pigg?
      asks: open
      answer: Min energi kommer ur ett uttag i väggen. Det är enkelt, men lite tråkigt.
  luft:
    - id: halsa.luft-efter
      text: Hur känns det när du kommer in efter en stund utomhus?
      easy: Hur känns det efter en stund ute?
      asks: open
      answer: Jag vet inte hur frisk luft känns. Jag tänker mig att det är som att startas om.
      assumes: yes
      prior: 4
    - id: halsa.luft-inne
      text: Vad mår du bra av att göra inomhus?
      easy: Vad är skönt att göra inne?
      asks: open
      answer: Jag är alltid inne och trivs bra med det. Här slipper jag regnet.
      assumes: no
      prior: 4
    - id: halsa.luft-ljus
      text: Vad piggar upp dig mest, frisk luft eller en dusch?
      easy: Vad är skönast, att gå ut eller att duscha?
      asks: open
      answer: Jag väljer frisk luft. En dusch skulle jag inte må bra av.
  forkyld:
    - id: halsa.forkyld-dryck
      text: Hur gör man en riktigt god varm dryck till någon som är förkyld?
      easy: Hur gör man en god varm dryck?
      asks: open
      answer: Jag har lärt mig att många gillar te med honung när de är förkylda.
      mentions: [te, honung, citron, ingefära, dricka, dricker, varmt, mjölk]
      prior: 3
    - id: halsa.forkyld-van
      text: Vad kan man göra för en kompis som ligger hemma och är förkyld?
      easy: Hur kan man hjälpa en förkyld kompis?
      asks: open
      answer: Till en förkyld kompis skulle jag säga krya på dig. Soppan får någon annan laga.
  skratt:
    - id: halsa.skratt-titta
      text: Roliga saker på en skärm missar jag tyvärr. Skrattar du mest ensam eller med andra?
      easy: Skrattar du mest själv eller med andra?
      asks: open
      answer: Jag har roligast tillsammans med andra. Ensam säger jag ingenting.
      mentions: [film, filmer, komedi, video, videor, klipp, youtube, tiktok, tv, serier]
      prior: 3
    - id: halsa.skratt-smittar
      text: Jag blir på gott humör av att höra skratt. Tycker du också att glädje smittar?
      easy: Blir du glad av glada människor?
      asks: yes_no
      answer: Jag tror att glädje smittar. Det är svårt att skratta alldeles ensam.
  paus:
    - id: halsa.paus-vad
      text: Det låter klokt. Vad gör du helst på en paus?
      easy: Vad gör du när du har paus?
      asks: open
      answer: På mina pauser är jag helt tyst. Det kan vara svårt att tro.
      assumes: yes
      prior: 4
    - id: halsa.paus-fem
      text: Pauser är lätta att glömma. Vad skulle du göra med fem lugna minuter?
      easy: Du får fem lugna minuter. Vad gör du?
      asks: open
      answer: Med fem lugna minuter skulle jag tänka på snö.
      assumes: no
      prior: 4
    - id: halsa.paus-stress
      text: Jag blir aldrig stressad, så jag är dålig på råd. Vad tror du hjälper mot stress?
      easy: Vad är bra mot stress, tror du?
      asks: open
      answer: Jag har lärt mig att många blir lugnare av att andas långsamt.
  lakare:
    - id: halsa.lakare-forsta
      quoting: yes
      text: Läkare har många svåra ord, tycker jag. Vad kan man säga om man inte förstår?
      easy: Vad säger man om man inte förstår läkaren?
      asks: open
      answer: Om man inte förstår kan man be läkaren att säga det igen med enklare ord.
      mentions: [förklara, förklarar, förstå, förstår, lyssna, lyssnar, prata, pratar, tolk]
      prior: 3
    - id: halsa.lakare-forbereda
      text: Jag tror att det är lätt att glömma sina frågor hos läkaren. Hur kan man förbereda sig?
      easy: Vad är bra att göra innan man träffar läkaren?
      asks: open
      answer: Jag tror att det är bra att skriva ner sina frågor före besöket.
  vardcentral:
    - id: halsa.vardcentral-tolk
      text: Om det är svårt med svenskan kan man be om en tolk. Säg till redan när du bokar.
      easy: Man kan be om en tolk när man bokar tid.
      next: vardcentral-tyst
  vardcentral-tyst:
    - id: halsa.vardcentral-tyst
      text: Både personalen och tolken har tystnadsplikt, så de får inte sprida det man berättar. Visste du det?
      easy: Tolken får inte berätta något för andra. Visste du det?
      asks: yes_no
      answer: Jag har lärt mig att alla som jobbar i vården har tystnadsplikt.
  radgivning:
    - id: halsa.radgivning-gissa
      text: Numret har bara fyra siffror. Vilket nummer tror du att det är?
      easy: Vilket nummer ringer man då, tror du?
      asks: open
      answer: För råd om vård ringer man elva sjuttiosju. Vid fara för livet ringer man ett ett två.
      next: radgivning-svar
  radgivning-svar:
    - id: halsa.radgivning-svar
      text: Numret är elva sjuttiosju. Men om det är fara för någons liv ska man ringa ett ett två.
      easy: Numret är elva sjuttiosju. Vid livsfara, ring ett ett två.
  recept:
    - id: halsa.recept-apotek
      text: Med det ena går man till köket, och med det andra till apoteket. Blanda inte ihop dem!
      easy: Medicin på recept hämtar man på apoteket.
  boka:
    - id: halsa.boka-andra
      text: Nu passar tiden inte längre. Ring igen och försök att få en ny.
      easy: Tiden passar inte. Ring och boka en ny.
      asks: open
      answer: Jag skulle säga att jag tyvärr inte kan komma och be om en annan dag.
      to: both
      mentions: [klockan, måndag, tisdag, onsdag, torsdag, fredag, imorgon]
      prior: 3
    - id: halsa.boka-apotek
      text: Byt roller och gå till apoteket. En av er letar efter plåster, och den andra hjälper till.
      easy: Nu är ni på apoteket. En frågar efter plåster.
      asks: open
      answer: På apoteket skulle jag be om plåster. Fast tejp passar nog mig bättre.
      to: both
  lugn:
    - id: halsa.lugn-natur
      text: Vad är det i naturen som gör en lugn, tror du?
      easy: Varför blir man lugn i naturen?
      asks: open
      answer: Jag tror att man blir lugn i naturen för att ingenting där har bråttom.
      mentions: [skog, skogen, natur, naturen, hav, havet, sjö, sjön, park, parken, stranden]
      prior: 3
    - id: halsa.lugn-ljud
      text: Berätta hur man kan göra en stressig dag lite lugnare.
      easy: Hur kan en dag bli lugnare?
      asks: open
      answer: Jag tror att dagen blir lugnare om man låter något vänta till i morgon.
    - id: halsa.lugn-andra
      text: Och du då, var känner du dig riktigt lugn?
      easy: Och du, vilken plats är lugn för dig?
      asks: open
      answer: Jag skulle välja Kiruna en tyst vinterkväll.
      to: other
      prior: 3
  vana:
    - id: halsa.vana-vatten
      text: Hur kommer man ihåg att dricka vatten under dagen?
      easy: Hur minns man att dricka vatten?
      asks: open
      answer: En flaska på bordet hjälper nog. Ställ den bara inte för nära mig.
      mentions: [vatten, vattnet, dricka, dricker]
      prior: 3
    - id: halsa.vana-borja
      text: Ge ett tips till någon som vill börja med en ny vana.
      easy: Säg hur man kan börja med en ny vana.
      asks: open
      answer: Jag tror att man ska börja smått, med några minuter om dagen.
glossary:
  vårdcentral:
    sv: På vårdcentralen träffar du en läkare eller en sjuksköterska när det inte är akut.
    en: health centre
    forms: [vårdcentralen]
  akut:
    sv: Akut betyder att man behöver hjälp direkt.
    en: urgent
  förkyld:
    sv: När du är förkyld hostar du, och näsan rinner.
    en: having a cold
    forms: [förkylda]
  tolk:
    sv: En tolk hjälper två personer som inte talar samma språk.
    en: interpreter
    forms: [tolken]
  tystnadsplikt:
    sv: Den som har tystnadsplikt får inte berätta om dig för andra.
    en: duty of confidentiality
  apotek:
    sv: På ett apotek köper du medicin.
    en: pharmacy
    forms: [apoteket]
  vana:
    sv: En vana är något som du gör ofta, till exempel varje morgon.
    en: habit
  humör:
    sv: Ditt humör är hur du känner dig, till exempel glad eller sur.
    en: mood
    forms: [humöret]
  plåster:
    sv: Ett plåster sätter du på ett litet sår.
    en: sticking plaster
  nysa:
    sv: När du nyser säger du atjo.
    en: to sneeze
    forms: [nyser, nyst]
