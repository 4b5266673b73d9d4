"""The common Swedish words that are no one's name, as hashes."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from edge.errors import PrataError
from edge.lesson.lesson import load_lesson
from edge.swedish.weights import WORD_LIST
from edge.swedish.wordlist import word_hash
from edge.text import words_of
from models.recipes.material.corpora import read_table, words_by_frequency

_IRREGULAR_VERBS = words_of(
    "är var har hade kan kunde vill ville ska skulle måste vet visste gick kom såg satt gav fick "
    "tog sa sade blev bad stod låg åt drack skrev sov sprang sjöng grät gjorde höll lät slog bar "
    "borde bör drog föll skrek flög dog red bjöd vann hann försvann förstod valde sålde"
)


def train_wordlist(data: Path, out: Path) -> Path:
    vocabulary = load_lesson().vocabulary
    places = _words(vocabulary.country) | _words(vocabulary.town)
    ordinary = _spelt_right(words_by_frequency(data)) | places
    ordinary |= _words(vocabulary.language) | _words(vocabulary.interest)
    kinds = {"ordinary": ordinary, "places": places, "finite_verbs": ordinary & _finite_verbs(data)}
    hashed = {
        kind: np.array(sorted(map(word_hash, words)), np.uint32) for kind, words in kinds.items()
    }
    path = out / WORD_LIST.name
    np.savez(path, allow_pickle=False, **hashed)
    return path


def _words(values: Mapping[str, Sequence[str]]) -> set[str]:
    return {word for value, forms in values.items() for word in words_of(" ".join([value, *forms]))}


def _spelt_right(words: Sequence[str]) -> set[str]:
    """The frequency list has names in lower case too, which a spelling checker does not accept."""
    command = ["hunspell", "-d", "sv_SE", "-i", "utf-8", "-G"]
    try:
        accepted = subprocess.check_output(command, input="\n".join(words), encoding="utf-8")
    except (OSError, subprocess.CalledProcessError) as error:
        raise PrataError("Swedish hunspell is missing; run `script/setup --dev`.") from error
    return set(words_of(accepted))


def _finite_verbs(data: Path) -> set[str]:
    """Every regular form that a verb might have, but none that may be a noun's plural."""
    verbs, plurals = set(), set()
    for row in read_table(data / "text" / "sv_kelly" / "kelly.tsv"):
        stem = words_of(row["lemma"])[0].removesuffix("a")
        if row["pos"].endswith("verb") and row["pos"] != "adverb":
            verbs |= {stem + ending for ending in ("ar", "er", "r", "ade", "de", "te", "dde")}
        elif row["pos"] == "noun-en" and not row["lemma"].endswith("a"):
            plurals |= {f"{stem}ar", f"{stem}er"}
    return verbs - plurals | set(_IRREGULAR_VERBS)
