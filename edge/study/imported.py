"""Ratings that were made outside the console, as a table."""

from collections.abc import Iterator
from pathlib import Path

from edge.errors import PrataError
from edge.spreadsheets import Table, column_key, read_table
from edge.study.scales import ERRORS, LEVELS, Choice, Mark, Rated, Scale

_ERROR_KEYS = {column_key(name): key for key, title in ERRORS.items() for name in (key, title)}


def optional(table: Table, column: str) -> list[str]:
    return table.texts(column) if column in table else [""] * len(table)


def optional_numbers(table: Table, column: str) -> list[float | None]:
    return table.numbers(column) if column in table else [None] * len(table)


def ratings_under(table: Table, scale: Scale) -> list[int | None]:
    numbers = optional_numbers(table, scale)
    for row, number in enumerate(numbers):
        if number is not None and number not in LEVELS:
            raise table.error(row, f"the {scale} is {number:g}; give 0, 1, 2 or 3.")
    return [None if number is None else int(number) for number in numbers]


def read_ratings(path: Path) -> tuple[list[Choice], list[Mark]]:
    """One row for each lesson, turn, method and rater."""
    table = read_table(path, ["lesson", "turn", "method", Scale.ADEQUACY])
    lessons, turns, raters = table.texts("lesson"), table.texts("turn"), optional(table, "rater")
    methods = [each.casefold() for each in table.texts("method")]
    strategies = [each.casefold() for each in optional(table, "strategy")]
    choices: dict[Rated, Choice] = {}
    marks: dict[tuple[Rated, str], list[Mark]] = {}
    rated = zip(ratings_under(table, Scale.ADEQUACY), _errors(table), strict=True)
    for row, (adequacy, error) in enumerate(rated):
        if adequacy is None:
            continue
        item, rater = Rated(lessons[row], turns[row], methods[row]), raters[row]
        if not all(item):
            raise table.error(row, "the lesson, the turn or the method is empty; fill it in.")
        if (item, rater) in marks:
            raise table.error(row, "this choice is rated twice; add a column “rater”, or drop one.")
        choices[item] = Choice(strategies[row], methods[row], item, None)
        marks[item, rater] = [Mark(Scale.ADEQUACY, item, rater, adequacy)]
        if error:
            marks[item, rater].append(Mark(Scale.ERROR, item, rater, error))
    if not marks:
        raise PrataError(f"{path} holds no rating; fill in its column “adequacy”.")
    return list(choices.values()), [mark for group in marks.values() for mark in group]


def _errors(table: Table) -> Iterator[str | None]:
    for row, name in enumerate(optional(table, Scale.ERROR)):
        if column_key(name) not in {*_ERROR_KEYS, "", "_", "na", "n/a", "none"}:
            raise table.error(row, f"“{name[:40]}” is no error type; use {', '.join(ERRORS)}.")
        yield _ERROR_KEYS.get(column_key(name))
