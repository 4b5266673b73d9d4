"""Turns in which a learner notices that the robot has misheard, or says the thing again.

A false alarm makes the robot forget something true, so a plain "nej" to a question is neither.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from edge.nlu_result import DialogueContext, RepairSignal
from edge.text import plain, words_of

_NO = r"(?:nej|nä+|näe|nei|nja|no)"
_OPENING = rf"(?:(?:{_NO}|men|vänta|stopp|förlåt|ursäkta|oj|va) )*"
_I_SAID = r"(?:sa|sade|sagt|säger|säga|menar|menade|menat)"
_GET_IT = r"(?:förstår|förstod|hörde|lyssnar)"
_ABOUT_ME = r"(?:jag heter|mitt namn är|jag (?:(?!inte)\w+ )?i?från|mitt (?:modersmål|hemland) är)"

# Learners put "inte" on either side of the verb.
_OBJECTION = re.compile(
    rf"\b(?:(?:det|de) (?:var|är) inte|inte) (?:det|de|så|vad) (?:som )?jag {_I_SAID}\b"
    rf"|^{_OPENING}(?:det|så) (?:har )?{_I_SAID} jag (?:inte|aldrig)\b"
    rf"|^{_OPENING}(?:det|så) har jag (?:inte|aldrig) sagt\b"
    rf"|^{_OPENING}jag (?:har )?(?:{_I_SAID} (?:inte|aldrig)|(?:inte|aldrig) {_I_SAID})\b"
    r"(?! (?:så )?(?:mycket|något|någonting|till|att)\b)"
    r"|\bdu (?:har )?(?:hör|hörde|hört|förstår|förstod|förstått|fattar|säger|sa) (?:mig )?fel\b"
    r"|\bdu (?:har )?miss ?först\w+|\bdu har fel\b"
    rf"|^{_OPENING}du (?:{_GET_IT} inte|inte {_GET_IT})\b"
    rf"|^{_OPENING}(?:det (?:är|var|blev) )?(?:helt |ett |en )?fel"
    r"(?: (?:namn|land|språk|bok|nummer)\b|$)"
    rf"|^{_OPENING}(?:det (?:är|var|blev) (?:helt )?)?fel (?=jag|{_NO})"
    r"|\bjag (?:heter inte|inte heter)\b|\bdet är inte mitt (?:namn|land|hemland|språk|nummer)\b"
)
_DISAGREEMENT = re.compile(rf"{_OPENING}det (?:stämmer inte|inte stämmer|(?:är )?inte rätt)\b")
_DISOWNING = re.compile(
    r"\b(?:jag (?:(?:kommer|är) inte|inte(?: kommer| är)?) i?från"
    r"|mitt (?:modersmål|hemland) är inte) (?P<wrong>\w+)"
)
_DENYING = re.compile(rf"(?:{_NO} )+inte (?:från )?(?P<wrong>\w+)")
# "Jag sa till min chef" tells a story.
_RESTATING = re.compile(
    r"\bjag (?P<verb>sa|sade|säger|menar|menade) (?:ju |faktiskt )?"
    r"(?!(?:\w+ )?till\b|att (?!jag))"
    r"(?!(?:inte|aldrig|fel|åt|upp|det|så|hej|ja|nej|alltid|ofta|ingenting)\b)"
    r"(?P<instead>.+)"
)
_CONTRASTS = (
    re.compile(rf"{_OPENING}inte (?:från )?(?P<wrong>\w+) (?:utan |men )?(?P<instead>.+)"),
    re.compile(rf"{_OPENING}jag \w+ inte (?:från )?(?P<wrong>\w+) utan (?P<instead>.+)"),
    re.compile(rf"{_OPENING}(?!jag|det|{_NO} )(?P<instead>.+?) inte (?:från )?(?P<wrong>\w+)"),
)
_SAID_I = re.compile(
    rf"{_OPENING}(?!det|vad|så|ja |{_NO} )(?P<instead>\w+(?: \w+)?) sa jag(?: ju)?"
)
_SELF_DESCRIPTION = re.compile(rf"\b(?P<instead>{_ABOUT_ME} (?!inte\b).+)")
_OTHER_VALUE = re.compile(rf"(?:{_NO} )+(?!.*\b(?:{_NO}|inte|tack|det|jag|du)\b)(?P<instead>.+)")
_CHECKING = re.compile(r"\b(?:sa|menar|menade) du\b|\bdu (?:sa|menar|menade)\b")
_NAMES = re.compile(r"(?<![.!?] )(?<!^)\b[A-ZÅÄÖ]\w+|^\w+(?=,)")
_SAME_WORD, _CONFUSABLE = 80, 55
_MAX_VALUE_WORDS = 4
_MAX_WORDS = 30


class Dispute(NamedTuple):
    objects: bool = False
    instead: slice | None = None
    """The words that take the place of what was misheard."""

    @property
    def signal(self) -> RepairSignal:
        return RepairSignal(self.objects, corrects=self.instead is not None)


def dispute(words: Sequence[str], context: DialogueContext) -> Dispute:
    """`words` are plain, and without fillers."""
    if len(words) > _MAX_WORDS:
        return Dispute()
    text, said = " ".join(words), words_of(context.said)
    checks = bool(_CHECKING.search(" ".join(said)))
    may_answer_no = context.asks == "yes_no" and not checks
    disowned = _DISOWNING.search(text) or _DENYING.fullmatch(text)
    objects = bool(
        _OBJECTION.search(text)
        or (not may_answer_no and _DISAGREEMENT.match(text))
        or (not may_answer_no and disowned and _is_among(disowned["wrong"], said))
    )
    says_no = bool(re.match(rf"{_NO}\b", text))

    match = _RESTATING.search(text)
    if match and (objects or _opens_as_correction(match, says_no or checks)):
        return Dispute(True, _words_within(match))
    for contrast in _CONTRASTS:
        if (match := contrast.fullmatch(text)) and _is_among(match["wrong"], said):
            mishearable = not may_answer_no and _could_be_misheard(match, context.said)
            if objects or checks or mishearable:
                return Dispute(True, _words_within(match))
    denies_a_name = says_no and not may_answer_no and bool(_NAMES.search(context.said))
    if (objects or denies_a_name) and (match := _SELF_DESCRIPTION.search(text)):
        return Dispute(True, _words_within(match))
    if match := _SAID_I.fullmatch(text):
        return Dispute(True, _words_within(match))
    if checks and (match := _OTHER_VALUE.fullmatch(text)):
        return Dispute(True, _words_within(match))
    return Dispute(objects)


def is_bare_no(text: str) -> bool:
    return bool(re.fullmatch(rf"{_NO}( {_NO})*", plain(text)))


def _opens_as_correction(restating: re.Match[str], is_due: bool) -> bool:
    """Unless a "nej" or the robot's doubt makes one due, "jag menar" is just a way to go on."""
    if not re.fullmatch(_OPENING, restating.string[: restating.start()]):
        return False
    is_past = restating["verb"] not in ("säger", "menar")
    return is_due or (is_past and len(restating["instead"].split()) <= _MAX_VALUE_WORDS)


def _could_be_misheard(contrast: re.Match[str], said: str) -> bool:
    """As in "Syrien, inte Serbien". "Te, inte kaffe" is just an answer."""
    wrong, instead = contrast["wrong"], contrast["instead"].split()
    if "eller" in words_of(said) or len(instead) > _MAX_VALUE_WORDS:
        return False
    names = words_of(" ".join(_NAMES.findall(said)))
    return _is_among(wrong, names) or fuzz.ratio(wrong, instead[-1]) >= _CONFUSABLE


def _is_among(word: str, others: Sequence[str]) -> bool:
    return any(fuzz.ratio(word, other) >= _SAME_WORD for other in others)


def _words_within(match: re.Match[str]) -> slice:
    """Of "jag sa Syrien, inte Serbien", only "Syrien"."""
    first = len(match.string[: match.start("instead")].split())
    offered = re.sub(r" (och )?inte( från)? \w+$", "", match["instead"])
    return slice(first, first + len(offered.split()))
