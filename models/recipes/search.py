"""Learning how the recogniser garbles names, and when a match is a real one."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from edge.search import kernels
from edge.search.candidates import Candidates, Weights
from edge.search.index import Index
from edge.search.kernels import GAP, MAX_SYMBOLS, VIEWS, Floats, Symbols
from edge.search.keys import texts_of
from edge.search.sounds import SYMBOLS
from edge.stats import logistic
from edge.swedish.weights import SEARCH
from edge.text import plain, words_of
from models.recipes.material.requests import (
    Book,
    SpokenRequest,
    all_books,
    catalogue_of,
    is_named,
    misread,
    queries,
)

_ROUNDS = 4
_PSEUDO_COUNT = 10
_SIZES = 100, 3000
"""Of the smaller catalogues that are tried beside the whole one."""


def train_search(data: Path, out: Path) -> Path:
    books = all_books(data)
    path = out / SEARCH.name
    save_file(
        learn(books, [*queries(books, tuning=True), *misread(books, tuning=True)])._asdict(),
        path,
    )
    return path


def learn(books: Sequence[Book], requests: Sequence[SpokenRequest]) -> Weights:
    requests = [each for each in requests if plain(each.heard.text)]
    untrained = Weights(_confusions(requests), *np.empty((2, 0), np.float32))
    trials = list(_trials(books, requests, untrained))
    ranking = _ranking([(found, right) for found, right in trials if right.any()])
    signs = np.array([found.signs(ranking) for found, _ in trials])
    present = np.array(
        [right[np.argsort(found.odds(ranking))[-3:]].any() for found, right in trials]
    )
    odds = logistic.fit(
        signs, np.ones((len(signs), 2), bool), present.astype(np.int64), penalty=0.1
    )
    return Weights(untrained.confusions, ranking, (odds[:, 1] - odds[:, 0]).astype(np.float32))


def _confusions(requests: Sequence[SpokenRequest]) -> Floats:
    """Align what was said with what was heard, count, and align again by the counts."""
    views = [list(_views(each)) for each in requests]
    plain_edits = np.where(np.eye(SYMBOLS), 2, -1.5).astype(np.float32)
    plain_edits[GAP] = -1.5
    scores = np.stack([plain_edits, plain_edits])
    table = np.empty((MAX_SYMBOLS + 1, MAX_SYMBOLS + 1), np.float32)
    for _ in range(_ROUNDS):
        counts = np.zeros(scores.shape)
        for spelt, *sounds in views:
            closest = max(
                sounds, key=lambda pair: kernels.align(pair[0], pair[1], scores[1], table)
            )
            for kind, (said, heard) in enumerate((spelt, closest)):
                if kernels.align(said, heard, scores[kind], table) > 0:
                    for edit in _edits(said, heard, scores[kind], table):
                        counts[kind][edit] += 1
        scores = np.stack([_log_odds(each) for each in counts])
    return scores


def _views(request: SpokenRequest) -> Iterator[tuple[Symbols, Symbols]]:
    texts, _ = texts_of([plain(request.said), plain(request.heard.text)])
    for said_view, heard_view in VIEWS:
        said, heard = np.empty((2, MAX_SYMBOLS), np.uint8)
        yield (
            said[: kernels.write_out(texts, 0, said_view, said, 0)],
            heard[: kernels.write_out(texts, 1, heard_view, heard, 0)],
        )


def _edits(
    said: Symbols, heard: Symbols, scores: Floats, table: Floats
) -> Iterator[tuple[int, int]]:
    """The best path back through the table that `align` filled."""
    row, column = len(said), len(heard)
    while row and column:
        one, other = said[row - 1], heard[column - 1]
        paths = {
            (one, other): table[row - 1, column - 1] + scores[one, other],
            (one, GAP): table[row - 1, column] + scores[one, GAP],
            (GAP, other): table[row, column - 1] + scores[GAP, other],
        }
        yield (edit := max(paths, key=paths.__getitem__))
        row, column = row - int(edit[0] != GAP), column - int(edit[1] != GAP)
    yield from ((lost, GAP) for lost in said[:row])


def _log_odds(counts: logistic.Matrix) -> Floats:
    """A symbol that was seldom said is taken to fare as the average one does."""
    counts[GAP], added = 0, counts[GAP].sum() / counts.sum()
    by_chance = (counts.sum(axis=0) + 0.005 * counts.sum()) / counts.sum() / 1.1
    kept, lost = np.trace(counts) / counts.sum(), counts[:, GAP].sum() / counts.sum()
    average = kept * np.eye(SYMBOLS) + (1 - kept - lost) * by_chance
    average[:, GAP], by_chance[GAP] = lost, 1
    chances = (counts + _PSEUDO_COUNT * average) / (counts.sum(axis=1)[:, None] + _PSEUDO_COUNT)
    odds = np.log((1 - added) * chances / by_chance)
    odds[GAP] = np.log(added)
    return np.asarray(odds, np.float32)


def _trials(
    books: Sequence[Book], requests: Sequence[SpokenRequest], weights: Weights
) -> Iterator[tuple[Candidates, NDArray[np.bool_]]]:
    """Candidates, and which are right. A third of the requests are for what is not there.

    Some are typed, or the search would take every well-spelt title for a match.
    """
    rng, whole = Random(0), list(requests)
    rng.shuffle(whole)
    shelves = [(books, whole), (books, whole[::-1])]
    shelves += [
        ([*rng.sample(books, size), *(each.book for each in asked)], asked)
        for size in _SIZES
        for asked in (whole[start : start + size // 4] for start in range(0, len(whole), size // 4))
    ]
    for shelf, asked in shelves:
        gone = {each.book.author for each in asked[: len(asked) // 3]}
        shelf = [book for book in shelf if book.author not in gone]
        index = Index(catalogue_of(shelf), weights)
        for n, request in enumerate(asked):
            text = request.heard.text if n % 5 else request.said
            if found := index.candidates(words_of(text), None, {}):
                yield found, np.array([is_named(request, shelf[rows[0]]) for rows in found.rows])


def _ranking(trials: Sequence[tuple[Candidates, NDArray[np.bool_]]]) -> Floats:
    width = max(len(right) for _, right in trials)
    features = np.zeros((len(trials), width, trials[0][0].evidence.shape[1]))
    permitted, chosen = np.zeros((len(trials), width), bool), np.zeros(len(trials), np.int64)
    for n, (found, right) in enumerate(trials):
        features[n, : len(right)] = found.evidence
        chosen[n] = np.where(right, found.evidence.sum(axis=1), -np.inf).argmax()
        permitted[n, : len(right)] = ~right & (found.prior_odds >= 0)
        permitted[n, chosen[n]] = True
    return logistic.fit(features, permitted, chosen).astype(np.float32)
