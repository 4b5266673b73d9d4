"""The rules around the dialogue act classifier, `edge.nlu.acts`, which hears "va?" and the like.

They catch the set phrases that it has no act for, overrule it by context, and narrow its acts.
"""

import re
from collections.abc import Sequence

from edge.nlu_result import ActSubtype, DialogueAct, DialogueContext, NluResult
from edge.swedish.words import QUESTION_WORDS, YOU
from edge.text import words_of

CHANGE_OF_TOPIC = "Nu pratar vi om något annat."
"""Stands for any change of topic when the robot's options are scored."""

_MAX_PHRASE_WORDS = 10
# In these patterns every word ends in a space, the last one too.
_POLITE = r"(?:(?:okej|ok|oj|men|nu|förlåt|ursäkta|snälla|tack|lite) )*"
_WAIT = (
    r"(?:(?:vänta(?: lite| nu| en sekund| en stund)?|ett ögonblick|jag tänker"
    r"|(?:jag måste|jag behöver|låt mig|får jag) (?:få )?(?:tänka|fundera)(?: efter)?) )+"
)
_FASTER = (
    r"(?:kan du |du kan |du får )?(?:prata|tala) (?:lite )?"
    r"(?:snabbare|fortare|normalt|som vanligt) (?:igen )?"
    r"|(?:snabbare|fortare) tack |du (?:pratar|talar) för (?:långsamt|sakta) "
)
_WHOSE_TURN = r"(?:vems tur är det|är det min tur|frågar du mig|ska jag svara|menar du mig) "
_SET_PHRASES = {
    re.compile(f"{_POLITE}(?:{phrase}){_POLITE}"): nlu
    for phrase, nlu in [
        (_WAIT, NluResult(subtype=ActSubtype.WAIT)),
        (_FASTER, NluResult(DialogueAct.AGAIN, subtype=ActSubtype.FASTER)),
        (_WHOSE_TURN, NluResult(DialogueAct.AGAIN)),
        (r"(?:berätta mer|fortsätt|vad (?:intressant|spännande|kul|roligt)) ", NluResult()),
        # As often a way to break in as a wish to end, so the robot asks.
        (r"(?:stopp? |sluta )+", NluResult(DialogueAct.GOODBYE, act_probability=0.5)),
    ]
}

_TOPIC_WISH = re.compile(
    r"\b(prata|pratar|tala) om (?!något|nåt|någon|ann|and|ett|en |det|den|ny)\w"
)
_OTHERS_TALK = re.compile(r"\b(de|dom|folk|alla|svenskar|svenskarna|läraren) (pratar|talar)\b")
_PLEADING = YOU | {"ni", "långsammare", "saktare", "snälla"}
_FAREWELL = re.compile(
    r"\b(hej ?d[åo]|ad?jö|farväl|bye|vi (ses|hörs)|tack för i ?dag"
    r"|(?<!snart )måste (jag |vi )?(gå|sluta)(?! snart| sen| om | och )|ha det)\b"
)
_MAX_WORDS_OF_A_TERM = 3

AROUND_A_TERM = frozenset(
    """vad va vet betyder betyda betydelse menar menas mena med ordet ord det den där här är en ett
    för något nåt någonting kan du förklara jag förstår förstod fattar inte sista vilket som sa sade
    ursäkta förlåt snälla tack på engelska svenska innebär hur säger man heter kände känner till
    igen och men egentligen exakt alltså har aldrig hört av att what is does mean""".split()
)
"""The words of a request to explain that are not the word to explain."""
HOW_TO_SAY = re.compile(
    r"\b(?:hur säger man|hur man säger|vad heter) (?!du |din |ditt )(.+) på svenska$"
)


def set_phrase(words: Sequence[str]) -> NluResult | None:
    """Whole turns for which the network has no act, or the wrong one."""
    if len(words) > _MAX_PHRASE_WORDS:
        return None
    text = f"{' '.join(words)} "
    return next((each for turn, each in _SET_PHRASES.items() if turn.fullmatch(text)), None)


def in_context(
    act: DialogueAct, words: Sequence[str], context: DialogueContext, quoting: bool
) -> DialogueAct:
    """`quoting` is for a line that asks what one says, to which "hej då" is an answer."""
    is_short = len(words) <= _MAX_WORDS_OF_A_TERM
    if context.expects_word and act is DialogueAct.STATEMENT and is_short:
        return DialogueAct.EXPLAIN
    # "Långsamt" is an answer to "fort eller långsamt?".
    asked = words_of(context.said)
    picks_alternative = is_short and "eller" in asked and set(words) <= set(asked) - {"du", "vad"}
    is_about_others = _OTHERS_TALK.search(" ".join(words)) and _PLEADING.isdisjoint(words)
    if act is DialogueAct.SLOWER and (picks_alternative or is_about_others):
        return DialogueAct.STATEMENT
    is_quoted = quoting and act in (DialogueAct.GOODBYE, DialogueAct.QUESTION)
    return DialogueAct.STATEMENT if is_quoted else act


def says_farewell(words: Sequence[str]) -> bool:
    return bool(_FAREWELL.search(" ".join(words)))


def asks_yes_or_no(question: Sequence[str]) -> bool:
    return QUESTION_WORDS.isdisjoint(question) and "berätta" not in question


def wishes_for_topic(words: Sequence[str]) -> bool:
    return bool(_TOPIC_WISH.search(" ".join(words)))
