"""Reading one YAML file into a model, with the line number of everything in it.

Every scalar is read as text, so a bare `no` or `12:30` is what the teacher typed.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from edge.lesson.mistakes import FileError, Mistake, Place
from edge.text import one_line

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 8

_REMEMBERED_FILES = 1100
"""More than the largest lesson has, or reading it through would find none of them."""
_SPOKEN_KEYS = "text", "easy", "answer", "sv", "title"
_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_HASH_IN_SENTENCE = re.compile(r"[^.!?\s] #\S")
_COLON = re.compile(r"\s*:")
_KEY = re.compile(r"[\w-]+")

Content = TypeVar("Content", bound=BaseModel)
Route: TypeAlias = tuple[str | int, ...]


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
        sentence = f"the file is larger than {MAX_FILE_BYTES >> 20} MB; split it"
        raise FileError.at(Place(path), Mistake.TOO_LARGE, sentence)
    return _parsed(path, source, model)


@lru_cache(_REMEMBERED_FILES)
def _parsed(path: Path, source: bytes, model: type[BaseModel]) -> Document[Any]:
    """Remembered, since the console reads a lesson anew at every start and every edit."""
    # Text that is pasted from a web page is often fenced, or indented with no-break spaces.
    text = _FENCE.sub("", _decoded(path, source)).replace("\u00a0", " ")
    tree = _Tree(path, text, getattr(model, "keeps_bare_keys", False))
    try:
        return Document(model.model_validate(tree.root), path, tree.line_numbers)
    except ValidationError as error:
        # A misspelt key also makes the right one missing, and the spelling is the cause.
        problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise _refusal(_place(path, tree.line_numbers, problem["loc"]), problem, model) from error


def _decoded(path: Path, source: bytes) -> str:
    is_wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return source.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_text(path, source[: error.start]) from error


def _not_text(path: Path, before: bytes) -> FileError:
    sentence = "this is not UTF-8 text; save the file as UTF-8"
    return FileError.at(Place(path, before.count(b"\n") + 1), Mistake.NOT_TEXT, sentence)


class _Tree:
    """Built from the parser's events, so that depth and aliases are refused before they cost."""

    def __init__(self, path: Path, text: str, keeps_bare_keys: bool) -> None:
        self._path, self._keeps_bare_keys = path, keeps_bare_keys
        self.line_numbers: dict[Route, int] = {}
        self._lines = _LINE_BREAK.split(text)
        self._lines_cut_short = {
            number for number, line in enumerate(self._lines, 1) if _HASH_IN_SENTENCE.search(line)
        }
        skipped = yaml.StreamStartEvent, yaml.DocumentStartEvent, yaml.DocumentEndEvent
        parsed = yaml.parse(text.encode(), yaml.CBaseLoader)
        self._events: Iterator[Any] = (each for each in parsed if not isinstance(each, skipped))
        try:
            if isinstance(first := next(self._events), yaml.StreamEndEvent):
                sentence = "the file is empty; see docs/lessons.md for what it should hold"
                raise FileError.at(Place(path), Mistake.EMPTY, sentence)
            self.root = self._value(first, ())
            if not isinstance(last := next(self._events), yaml.StreamEndEvent):
                sentence = "a second document starts here; give it a file of its own"
                raise self._error(last, Mistake.NOT_YAML, sentence)
        except yaml.reader.ReaderError as error:
            raise _not_text(path, text.encode()[: error.position]) from error
        except yaml.MarkedYAMLError as error:
            raise FileError.at(
                Place(path, error.problem_mark.line + 1 if error.problem_mark else 1),
                Mistake.NOT_YAML,
                f"this is not valid YAML ({error.problem}); indent with spaces, and "
                'put "quotes" round a text that starts with { or holds a colon',
            ) from error

    def _value(self, event: Any, route: Route) -> Any:
        self.line_numbers.setdefault(route, _line_of(event))
        if isinstance(event, yaml.ScalarEvent):
            if route and route[-1] in _SPOKEN_KEYS:
                self._check_is_whole(event)
            return _text_of(event)
        if isinstance(event, yaml.AliasEvent):
            raise self._unquoted(event, "starts with *")
        if len(route) >= MAX_DEPTH:
            sentence = f"this is nested more than {MAX_DEPTH} deep; check the indentation"
            raise self._error(event, Mistake.NOT_YAML, sentence)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(each, (*route, n)) for n, each in enumerate(self._children())]
        return self._mapping(route, in_braces=event.flow_style)

    def _mapping(self, route: Route, in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        after_bare_text = False
        for key_event in self._children():
            if not isinstance(key_event, yaml.ScalarEvent):
                raise self._unquoted(key_event, "starts with { or [")
            key, value_event = _text_of(key_event), next(self._events)
            is_rest_of_text = after_bare_text and not _KEY.fullmatch(key)
            if in_braces and mapping and (is_rest_of_text or self._is_bare(key_event, value_event)):
                sentence = f'a comma cuts off "{key[:40]}"; put "quotes" round the whole text'
                raise self._error(key_event, Mistake.NEEDS_QUOTES, sentence)
            if key in mapping:
                sentence = f"`{key}` is given twice; remove one, or add a missing `- `"
                raise self._error(key_event, Mistake.GIVEN_TWICE, sentence, key)
            self.line_numbers[(*route, key)] = _line_of(key_event)
            mapping[key] = self._value(value_event, (*route, key))
            after_bare_text = key in _SPOKEN_KEYS and not getattr(value_event, "style", True)
        if route and self._keeps_bare_keys:
            return mapping
        return {key: value for key, value in mapping.items() if value != ""}

    def _is_bare(self, key: Any, value: Any) -> bool:
        """The parser gives `{a}` the same empty value as `{a: }`."""
        if getattr(value, "value", None) != "":
            return False
        return not _COLON.match(self._lines[key.end_mark.line], key.end_mark.column)

    def _check_is_whole(self, text: Any) -> None:
        if not text.style and _line_of(text) in self._lines_cut_short:
            raise self._unquoted(text, "holds a #")
        if text.anchor or (text.tag or "").startswith("!"):
            raise self._unquoted(text, "starts with & or !")

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _unquoted(self, event: Any, that: str) -> FileError:
        sentence = f'a text that {that} needs "quotes" round it'
        return self._error(event, Mistake.NEEDS_QUOTES, sentence)

    def _error(self, event: Any, mistake: Mistake, sentence: str, key: str = "") -> FileError:
        return FileError.at(Place(self._path, _line_of(event)), mistake, sentence, key)


def _text_of(scalar: Any) -> str:
    return one_line(unicodedata.normalize("NFC", scalar.value))


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _place(path: Path, line_numbers: dict[Route, int], route: Route) -> Place:
    """Of the thing itself, or of the nearest thing that holds it."""
    while route not in line_numbers:
        route = route[:-1]
    return Place(path, line_numbers[route])


def _refusal(place: Place, problem: ErrorDetails, model: type[BaseModel]) -> FileError:
    keys = [part for part in problem["loc"] if isinstance(part, str) and part != "[key]"]
    sentence = _explain(problem, keys[-1] if keys else "the file", model)
    mistake = {"missing": Mistake.MISSING, "extra_forbidden": Mistake.UNKNOWN_KEY}.get(
        problem["type"], Mistake.LATER_FORMAT if keys == ["format"] else Mistake.WRONG_VALUE
    )
    match keys:
        case []:
            return FileError.at(place, Mistake.NOT_YAML, sentence)
        case ["glossary", word, key, *_]:
            return FileError.at(place, mistake, f"under `{word}`, {sentence}", f"{word}: {key}")
    return FileError.at(place, mistake, sentence, keys[-1])


def _explain(problem: ErrorDetails, key: str, model: type[BaseModel]) -> str:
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
