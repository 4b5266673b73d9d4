"""Reading one YAML file into a model, with the line number of everything in it.

Every scalar is read as text, so a bare `no` or `12:30` is what the teacher typed.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from edge.errors import PrataError
from edge.text import one_line

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 8

_REMEMBERED_FILES = 1100
"""More than the largest lesson has, or reading it through would find none of them."""
_SPOKEN_KEYS = "text", "easy", "answer", "sv", "title"
_FENCE = re.compile(rb"^```\w*", re.MULTILINE)
_HASH_IN_SENTENCE = re.compile(rb"[^.!?\s] #\S")

Content = TypeVar("Content", bound=BaseModel)
Route: TypeAlias = tuple[str | int, ...]


class Place(NamedTuple):
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass(frozen=True)
class Document(Generic[Content]):
    content: Content
    path: Path
    line_numbers: dict[Route, int]

    def place(self, *route: str | int) -> Place:
        return _place(self.path, self.line_numbers, route)


def read_document(path: Path, model: type[Content]) -> Document[Content]:
    with path.open("rb") as file:
        source = file.read(MAX_FILE_BYTES + 1)
    if len(source) > MAX_FILE_BYTES:
        raise PrataError(f"{path} is larger than {MAX_FILE_BYTES >> 20} MB; split it.")
    return _parsed(path, source, model)


@lru_cache(_REMEMBERED_FILES)
def _parsed(path: Path, source: bytes, model: type[BaseModel]) -> Document[Any]:
    """Remembered, since the console reads a lesson anew at every start and every edit."""
    # Text that is pasted from a web page is often fenced, or indented with no-break spaces.
    tree = _Tree(path, _FENCE.sub(b"", source).replace("\u00a0".encode(), b" "))
    try:
        return Document(model.model_validate(tree.root), path, tree.line_numbers)
    except ValidationError as error:
        # A misspelt key also makes the right one missing, and the spelling is the cause.
        problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        place = _place(path, tree.line_numbers, problem["loc"])
        raise PrataError(f"{place}: {_explain(problem, model)}.") from error


class _Tree:
    """Built from the parser's events, so that depth and aliases are refused before they cost."""

    def __init__(self, path: Path, source: bytes) -> None:
        self._path = path
        self.line_numbers: dict[Route, int] = {}
        self._lines_cut_short = {
            number
            for number, line in enumerate(source.splitlines(), 1)
            if _HASH_IN_SENTENCE.search(line)
        }
        skipped = yaml.StreamStartEvent, yaml.DocumentStartEvent, yaml.DocumentEndEvent
        parsed = yaml.parse(source, yaml.CBaseLoader)
        self._events: Iterator[Any] = (each for each in parsed if not isinstance(each, skipped))
        try:
            if isinstance(first := next(self._events), yaml.StreamEndEvent):
                raise PrataError(f"{path} is empty; see docs/lessons.md for what it should hold.")
            self.root = self._value(first, ())
            if not isinstance(last := next(self._events), yaml.StreamEndEvent):
                raise self._error(last, "a second document starts here; give it a file of its own")
        except yaml.reader.ReaderError as error:
            line = source[: error.position].count(b"\n") + 1
            raise PrataError(
                f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8."
            ) from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise PrataError(
                f"{path}:{line}: this is not valid YAML ({error.problem}); indent with spaces, and "
                'put "quotes" round a text that starts with { or holds a colon.'
            ) from error

    def _value(self, event: Any, route: Route) -> Any:
        self.line_numbers.setdefault(route, _line_of(event))
        if isinstance(event, yaml.ScalarEvent):
            if not event.style and _line_of(event) in self._lines_cut_short:
                self._refuse_if_spoken(event, route)
            return _text_of(event)
        if isinstance(event, yaml.AliasEvent):
            raise self._error(event, 'a text that starts with * needs "quotes" round it')
        if len(route) >= MAX_DEPTH:
            raise self._error(
                event, f"this is nested more than {MAX_DEPTH} deep; check the indentation"
            )
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(each, (*route, n)) for n, each in enumerate(self._children())]
        mapping: dict[str, Any] = {}
        for key_event in self._children():
            if not isinstance(key_event, yaml.ScalarEvent):
                raise self._error(
                    key_event, 'a text that starts with { or [ needs "quotes" round it'
                )
            key = _text_of(key_event)
            if key in mapping:
                raise self._error(
                    key_event, f"`{key}` is given twice; remove one, or add a missing `- `"
                )
            self.line_numbers[(*route, key)] = _line_of(key_event)
            mapping[key] = self._value(next(self._events), (*route, key))
        return {key: value for key, value in mapping.items() if value != ""}

    def _refuse_if_spoken(self, event: Any, route: Route) -> None:
        if route and route[-1] in _SPOKEN_KEYS:
            raise self._error(
                event, 'a # starts a comment; put "quotes" round a text that holds one'
            )

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _error(self, event: Any, sentence: str) -> PrataError:
        return PrataError(f"{self._path}:{_line_of(event)}: {sentence}.")


def _text_of(scalar: Any) -> str:
    return one_line(unicodedata.normalize("NFC", scalar.value))


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _place(path: Path, line_numbers: dict[Route, int], route: Route) -> Place:
    """Of the thing itself, or of the nearest thing that holds it."""
    while route not in line_numbers:
        route = route[:-1]
    return Place(path, line_numbers[route])


def _explain(problem: ErrorDetails, model: type[BaseModel]) -> str:
    key = next(
        (part for part in reversed(problem["loc"]) if isinstance(part, str) and part != "[key]"),
        "the file",
    )
    match problem["type"]:
        case "missing":
            return f"`{key}` is missing or empty; add it"
        case "extra_forbidden":
            schema = model.model_json_schema()
            parts = [schema, *schema.get("$defs", {}).values()]
            known = {name for part in parts for name in part.get("properties", ())} - {key}
            guess = get_close_matches(key.lower(), known, n=1)
            return f"`{key}` is not known here; " + (
                f"write `{guess[0]}`" if guess else "remove it"
            )
        case "value_error":
            return str(problem["ctx"]["error"])
        case "string_type":
            return f'`{key}` should be a text; put "quotes" round it'
        case "model_type" | "dict_type":
            return f"`{key}` should hold `key: value` lines here; see docs/lessons.md"
        case "tuple_type":
            return f"`{key}` should be a list; start each item with `- `"
    given = f", not {problem['input'][:40]!r}" if isinstance(problem["input"], str) else ""
    return f"`{key}` {problem['msg'].partition(' ')[2]}{given}"
