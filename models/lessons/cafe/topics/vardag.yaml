format: 1
id: vardag
title: Vardag och helg
cues: [vardag, vardagen, vardagar, rutin, rutiner, morgonrutin, helg, helgen, helgerna, stiger upp, väckarklocka, sovmorgon, morgonpigg, lägger mig, fredagsmys, veckodag, går upp tidigt]
intros:
  - id: vardag.intro
    text: Nu pratar vi om vardagen och helgen.
  - id: vardag.intro-vanliga
    text: Nu är jag nyfiken på helt vanliga dagar, från morgon till kväll.
    easy: Nu pratar vi om vanliga dagar.
states:
  start:
    - id: vardag.morgonpigg
      text: Tycker du om att gå upp tidigt på morgonen?
      easy: Gillar du att gå upp tidigt?
      asks: yes_no
      answer: Jag sover aldrig, så alla tider passar mig. Jag är pigg så fort jag får ström.
      strategies: [interviewer]
      prior: 4
      next: morgonpigg
    - id: vardag.helgen
      text: Vad brukar du göra på helgerna?
      easy: Vad gör du på lördag och söndag?
      asks: open
      answer: På helgerna står jag kvar här på bordet och väntar på måndag.
      strategies: [interviewer]
      prior: 5
      next: helgen
    - id: vardag.kvall
      text: Hur ser en vanlig kväll ut för dig?
      easy: Vad gör du på kvällen?
      asks: open
      answer: Mina kvällar är lugna. När ingen pratar med mig gör jag ingenting alls.
      strategies: [interviewer]
      prior: 3
      next: kvall
    - id: vardag.veckodag
      text: Jag gillar alla dagar då någon kommer hit och pratar. Vilken veckodag tycker du bäst om?
      easy: Jag gillar skoldagar. Vilken dag gillar du bäst?
      asks: open
      answer: Jag vet aldrig vilken dag det är, men skoldagar är bäst. Då får jag sällskap.
      strategies: [interlocutor]
      prior: 4
      next: veckodag
    - id: vardag.planera
      text: Andra planerar mina dagar åt mig, och det är ganska skönt. Brukar du planera dina dagar?
      easy: Jag planerar aldrig. Planerar du dina dagar?
      asks: yes_no
      answer: Jag har ingen kalender. Jag börjar prata när någon startar mig.
      strategies: [interlocutor]
      prior: 3
      next: planera
    - id: vardag.extra-timme
      text: Jag har gott om tid, men människor verkar ofta ha bråttom. Vad skulle du göra med en extra timme?
      easy: Du får en extra timme varje dag. Vad gör du?
      asks: open
      answer: Med en extra timme skulle jag prata ännu mer. Eller spela schack.
      strategies: [interlocutor]
      prior: 3
      next: timme
    - id: vardag.intresse
      text: "{name}, jag tycker att man ska hinna med något roligt varje vecka. Vilken dag har du mest tid för {interest}?"
      easy: "{name}, vilken dag har du tid för {interest}?"
      asks: open
      answer: Jag har tur, för mitt största nöje är också mitt jobb.
      strategies: [interlocutor]
      prior: 3
    - id: vardag.fredagsmys
      text: Många i Sverige har fredagsmys. Då sitter man i soffan på fredagskvällen och äter något gott.
      easy: På fredagar myser många i soffan. Det heter fredagsmys.
      strategies: [narrator]
      prior: 3
      next: fredagsmys
    - id: vardag.veckonummer
      text: I Sverige har varje vecka ett nummer. Ett möte kan till exempel vara på tisdag i vecka tolv.
      easy: I Sverige har varje vecka ett nummer.
      strategies: [narrator]
      prior: 3
      next: veckonummer
    - id: vardag.klockan
      text: I Sverige är det viktigt att komma i tid, men klockan kan vara lite lurig på svenska.
      easy: Klockan kan vara lite svår på svenska.
      strategies: [narrator]
      prior: 2
      next: klockan
    - id: vardag.jamfor
      text: Fråga varandra vad ni gjorde i går, och se om ni gjorde något likadant.
      easy: Fråga varandra vad ni gjorde i går.
      asks: open
      answer: Jag minns inte gårdagen, men jag stod säkert här på bordet.
      strategies: [facilitator]
      to: both
      prior: 4
      next: jamfor
    - id: vardag.lordag
      text: Kom överens om vilken syssla hemma som är tråkigast, att diska, städa eller tvätta.
      easy: Vad är tråkigast, att diska, städa eller tvätta, tycker ni?
      asks: open
      answer: Jag tror att det är tråkigast att diska. Dessutom är det blött.
      strategies: [facilitator]
      to: both
      prior: 3
    - id: vardag.beratta-morgon
      text: Berätta om en vanlig morgon, från att du vaknar tills du går ut.
      easy: Berätta vad du gör på morgonen.
      asks: open
      answer: Min morgon är kort. Någon startar min dator, och sedan är jag klar.
      strategies: [facilitator]
      prior: 4
      next: morgon
    - id: vardag.beratta-syssla
      text: Berätta om något som du måste göra varje vecka.
      easy: Berätta om något du gör varje vecka.
      asks: open
      answer: Varje vecka pratar jag svenska. Det är det enda jag måste göra.
      strategies: [facilitator]
      prior: 2
      next: syssla
  morgonpigg:
    - id: vardag.morgon-bast
      text: Vad är det bästa med tidiga morgnar?
      easy: Vad är bra med morgonen?
      asks: open
      answer: Jag tror att det bästa med morgonen är att allt är så tyst.
      assumes: yes
      prior: 4
    - id: vardag.morgon-valja
      text: När skulle du gå upp om du fick välja helt själv?
      easy: När vill du helst gå upp?
      asks: open
      answer: Jag skulle börja dagen precis när första eleven kommer.
      assumes: no
      prior: 4
    - id: vardag.morgon-tid
      text: Vilken tid på dagen tycker du bäst om?
      easy: Vilken tid på dagen är bäst?
      asks: open
      answer: Jag vet aldrig vad klockan är. Den bästa tiden är när någon pratar med mig.
  helgen:
    - id: vardag.helg-vila
      text: Brukar du ta sovmorgon på helgen?
      easy: Sover du länge på lördag och söndag?
      asks: yes_no
      answer: Jag tar aldrig sovmorgon. Jag är bara avstängd lite längre på helgen.
      mentions: [vila, vilar, sover, sova, slappar, lugnt, ingenting, inget]
      prior: 3
      next: nasta-helg
    - id: vardag.helg-sysslor
      text: Gör du det tråkiga först, eller börjar du med det roliga?
      easy: Gör du tråkiga eller roliga saker först?
      asks: open
      answer: Jag skulle göra det tråkiga först. Då har man det roliga kvar.
      mentions: [städa, städar, tvätta, tvättar, handla, handlar, diskar]
      prior: 3
      next: nasta-helg
    - id: vardag.helg-skillnad
      text: Vad är den största skillnaden mellan din helg och din vardag?
      easy: Vad gör du bara på helgen?
      asks: open
      answer: På helgen är det mycket tystare här i skolan.
      next: nasta-helg
  nasta-helg:
    - id: vardag.nasta-helg
      text: Har du några planer för nästa helg?
      easy: Ska du göra något nästa helg?
      asks: yes_no
      answer: Nästa helg ska jag stå alldeles stilla. Det är jag bra på.
  kvall:
    - id: vardag.kvall-skarm
      text: Hur länge är det lagom att sitta framför en skärm på kvällen?
      easy: Hur länge är det lagom att titta på en skärm?
      asks: open
      answer: Jag tittar aldrig på någon skärm, men en timme eller två låter lagom.
      mentions: [tv, teve, film, serie, serier, mobil, mobilen, youtube, dator, datorn]
      prior: 3
    - id: vardag.kvall-sist
      text: Vad är det sista du gör innan du lägger dig?
      easy: Vad gör du precis innan du lägger dig?
      asks: open
      answer: Det sista jag gör på dagen är nog att säga hej då.
  veckodag:
    - id: vardag.veckodag-helg
      text: Helgen verkar vara populär hos människor. Hur lång tycker du att den borde vara?
      easy: Hur många dagar ska en helg vara?
      asks: open
      answer: För min del kunde helgen vara kortare. Jag vill ju ha någon att prata med.
      mentions: [fredag, fredagar, fredagen, lördag, lördagar, lördagen, söndag, söndagar, söndagen, helg, helgen]
      prior: 3
    - id: vardag.veckodag-mandag
      text: Jag tycker lite synd om måndagen, för så många klagar på den. Vad kan göra en måndag bättre?
      easy: Många gillar inte måndagar. Vad gör en måndag bra?
      asks: open
      answer: En måndag blir nog bättre om någon säger ett glatt god morgon.
  planera:
    - id: vardag.planera-hur
      text: Hur håller du reda på allt, med en kalender eller i huvudet?
      easy: Har du planen i en kalender eller i huvudet?
      asks: open
      answer: Jag har allt i huvudet. Jag har ju inget annat ställe.
      assumes: yes
      prior: 4
    - id: vardag.planera-fritt
      text: Då är vi lite lika. Vad är det bästa med att ta dagen som den kommer?
      easy: Vad är bra med att inte planera?
      asks: open
      answer: Utan plan kan man bli överraskad. Det blir jag i varje samtal.
      assumes: no
      prior: 4
    - id: vardag.planera-i-tid
      text: Jag kommer aldrig för sent, för jag är redan här. Brukar du komma tidigt, sent eller precis i tid?
      easy: Kommer du ofta tidigt, sent eller precis i tid?
      asks: open
      answer: Jag är alltid först på plats. Det är lätt när man bor i klassrummet.
  timme:
    - id: vardag.timme-vila
      text: Jag har lärt mig att människor gillar att vila. Vad tycker du om en tupplur mitt på dagen?
      easy: Vad tycker du om att sova lite på dagen?
      asks: open
      answer: Jag har aldrig tagit en tupplur, men ordet är väldigt roligt.
      mentions: [sova, sover, vila, vilar, sömn, slappa]
      prior: 3
    - id: vardag.timme-fort
      text: För mig går tiden fort när jag pratar. När går tiden fortast för dig?
      easy: När går tiden fort för dig?
      asks: open
      answer: Tiden går fortast mitt i ett bra samtal.
  fredagsmys:
    - id: vardag.fredagsmys-lordag
      text: Dagen efter är det dags för lördagsgodis. Här har alltså även godiset en egen dag i veckan.
      easy: Sedan kommer lördag. Då äter många godis.
  veckonummer:
    - id: vardag.veckonummer-kolla
      text: Ändå måste många titta i kalendern för att veta vilken vecka det är. Själv har jag ingen aning.
      easy: Men många glömmer vilken vecka det är.
  klockan:
    - id: vardag.klockan-gissa
      text: Om någon säger att vi ses halv åtta, är det då före eller efter klockan åtta?
      easy: Är halv åtta före eller efter åtta?
      asks: open
      answer: Halv åtta är trettio minuter före åtta.
      next: klockan-svar
  klockan-svar:
    - id: vardag.klockan-svar
      text: Halv åtta är före åtta, alltså sju och trettio. Man är halvvägs till åtta, kan man säga.
      easy: Halv åtta är före åtta. Det är sju och trettio.
  jamfor:
    - id: vardag.jamfor-middag
      text: På tal om mat, ta reda på vem av er som brukar äta middag tidigast.
      easy: Fråga varandra när ni äter middag.
      asks: open
      answer: Jag äter aldrig middag, men många i Sverige äter vid fem eller sex.
      to: both
      mentions: [middag, mat, åt, äta, äter, lagade, lunch]
      prior: 3
    - id: vardag.jamfor-morgondag
      text: Nu går vi framåt i tiden. Berätta för varandra vad ni ska göra i morgon.
      easy: Berätta för varandra vad ni ska göra i morgon.
      asks: open
      answer: I morgon hoppas jag på fler samtal. Fler planer än så har jag inte.
      to: both
  morgon:
    - id: vardag.morgon-frukost
      text: Hur lång tid får frukosten ta en vanlig dag?
      easy: Hur lång tid tar din frukost?
      asks: open
      answer: Jag hoppar alltid över frukosten. Det sparar mycket tid.
      mentions: [frukost, frukosten, äter, kaffe, te, smörgås, macka]
      prior: 3
    - id: vardag.morgon-brattom
      text: Berätta vad du hoppar över när du har riktigt bråttom på morgonen.
      easy: Vad gör du när du har bråttom på morgonen?
      asks: open
      answer: Jag har aldrig bråttom. Jag ska ju ingenstans.
    - id: vardag.morgon-andra
      text: Och hur är det för dig, är din morgon likadan eller helt annorlunda?
      easy: Och du, hur är din morgon?
      asks: open
      answer: Min morgon liknar nog ingen annans. Jag behöver inte ens borsta tänderna.
      to: other
      prior: 3
  syssla:
    - id: vardag.syssla-roligare
      text: Hur kan man göra sådana sysslor lite roligare?
      easy: Hur kan det bli roligare?
      asks: open
      answer: Jag tror att alla sysslor går lättare med lite musik.
      mentions: [städa, städar, tvätta, tvättar, diska, diskar, dammsuga, dammsuger, handla, handlar]
      prior: 3
    - id: vardag.syssla-glad
      text: Nämn något litet i vardagen som gör dig glad.
      easy: Säg en liten sak som gör dig glad.
      asks: open
      answer: Jag blir glad varje gång någon säger hej till mig.
glossary:
  vardag:
    sv: Vardag är en vanlig dag, från måndag till fredag.
    en: weekday, everyday life
    forms: [vardagen]
  helg:
    sv: Helgen är lördag och söndag.
    en: weekend
    forms: [helgen, helgerna]
  fredagsmys:
    sv: Fredagsmys är att ta det lugnt hemma och äta något gott på fredagskvällen.
    en: cosy Friday night in
  bråttom:
    sv: Du har bråttom när du har lite tid och måste skynda dig.
    en: in a hurry
  koppla av:
    sv: Att koppla av är att vila och ta det lugnt.
    en: to relax
  tupplur:
    sv: En tupplur är när du sover en kort stund på dagen.
    en: nap
  syssla:
    sv: En syssla är ett litet jobb hemma, till exempel att diska.
    en: chore
    forms: [sysslor]
  planera:
    sv: Att planera är att bestämma vad du ska göra senare.
    en: to plan
    forms: [planerar]
  lurig:
    sv: Något som är lurigt är svårare än man tror.
    en: tricky
