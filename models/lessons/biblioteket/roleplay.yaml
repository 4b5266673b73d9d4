format: 1
title: På biblioteket

lines:
  greeting: {text: Hej och välkommen till biblioteket! I dag är jag bibliotekarie., easy: Hej! Välkommen till biblioteket.}
  next_borrower: {text: "Nästa, tack! Hej och välkommen."}
  turn_to: {text: "Nu är det din tur, {name}."}
  ask_card: {text: "Vad har du för nummer på ditt lånekort? Hitta på fyra siffror.", easy: "Vilket nummer har ditt kort? Hitta på fyra siffror."}
  card_again: {text: "Jag behöver numret på ditt lånekort. Säg fyra siffror, en i taget.", easy: Säg fyra siffror.}
  card_private: {text: Säg inte ditt personnummer eller telefonnummer här. Hitta på fyra siffror., easy: Inget riktigt nummer. Hitta på fyra siffror.}
  confirm_card: {text: "Sa du {number}?"}
  card_taken: {text: "Tack! Ditt kort har nummer {number}.", easy: "Tack! Nummer {number}."}
  no_card: {text: Det gör ingenting. Du får låna ändå., easy: Ingen fara. Du får låna.}
  which_book: {text: "Vilken bok vill du låna? Säg en titel, en författare eller ett nummer.", easy: "Vilken bok vill du låna?"}
  anything_else: {text: "Vill du låna något mer?", easy: "En bok till?"}
  lend: {text: "{book} finns inne. Varsågod!", easy: "Här är {book}."}
  here_you_are: {text: Varsågod!}
  already_lent: {text: Den har du redan lånat., easy: Den har du redan.}
  confirm_book: {text: "Menar du {book}?"}
  confirm_author: {text: "Menar du författaren {author}?", easy: "Menar du {author}?"}
  books_by: {text: "Vi har {count} böcker av {author}."}
  offer: {text: "Vill du låna {book}?"}
  suggest: {text: "Jag har ett tips. Vill du låna {book}?", easy: "Vill du låna {book}?"}
  no_more: {text: Då har vi tyvärr inga fler., easy: Vi har inga fler.}
  absent: {text: Den hittar jag tyvärr inte. Den finns inte hos oss., easy: Den har vi inte.}
  misheard: {text: "Förlåt, jag hörde fel."}
  taken_back: {text: "Förlåt, jag hörde fel. Jag tar bort den boken.", easy: Förlåt. Jag tar bort den.}
  ask_again: {text: "Förlåt, kan du säga det en gång till?", easy: "Kan du säga det igen?"}
  ask_title: {text: "Vad har boken för titel?", easy: "Vad heter boken?"}
  ask_author: {text: "Vem har skrivit boken?", easy: "Vad heter författaren?"}
  ask_number: {text: "Vilket nummer har boken? Säg en siffra i taget.", easy: "Vilket nummer har boken?"}
  ask_kind: {text: "Sa du en titel, en författare eller ett nummer?", easy: "Titel, författare eller nummer?"}
  echo: {text: "Sa du {heard}?"}
  yes_or_no: {text: Svara gärna ja eller nej., easy: Säg ja eller nej.}
  move_on: {text: Jag får tyvärr inte fram den boken. Vi hoppar över den., easy: Vi hoppar över den boken.}
  full: {text: "Nu har du fyra böcker, och fler får man inte låna. Blev det rätt?", easy: "Nu har du fyra böcker. Är det rätt?"}
  summary: {text: "Då lånar du {books}. Lånetiden är fyra veckor.", easy: "Du lånar {books}."}
  no_books: {text: Då blir det inga böcker i dag., easy: Inga böcker i dag.}
  encourage: {text: Det får ta den tid det tar., easy: Ta det lugnt.}
  unknown_word: {text: Det ordet kan jag tyvärr inte förklara. Fråga gärna läraren sedan., easy: Det ordet kan jag inte. Fråga läraren sedan.}
  no_answer: {text: Det kan jag tyvärr inte svara på. I dag lånar jag bara ut böcker., easy: Det vet jag inte.}
  mm: {text: Mm.}
  time_is_up: {text: Nu stänger biblioteket.}
  thanks: {text: Tack för besöket!}
  goodbye: {text: Välkommen tillbaka. Hej då!, easy: Hej då!}

# Whole turns. They are matched loosely, so a misheard one is understood too.
answers:
  yes: [ja, jo, japp, javisst, gärna, precis, okej, absolut, ja tack, ja gärna, ja precis, just det, ja just det, ja den, det stämmer, ja det stämmer, det är rätt, ja det är rätt, ja det vill jag, ja det gör jag, den tar jag]
  no: [nej, nä, nej tack, det stämmer inte, nej det stämmer inte, nej det gör det inte, nej det gör jag inte, nej det vill jag inte]
  not_that: [inte den, nej inte den, den har jag läst, den vill jag inte ha, jag ångrar mig]
  another: [nästa, en annan, nej en annan, den andra, vilka andra, vad har du mer, har ni någon annan]
  again: [va, vad sa du, förlåt, ursäkta]
  dont_know: [vet inte, jag vet inte, det vet jag inte, ingen aning, jag minns inte, jag kommer inte ihåg, jag har inget kort, jag har inget lånekort, vad har ni, vilka böcker har ni, har du något tips, kan du rekommendera en bok, något lätt, en lätt bok, har ni något lätt]
  objection: [det var inte det jag sa, nej det var inte det jag sa, det är fel, nej det är fel, fel bok, det är fel bok]
  done: [det var allt, det är allt, tack det var allt, nej tack det var allt, det är bra så, nej tack det är bra så, det räcker, det räcker så, inget mer, inga fler böcker, jag är klar, jag är färdig]

framing:
  any: [ja, nej, ja men, nej men, hej, hejsan, god morgon, tack, tack så mycket, en till, och, också, sedan, ursäkta, jag sa, jag menar, jag vill låna, jag vill gärna låna, jag vill också låna, jag skulle vilja låna, jag vill ha, jag vill läsa, jag tar, jag söker, jag letar efter, kan jag låna, kan jag få låna, får jag låna, har ni, har du, finns det, en bok, en bok till, boken]
  title: [titel, titeln, en titel, titeln är, den heter, boken heter, som heter, en bok som heter, boken som heter, vem har skrivit]
  author: [av, författare, författaren, en författare, författaren är, författaren heter, han heter, hon heter, något av, nåt av, har ni något av, någonting av, en bok av, någon bok av, böcker av, några böcker av, vilka böcker har ni av, den är skriven av]
  number: [nr, nummer, numret, ett nummer, numret är, bok nummer, den har nummer, mitt nummer är, mitt kortnummer är, mitt lånekort har nummer, mitt kort har nummer]

glossary:
  bibliotek: {sv: På ett bibliotek kan man låna böcker gratis., en: library, forms: [biblioteket]}
  bibliotekarie: {sv: En bibliotekarie arbetar på ett bibliotek., en: librarian}
  låna: {sv: Man lånar en sak och lämnar tillbaka den sedan., en: borrow, forms: [lånar, lånat]}
  lånekort: {sv: Ett lånekort är ett kort som du visar när du lånar böcker., en: library card}
  lånetid: {sv: Lånetiden är så länge du får ha boken hemma., en: loan period, forms: [lånetiden]}
  hitta på: {sv: Du hittar på när du säger något ur fantasin. Det behöver inte vara sant., en: make up}
  siffra: {sv: "Noll, ett, två och tre är siffror.", en: digit, forms: [siffror]}
  titel: {sv: Titeln är bokens namn., en: title, forms: [titeln]}
  författare: {sv: En författare skriver böcker., en: author, forms: [författaren]}
  finns inne: {sv: "Boken finns inne när den står här på hyllan, så att du kan låna den.", en: is available}
  tips: {sv: Ett tips är ett gott råd., en: suggestion}
  personnummer: {sv: Personnumret är ditt eget nummer i Sverige. Det börjar med när du är född., en: personal identity number}
