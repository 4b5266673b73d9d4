"""The public data that the small weights are trained on. models/weights/README.md credits it."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from edge.audio.files import read_mono
from edge.audio.signal import Samples
from edge.errors import PrataError

Item = TypeVar("Item")


def half(items: Sequence[Item], tuning: bool) -> Sequence[Item]:
    """Rows 1, 3, 5 and so on are for tuning, and the rest for reporting."""
    return items[0 if tuning else 1 :: 2]


def read_table(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        raise PrataError(f"{path} is missing; give the folder of public data with --data.")
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def noise(data: Path, name: str, tuning: bool) -> Samples:
    """The first half of a recording is for tuning, and the second for reporting."""
    return np.array_split(read_mono(data / "speech" / "noise" / f"{name}.flac"), 2)[not tuning]


def tatoeba(data: Path) -> list[dict[str, str]]:
    """Rows of `sv`, `en` and `is_question`."""
    return read_table(data / "text" / "sv_tatoeba" / "sentences.tsv")


def words_by_frequency(data: Path) -> list[str]:
    return [row["word"] for row in read_table(data / "text" / "sv_frequency" / "sv_50k.tsv")]


def learner_sentences(data: Path, tuning: bool) -> list[str]:
    """DaLAJ's statements. A sentence recurs with other errors, so the halves go by its opening."""
    rows = read_table(data / "text" / "sv_dalaj" / "dev.tsv")
    written = sorted({row["sentence"] for row in rows if row["label"] == "incorrect"})
    return [text for text in written if "?" not in text and (text.casefold() < "i") == tuning]
