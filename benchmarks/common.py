"""What the benchmarks share: the data and its halves, intervals, and Markdown tables."""

import os
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from edge.audio.files import read_mono
from edge.audio.signal import Samples
from edge.stats import bootstrap
from models.recipes.material import corpora
from models.recipes.material.corpora import half, read_table

OWN_DATA = Path(__file__).parent / "data"
PUBLIC_DATA = Path(os.environ.get("PRATA_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))


class Clip(NamedTuple):
    samples: Samples
    text: str


def parser(description: str | None) -> ArgumentParser:
    arguments = ArgumentParser(description=description)
    arguments.add_argument("--tuning", action="store_true", help="use the half that is for tuning")
    return arguments


def clips(name: str, tuning: bool) -> list[Clip]:
    folder = PUBLIC_DATA / "speech" / name
    if not folder.is_dir():
        raise SystemExit(f"Skipped: the public data is not in {PUBLIC_DATA}; set PRATA_TEST_DATA.")
    rows = half(read_table(folder / "manifest.tsv"), tuning)
    return [Clip(read_mono(folder / row["file"]), row["text"]) for row in rows]


def noise(name: str, tuning: bool) -> Samples:
    return corpora.noise(PUBLIC_DATA, name, tuning)


interval = partial(bootstrap.interval, draws=5000)


def share(hits: Sequence[bool]) -> str:
    return f"{np.mean(hits):.1%} ({sum(hits)}/{len(hits)})"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in header, ["---"] * len(header):
        print("|", " | ".join(row), "|")
    for cells in rows:
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    print()
