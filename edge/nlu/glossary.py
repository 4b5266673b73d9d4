"""Which word a learner is asking about. It is new to them, so it is often said or heard wrongly."""

from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz, process

from edge.lesson.schema import Gloss, headwords_of
from edge.swedish.acts import AROUND_A_TERM, HOW_TO_SAY
from edge.swedish.frequency import rank_of
from edge.text import PhraseIndex, plain, words_of

_SAME_WORD_IN_LINE = 65
_SAME_WORD_ANYWHERE = 85


class WordFinder:
    """Finds the headword of a lesson's glossary that a request to explain is about."""

    def __init__(self, glossary: Mapping[str, Gloss]) -> None:
        self._headwords = headwords_of(glossary)
        self._index = PhraseIndex(self._headwords.items())
        self._by_translation = {
            plain(meaning): word
            for word, gloss in glossary.items()
            for translation in gloss.translations.values()
            for meaning in translation.split(",")
        }

    def in_swedish(self, text: str) -> str | None:
        """For "hur säger man spice på svenska", the headword, or else the word as it was heard.

        An answer that trails off like that is still an answer, unless the glossary can help.
        """
        if not (asked := HOW_TO_SAY.search(text)):
            return None
        is_whole_turn = text.count(" ", 0, asked.start()) <= 1
        return self._by_translation.get(asked[1], asked[1] if is_whole_turn else None)

    def find(self, words: Sequence[str], said: str) -> str | None:
        """A headword of the glossary, a word that it lacks, or None if no word was singled out."""
        named = [word for word in words if word not in AROUND_A_TERM]
        line = words_of(said)
        explained = {" ".join(line[m.start : m.end]): m.value for m in self._index.find(line)}
        if not named:
            hard = {form: word for form, word in explained.items() if form not in AROUND_A_TERM}
            return hard[max(hard, key=rank_of)] if hard else None
        exact = [
            m.value for m in self._index.find(words) if set(words[m.start : m.end]) & set(named)
        ]
        # A long word is often heard as two.
        if joined := self._headwords.get("".join(named)):
            return joined
        if exact:
            return max(exact, key=lambda word: (word in explained.values(), rank_of(word)))
        rarest = max(named, key=rank_of)
        for attempt in rarest, "".join(named):
            for forms, cutoff in (
                (explained, _SAME_WORD_IN_LINE),
                (self._headwords, _SAME_WORD_ANYWHERE),
            ):
                near = process.extractOne(
                    attempt, list(forms), scorer=fuzz.ratio, score_cutoff=cutoff
                )
                if near and (
                    (forms is explained and rarest not in line) or _is_garbled(attempt, near[0])
                ):
                    return forms[near[0]]
        return rarest


def _is_garbled(heard: str, form: str) -> bool:
    """An inflection or a non-word may stand for `form`. Another real word may not."""
    return heard.startswith(form) or rank_of(heard) > 20_000
