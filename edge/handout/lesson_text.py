"""The lines and words of a lesson, in the one form that every activity gives them in."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from edge.actions import Phrase
from edge.lesson.schema import Gloss, headwords_of
from edge.records.record import Excerpt, LineText, Meaning
from edge.swedish.slots import SLOT
from edge.text import PhraseIndex, words_of

EXPLAINED = "glossary."
"""Begins the id of a phrase that explains a word."""


class GlossaryIndex:
    """A glossary that finds its words in what the robot says."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self.meanings = meanings
        self._index = PhraseIndex(
            (form, word) for word, meaning in meanings.items() for form in meaning.forms
        )

    def of(self, phrase: Phrase) -> dict[str, Meaning]:
        """The word that it explains, or else those that it uses."""
        if phrase.id.startswith(EXPLAINED):
            found = [phrase.id.removeprefix(EXPLAINED)]
        else:
            text = SLOT.sub("", impersonal(phrase))
            found = [match.value for match in self._index.find(words_of(text))]
        return {word: self.meanings[word] for word in found if word in self.meanings}


@dataclass(frozen=True)
class LessonText:
    """All that the robot may be offered to say at one level, and what its words mean.

    A record keeps excerpts of it, so that a handout or a rating outlasts an edit of the lesson.
    """

    lines: Mapping[str, LineText] = field(default_factory=dict)
    words: GlossaryIndex = field(default_factory=lambda: GlossaryIndex({}))
    telling_ids: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each line, those of its state that are offered only after certain words. They are copied
    with it whether on offer or not, so that no excerpt tells what an erased learner said."""
    senses: Mapping[str, Mapping[str, Meaning]] = field(default_factory=dict)
    """For a word, what it means in each topic that explains it, by the topic's title."""
    known_ids: Container[str] = ()
    """Also of what `lines` leaves out, such as greetings."""

    def excerpt(self, at_s: float, line_ids: Iterable[str], said: Sequence[Phrase] = ()) -> Excerpt:
        wanted = (each for name in line_ids for each in (*self.telling_ids.get(name, ()), name))
        lines = {name: self.lines[name] for name in sorted(set(wanted)) if name in self.lines}
        words = {
            word: replace(self._sense(word, phrase) or meaning, forms=meaning.forms)
            for phrase in said
            if phrase.id in lines or phrase.id.startswith(EXPLAINED)
            for word, meaning in self.words.of(phrase).items()
        }
        return Excerpt(at_s, lines, words)

    def _sense(self, word: str, phrase: Phrase) -> Meaning | None:
        """That of the line's topic, or the one that the phrase gives."""
        senses = self.senses.get(word, {})
        if line := self.lines.get(phrase.id):
            return senses.get(line.topic)
        return next((each for each in senses.values() if each.sv == phrase.text), None)


def impersonal(phrase: Phrase) -> str:
    """Empty if there is no telling its words from a learner's."""
    return phrase.template if phrase.personal else phrase.text


def meanings_of(glossary: Mapping[str, Gloss]) -> dict[str, Meaning]:
    """Only English is kept of the translations, since any other would tell a mother tongue."""
    forms: dict[str, tuple[str, ...]] = dict.fromkeys(glossary, ())
    for form, word in headwords_of(glossary).items():
        forms[word] += (form,)
    return {word: Meaning(g.sv, g.translation("en"), forms[word]) for word, g in glossary.items()}
