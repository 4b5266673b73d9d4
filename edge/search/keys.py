"""Each distinct way of naming a catalogue's rows, in arrays that stay small for a million."""

from array import array
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import count

import numpy as np

from edge.search.catalogue import AUTHOR, TITLE, Catalogue
from edge.search.kernels import NO_KEY, Texts
from edge.search.sounds import forms_of
from edge.swedish.books import SUBTITLE, co_authors
from edge.text import plain

_MAX_LETTERS = 200
_MAX_ROWS = 1000
"""For one key, so that "Various" costs no more in a large catalogue."""


class Keys:
    """A key is one naming, such as a title without its subtitle, and stands for its rows."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.fields = list(catalogue.fields)
        self.by_row = np.full((len(self.fields), 2, len(catalogue)), NO_KEY, np.int32)
        """For each field, each row's whole key and its short one."""
        self.firsts = [0]
        """A field's keys are numbered in one stretch, which begins here."""
        self._co_authors: list[tuple[int, int, int]] = []
        """More keys, each with its row and whether it is short."""
        self.texts, self.vocabulary = texts_of(self._name(catalogue))
        more = np.array(self._co_authors, np.int32).reshape(-1, 3).T
        _, shorts, rows = np.broadcast_arrays(*np.indices(self.by_row.shape, np.int32, sparse=True))
        keys, is_short = np.append(self.by_row, more[0]), np.append(shorts == 1, more[2] == 1)
        order = np.lexsort((is_short, keys))
        self._rows = np.append(rows, more[1])[order]
        self._starts = np.searchsorted(keys[order], np.arange(len(self) + 1))
        self.is_short = is_short[order[self._starts[:-1]]]

    def __len__(self) -> int:
        return self.firsts[-1]

    def rows(self, key: int, other: int = NO_KEY) -> list[int]:
        """That both keys name. Those that are named in whole come first."""
        rows = self._rows[self._starts[key] : self._starts[key + 1]]
        if other == NO_KEY:
            return list(rows[:_MAX_ROWS].tolist())
        if self._starts[other + 1] - self._starts[other] < len(rows):
            return self.rows(other, key)
        return [row for row in rows.tolist() if other in self.by_row[:, :, row].ravel().tolist()]

    def field(self, key: int) -> int:
        return sum(key >= first for first in self.firsts[1:])

    def _name(self, catalogue: Catalogue) -> Iterable[str]:
        for (field, texts), by_row in zip(catalogue.fields.items(), self.by_row, strict=True):
            numbers = defaultdict(count(self.firsts[-1]).__next__, {"": NO_KEY})
            known = {
                text: (numbers[whole], numbers[short if short != whole else ""])
                for text in dict.fromkeys(texts)
                for whole, short in [_namings(text[:_MAX_LETTERS], field)]
            }
            by_row[:] = np.array([known[text] for text in texts]).T
            if field == AUTHOR:
                self._name_co_authors(texts, known, numbers)
            del numbers[""]
            self.firsts.append(self.firsts[-1] + len(numbers))
            yield from numbers

    def _name_co_authors(
        self, texts: Sequence[str], known: Mapping[str, tuple[int, int]], numbers: dict[str, int]
    ) -> None:
        more = {
            text: {
                numbers[naming]: is_short
                for name in names
                for naming, is_short in zip(_namings(name, AUTHOR)[::-1], (1, 0), strict=True)
            }
            for text in known
            if (names := co_authors(text[:_MAX_LETTERS]))
        }
        self._co_authors = [
            (key, row, is_short)
            for row, text in enumerate(texts)
            if text in more
            for key, is_short in more[text].items()
            if key not in (NO_KEY, *known[text])
        ]


def texts_of(plain_texts: Iterable[str]) -> tuple[Texts, Container[str]]:
    """And the words in them."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    words, starts = array("i"), array("i", [0])
    for text in plain_texts:
        words.extend(map(numbers.__getitem__, text.split()))
        starts.append(len(words))
    forms = forms_of(list(numbers) or [""])
    return Texts(forms, np.array(words, np.int32), np.array(starts, np.int32)), numbers


def _namings(text: str, field: str) -> tuple[str, str]:
    """People leave out a subtitle, and an author's given names."""
    whole = plain(text)
    if field == TITLE and (subtitle := SUBTITLE.search(text)):
        return whole, plain(text[: subtitle.start()])
    return whole, whole.rpartition(" ")[2] if field == AUTHOR else ""
