"""A small topic whose every turn can be foreseen."""

TOPIC = """\
id: te
title: Te
cues: [te, teet]
intros:
  - {id: te.intro, text: Nu pratar vi om te.}
states:
  start:
    - id: te.dricker
      text: Brukar du dricka te på kvällen?
      easy: Dricker du te?
      asks: yes_no
      answer: Jag dricker ingenting.
      next: svar
  svar:
    - id: te.sort
      text: Vilken sort dricker du?
      asks: open
      assumes: yes
    - id: te.annat
      text: Vad dricker du då?
      asks: open
      assumes: no
    - id: te.honung
      text: Honung är gott.
      mentions: [honung]
    - id: te.vatten
      text: Lektionen börjar 12:30.
      prior: 0.01
glossary:
  kväll:
    sv: Kvällen kommer efter dagen.
    en: evening
    forms: [kvällen]
"""
