"""Voice search against Ratcliff/Obershelp and a full rapidfuzz scan, on really recognised queries.

The headline is for a title or an author alone, which every method has the texts to match. It exits
with 1 unless that row's interval is above zero. The first run synthesises and recognises the
queries, which takes about three minutes.
"""

import resource
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from random import Random

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from benchmarks.common import PUBLIC_DATA, interval, parser, print_table, share
from edge.search.baseline import Baseline
from edge.search.catalogue import AUTHOR, TITLE, Catalogue, SearchResult
from edge.search.index import Index, is_absent
from edge.swedish.numerals import digits_in
from edge.text import plain, words_of
from models.recipes.material.requests import (
    BOTH,
    Book,
    SpokenRequest,
    SyntheticSpeaker,
    all_books,
    catalogue_of,
    is_named,
    misread,
    queries,
    speakers,
)

Method = Callable[[str], Sequence[SearchResult]]


def word_error_rate(said_and_heard: Iterable[tuple[str, str]]) -> float:
    """Digits count one by one, whether they are written as words or as figures."""

    def tokens(text: str) -> list[str]:
        return [each for word in words_of(text) for each in digits_in([word])[0] or [word]]

    pairs = [(tokens(said), tokens(heard)) for said, heard in said_and_heard]
    return sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(said) for said, _ in pairs)


def answering(index: Index) -> Method:
    """As `prata search` does: what is said to be absent has no matches, and so is a miss."""
    return lambda heard: [] if is_absent(found := index.search(heard)) else found


def run(
    method: Method, books: Sequence[Book], asked: Sequence[SpokenRequest]
) -> tuple[list[bool], float]:
    """Which were missed, and the median milliseconds."""
    misses, times_ms = [], []
    for request in asked:
        started_s = time.perf_counter()
        found = method(request.heard.text)
        times_ms.append((time.perf_counter() - started_s) * 1000)
        misses.append(not (found and is_named(request, books[found[0].rows[0]])))
    return misses, float(np.median(times_ms))


def methods_for(index: Index, catalogue: Catalogue) -> dict[str, Method]:
    """The two baselines, which search `catalogue`, and then Prata."""
    baseline = Baseline(catalogue)

    def scan(heard: str) -> list[SearchResult]:
        best = process.extractOne(plain(heard), baseline.texts, scorer=fuzz.ratio)
        return [baseline.found(best[2], best[1] / 100)] if best else []

    return {
        "Ratcliff/Obershelp": lambda heard: baseline.search(heard, count=1),
        "rapidfuzz, full scan": scan,
        "Prata": answering(index),
        "Prata, never saying absent": index.search,
    }


def with_joined_texts(books: Sequence[Book]) -> Catalogue:
    """A baseline matches whole texts, so it needs each title and author joined as they are said."""
    catalogue = catalogue_of(books)
    joined = [f"{book.title} {'av' if book.is_swedish else 'by'} {book.author}" for book in books]
    return replace(catalogue, fields={**catalogue.fields, BOTH: joined})


def compare(
    books: Sequence[Book],
    asked: Sequence[SpokenRequest],
    accented: Sequence[SpokenRequest],
    voices: Sequence[SyntheticSpeaker],
) -> bool:
    """Whether Prata clearly has the fewer misses, on the queries for a title or an author."""
    index = Index(catalogue_of(books))
    methods = methods_for(index, catalogue_of(books))
    single, both = ([r for r in asked if (r.field == BOTH) is joined] for joined in (False, True))
    results = {name: run(method, books, [*single, *accented]) for name, method in methods.items()}
    misses = np.array([missed for missed, _ in results.values()])
    groups = {"A title or an author": list(range(len(single)))}
    for name, field in ("Titles", TITLE), ("Authors", AUTHOR):
        groups[name] = [n for n, request in enumerate(single) if request.field == field]
    for n, speaker in enumerate(voices):
        groups[f"Voice {speaker.name}"] = list(range(n, len(single), len(voices)))
    groups["English titles read as Swedish"] = list(range(len(single), misses.shape[1]))
    rows = [
        table_row(name, [[*single, *accented][n] for n in members], misses[:, members])
        for name, members in groups.items()
    ]
    given_joined = methods_for(index, with_joined_texts(books)).values()
    both_misses = np.array([run(method, books, both)[0] for method in given_joined])
    rows.append(table_row("Both at once, joined for the baselines", both, both_misses))
    rows.append(["Median ms", "", *(f"{ms:.1f}" for _, ms in results.values()), ""])
    print_table(["Top-1 misses", "WER", *methods, "Fewer than the better baseline"], rows)
    _, least_gain, _ = fewer_misses(misses[:, : len(single)])
    return least_gain > 0


def fewer_misses(misses: NDArray[np.bool_]) -> tuple[float, float, float]:
    """The share of the better baseline's that Prata saves, and its interval. A row is a method."""
    better, own = min(misses[:2], key=np.sum), misses[2]
    return 1 - own.sum() / better.sum(), *interval(better.astype(int) - own, better)


def table_row(name: str, asked: Sequence[SpokenRequest], misses: NDArray[np.bool_]) -> list[str]:
    return [
        f"{name} ({len(asked)})",
        f"{word_error_rate((each.said, each.heard.text) for each in asked):.0%}",
        *(f"{each.mean():.1%}" for each in misses),
        "{:.0%} ({:.0%} to {:.0%})".format(*fewer_misses(misses)),
    ]


def absence(books: Sequence[Book], asked: Sequence[SpokenRequest]) -> None:
    authors = {request.book.author for request in asked}
    rest = [book for book in books if book.author not in authors]
    titles = {plain(book.title) for book in rest}
    gone = [request for request in asked if plain(request.said) not in titles]
    rows = []
    for name, shelf, requests in [
        ("Absent", rest, gone),
        ("Absent from 100 books", Random(0).sample(rest, 100), gone),
        ("Present", books, asked),
    ]:
        search = Index(catalogue_of(shelf)).search
        heard = [is_absent(search(request.heard.text)) for request in requests]
        rows.append([name, share(heard), share([is_absent(search(r.said)) for r in requests])])
    print_table(["Said to be absent", "Recognised", "Typed"], rows)


def at_scale(times: int, asked: Sequence[SpokenRequest]) -> list[object]:
    """The added books are the real ones' words, dealt out anew."""
    books, rng = all_books(PUBLIC_DATA), Random(0)
    words = [word for book in books for word in book.title.split()]
    names = [book.author.rpartition(" ")[::2] for book in books]
    for number, book in enumerate(books * (times - 1), 100_000):
        title = " ".join(rng.choices(words, k=len(book.title.split())))
        books.append(
            Book(str(number), title, f"{rng.choice(names)[0]} {rng.choice(names)[1]}", False)
        )
    catalogue, before_kb = catalogue_of(books), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    started_s = time.perf_counter()
    index = Index(catalogue)
    build_s = time.perf_counter() - started_s
    misses, median_ms = run(answering(index), books, asked)
    peak_mb = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before_kb) / 1024
    return [
        f"{len(books):,}",
        f"{build_s:.1f}",
        f"{peak_mb:.0f}",
        f"{median_ms:.1f}",
        share(misses),
    ]


def main() -> None:
    tuning = parser(__doc__).parse_args().tuning
    books = all_books(PUBLIC_DATA)
    asked = queries(books, tuning)
    is_better = compare(books, asked, misread(books, tuning), speakers(tuning))
    absence(books, asked)
    rows = []
    for times in 1, 10:
        with ProcessPoolExecutor(1, get_context("forkserver")) as fresh:  # for its own peak memory
            rows.append(fresh.submit(at_scale, times, asked).result())
    print_table(["Books", "Index s", "Peak MB added", "Median ms", "Top-1 misses"], rows)
    if not is_better:
        raise SystemExit("Prata does not clearly have fewer misses than the better baseline.")


if __name__ == "__main__":
    main()
