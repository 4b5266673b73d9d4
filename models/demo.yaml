# What the synthetic learners of `prata demo` say.
names: [Amir, Sara]
voices: [sv+m3, sv]
topics: [mat, fritid]
requests:
  3: Förlåt, kan du säga det en gång till?
  6: Jag förstår inte frågan.
goodbye: Nu måste vi gå hej då!
answers:
  hej.par: Det är bra med mig och du?
  mat.lagar: Ja, jag lagar mat varje dag.
  mat.lagar-vad: Jag lagar ofta kyckling med potatis.
  mat.lagar-recept: Nej, det gör jag inte.
  mat.lagar-lara: Jag vill lära mig att göra köttbullar.
  mat.lagar-bjuden: Jag skulle vilja ha fisk.
  mat.favorit: Jag tycker mycket om pizza.
  mat.favorit-pizza: Det ska vara mycket ost och tomat.
  mat.favorit-varje-dag: Jag kan äta soppa varje dag.
  mat.frukost: Jag äter bröd med ost.
  mat.frukost-brod: Jag tycker att ost är godast.
  mat.frukost-viktigast: Middagen är viktigast för mig.
  fritid.intresse: Jag tycker om att ta en promenad.
  fritid.intresse-ofta: Ungefär tre timmar i veckan.
  fritid.intresse-promenad: Det är fint vid vattnet.
  fritid.intresse-sallskap: Jag vill helst vara med andra.
  fritid.handerna: Ja, det tycker jag mycket om.
  fritid.handerna-senast: Jag har målat ett bord.
  fritid.handerna-duktig: Jag vill vara bra på att bygga.
  fritid.koppla-av: Jag ligger i soffan och tar det lugnt.
  fritid.koppla-av-inne: Jag tycker att det är bäst att vara ute.
otherwise:
  yes_no: ["Ja, det gör jag.", "Nej, inte så ofta."]
  open: [Jag vet inte riktigt., Det beror på vilken dag det är., Det finns många saker som jag tycker om.]
