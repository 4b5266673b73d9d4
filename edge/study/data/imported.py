"""Researchers' own tables: what they all have in common, and ratings that were made elsewhere."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from edge.errors import PrataError
from edge.spreadsheets import Table, column_key, read_table
from edge.study.scales import ALL, ERRORS, LEVELS, MethodChoice, RatedItem, Rating, Scale

MAX_METHODS, MAX_STRATEGIES, MAX_RATERS = 30, 20, 100
"""Every pair of methods or raters gets a test, and so does each method with each strategy."""

_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0")
_NO_ERROR = "", "_", "na", "n/a", "none"
_ERROR_KEYS = {column_key(name): key for key, title in ERRORS.items() for name in (key, title)}


def optional(table: Table, column: str) -> list[str]:
    return table.texts(column) if column in table else [""] * len(table)


def identifiers(table: Table, column: str) -> list[str]:
    """Lesson 3 stays lesson 3 where a program has written 3.0, or a keyboard a wide digit."""
    cells = (unicodedata.normalize("NFKC", each) for each in optional(table, column))
    return [whole[1] if (whole := _WHOLE_NUMBER.fullmatch(each)) else each for each in cells]


def labels(table: Table, column: str, most: int) -> list[str]:
    """The column's values, made alike however they were typed. At most `most` may differ."""
    cells = [each.casefold() for each in identifiers(table, column)]
    if excess := list(dict.fromkeys(filter(None, cells)))[most:]:
        problem = f"“{column}” has over {most} different values"
        raise table.error(cells.index(excess[0]), f"{problem}; merge some, or split the table.")
    return cells


def strategies_under(table: Table) -> list[str]:
    strategies = labels(table, "strategy", MAX_STRATEGIES)
    if ALL in strategies and len(set(strategies)) > 1:
        problem = f"the report calls the strategies together “{ALL}”"
        raise table.error(strategies.index(ALL), f"{problem}; give this one another name.")
    return strategies


def optional_numbers(table: Table, column: str) -> list[float | None]:
    return table.numbers(column) if column in table else [None] * len(table)


def is_simulated(table: Table) -> bool:
    """Read from the column `simulated`, which Prata's own tables have."""
    kinds = [bool(each) for each in optional_numbers(table, "simulated")]
    if len(set(kinds)) > 1:
        problem = "real and simulated rows never share a figure"
        raise table.error(kinds.index(not kinds[0]), f"{problem}; keep one kind in the table.")
    return any(kinds)


def read_of_kind(path: Path, required: Sequence[str], simulated: bool) -> Table:
    """Refuses a table of the other kind. One with no column `simulated` is accepted."""
    table = read_table(path, required)
    if "simulated" in table and len(table) and is_simulated(table) != simulated:
        cure = "leave out" if simulated else "give `prata report`"
        raise PrataError(f"{path} is {'real' if simulated else 'simulated'}; {cure} --simulated.")
    return table


def ratings_under(table: Table, scale: Scale) -> list[int | None]:
    numbers = optional_numbers(table, scale)
    for row, number in enumerate(numbers):
        if number is not None and number not in LEVELS:
            raise table.error(row, f"the {scale} is {number:g}; give 0, 1, 2 or 3.")
    return [None if number is None else int(number) for number in numbers]


def read_ratings(path: Path, simulated: bool = False) -> tuple[list[MethodChoice], list[Rating]]:
    """One row for each lesson, turn, method and rater."""
    table = read_of_kind(path, ["lesson", "turn", "method", Scale.ADEQUACY], simulated)
    lessons, turns = identifiers(table, "lesson"), identifiers(table, "turn")
    methods, raters = labels(table, "method", MAX_METHODS), labels(table, "rater", MAX_RATERS)
    strategies = _strategies(table, lessons)
    choices: dict[RatedItem, MethodChoice] = {}
    ratings: dict[tuple[RatedItem, str], list[Rating]] = {}
    rated = zip(ratings_under(table, Scale.ADEQUACY), _errors(table), strict=True)
    for row, (adequacy, error) in enumerate(rated):
        item, rater = RatedItem(lessons[row], turns[row], methods[row]), raters[row]
        if all(item):
            choices[item] = MethodChoice(strategies.get(item.lesson, ""), item.line, item, None)
        if adequacy is None:
            continue
        if not all(item):
            raise table.error(row, "the lesson, the turn or the method is empty; fill it in.")
        if (item, rater) in ratings:
            raise table.error(row, "this choice is rated twice; add a column “rater”, or drop one.")
        ratings[item, rater] = [Rating(Scale.ADEQUACY, item, rater, adequacy)]
        if error:
            ratings[item, rater].append(Rating(Scale.ERROR, item, rater, error))
    if not ratings:
        raise PrataError(f"{path} holds no rating; fill in its column “adequacy”.")
    return list(choices.values()), [rating for group in ratings.values() for rating in group]


def _strategies(table: Table, lessons: Sequence[str]) -> dict[str, str]:
    """Each lesson's strategy. With merged cells, only the lesson's first row names it."""
    found: dict[str, str] = {}
    for row, strategy in enumerate(strategies_under(table)):
        if strategy and found.setdefault(lessons[row], strategy) != strategy:
            problem = f"lesson {lessons[row][:40]} has two strategies"
            raise table.error(row, f"{problem}; give each lesson a name of its own.")
    return found


def _errors(table: Table) -> Iterator[str | None]:
    for row, name in enumerate(optional(table, Scale.ERROR)):
        if (key := column_key(name)) not in _ERROR_KEYS and key not in _NO_ERROR:
            raise table.error(row, f"“{name[:40]}” is no error type; use {', '.join(ERRORS)}.")
        yield _ERROR_KEYS.get(key)
