"""What an answer commits the learner to.

A wrong guess makes the robot contradict them, so in doubt it is nothing.
"""

import re
from collections.abc import Sequence

from edge.nlu_result import Polarity
from edge.swedish.words import NEGATIONS, NO, YES, sentences
from edge.text import contains, is_filler, words_of
from edge.transcript import Transcript, Word

_SURE_WORD = 0.5
# One lost "inte" turns an echoed question into its opposite.
_SURE_SENTENCE = 0.8
_AUDIBLE_WORD = 0.35

PLAIN_ANSWERS = {"ja": Polarity.YES, "jo": Polarity.YES, "nej": Polarity.NO, "nä": Polarity.NO}
"""Those that are safe to take from the first word of what may be a title."""
_CLAUSE_BREAKS = frozenset("men fast utan bara".split())
_DOUBT = re.compile(
    r"\b(vet (jag )?(\w+ )?(inte|ej)|inte (vet|veta|säker)|ingen aning|kanske|beror på"
    r"|svårt att säga|minns (jag )?inte|kommer (jag )?inte ihåg|både (och|ja)|osäker|nja)\b"
)
_SHORT_YES = re.compile(
    r"(det (gör|har|är|kan|vill|brukar|skulle|gillar|tycker|tror) jag|det stämmer|det är klart)\b"
)
_SHORT_NO = re.compile(
    r"inte( (alls|så ofta|så mycket|ofta|direkt|riktigt|särskilt|än|ännu|längre|precis|jag)\b|$)"
    r"|(absolut|verkligen|självklart|tyvärr|faktiskt|helst) inte\b|tyvärr$"
    r"|det (?!visste)\w+ jag (\w+ )?(inte|aldrig)\b"
)


def heard_words(transcript: Transcript) -> list[Word]:
    """Plain words without fillers, each with its confidence."""
    return [
        Word(text, word.confidence)
        for word in transcript.words
        for text in words_of(word.text)
        if not is_filler(text) and text != "alltså"
    ]


def without_thanks(words: Sequence[str]) -> Sequence[str]:
    return words[:-1] if words[-1:] == ["tack"] else words


def polarity(words: Sequence[Word], question: str) -> Polarity | None:
    """Of the first clause, which is where an answer is given."""
    clause = _clauses(words)[0]
    texts = [word.text for word in clause]
    opening = " ".join(texts[:6])
    if [word.text for word in words[:2]] == ["inte", "bara"]:
        return None
    if _DOUBT.search(opening):
        return Polarity.DONT_KNOW
    if not clause or clause[0].confidence < _SURE_WORD:
        return None
    negated = not NEGATIONS.isdisjoint(texts)
    if (texts[0] in YES or {"ja", "jo"} & set(texts[:2])) and not _SHORT_NO.match(opening):
        return None if negated else Polarity.YES
    if texts[0] in NO or _SHORT_NO.match(opening):
        return None if {"ja", "jo"} & set(texts) else Polarity.NO
    sure = min(word.confidence for word in clause) >= _SURE_SENTENCE
    if _SHORT_YES.match(opening) and sure and not negated:
        return Polarity.YES
    if _echoes(texts, question) and (sure or negated):
        return Polarity.NO if negated else Polarity.YES
    return None


def affirmed(words: Sequence[Word], audible: float = _AUDIBLE_WORD) -> list[Word]:
    """Without the clauses that deny something: "jag gillar inte fisk" is no liking for fish."""
    return [
        word
        for clause in _clauses(words)
        if NEGATIONS.isdisjoint(
            word.text for word in clause[clause[0].text in NO if clause else 0 :]
        )
        for word in clause
        if word.confidence >= audible
    ]


def _clauses(words: Sequence[Word]) -> list[list[Word]]:
    clauses: list[list[Word]] = [[]]
    for word in words:
        if word.text in _CLAUSE_BREAKS and clauses[-1]:
            clauses.append([])
        elif word.text == "jag" and _is_whole_clause(clauses[-1]):
            clauses.append([word])
        else:
            clauses[-1].append(word)
    return clauses


def _is_whole_clause(clause: Sequence[Word]) -> bool:
    texts = [word.text for word in clause]
    return "jag" in texts[:-2] and texts[-1] not in ("att", "när", "om", "som", "vad", "hur")


def _echoes(texts: Sequence[str], question: str) -> bool:
    """Whether this is the question turned round: "Gillar du snö?", "Jag gillar (inte) snö"."""
    asked = words_of(sentences(question)[-1])
    if len(asked) < 3 or asked[1] != "du" or texts[0] != "jag":
        return False
    rest = set(texts[1:]) - NEGATIONS - {"det", "mycket", "så", "alls"}
    same_matter = max(asked[2:], key=len) in texts or rest == {asked[0]}
    return contains(texts[:3], asked[0]) and same_matter
