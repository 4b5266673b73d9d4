"""Wizard logs from other systems: a dialogue on each line, beside a file of the utterances."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from edge.decisions import HISTORY_LINES, Option, OptionRole, Situation
from edge.errors import PrataError
from edge.selection.repertoire import Repertoire
from edge.selection.selectors import WizardChoice
from edge.transcript import Transcript

UTTERANCES = "utterances.json"
MAX_LOG_BYTES = 32_000_000
MAX_BYTES = 16_000_000
"""The limit for one dialogue, and for the file of utterances."""
MAX_TURNS, MAX_OPTIONS, MAX_GROUPS = 200_000, 2000, 500
MAX_LETTERS = 2000
"""The limit for an id and for a line's text, which is processed again on each later turn."""

_FREE_TEXT = "free_text"
_EARLIER_TURNS = 3


class _Logged(BaseModel, coerce_numbers_to_str=True):
    """Unknown fields are ignored."""


Short = Annotated[str, Field(max_length=MAX_LETTERS), AfterValidator(partial(normalize, "NFC"))]
"""Composed, so that "café" is the same in the log and in the utterances, whoever saved each."""
Offer = Annotated[list[Short], Field(min_length=1, max_length=MAX_OPTIONS)]
Parsed = TypeVar("Parsed", bound=_Logged)


class LoggedTurn(_Logged):
    choice: Short
    user_text: str | None = None
    confidence: Annotated[float, Field(ge=0, le=1)] = 1.0
    options: Offer | None = None


class LoggedDialogue(_Logged):
    id: Short
    group: Short
    turns: Annotated[list[LoggedTurn], Field(max_length=MAX_TURNS)]
    user: Short | None = None
    simulated: bool = False


class LoggedUtterance(_Logged):
    text: Short | None = None
    static: bool = False
    text_by_group: dict[Short, Short] = {}


class UtteranceFile(_Logged):
    utterances: dict[Short, LoggedUtterance]
    groups: Annotated[dict[Short, Offer], Field(max_length=MAX_GROUPS)]


class WizardCorpus:
    """Another system's lines, by which its logs are read as training examples."""

    def __init__(self, utterances: Path) -> None:
        if not utterances.is_file():
            raise PrataError(f"{utterances} is missing; name the log's lines with --utterances.")
        self._path = utterances
        with utterances.open("rb") as file:
            text = _decode(file.read(MAX_BYTES + 1), str(utterances))
        listed = _parse(UtteranceFile, text, str(utterances))
        lines = listed.utterances
        self._options = {
            name: Option(name, OptionRole.STATIC if line.static else OptionRole.TOPIC)
            for name, line in lines.items()
        }
        self._offers = {
            group: self._offer(names, f"{utterances}, group {group}")
            for group, names in listed.groups.items()
        }
        static_ids = {name for name, line in lines.items() if line.static}
        texts = {name: line.text or "" for name, line in lines.items()}
        reworded: dict[str, dict[str, str]] = {group: {} for group in listed.groups}
        for name, line in lines.items():
            for group in line.text_by_group.keys() & reworded.keys():
                reworded[group][name] = line.text_by_group[group]
        self.texts = {
            *texts.values(),
            *(text for own in reworded.values() for text in own.values()),
        }
        self.repertoires: Mapping[str, Repertoire] = {
            group: Repertoire(group, ChainMap(own, texts), static_ids)
            for group, own in reworded.items()
        }

    def read(self, path: Path, hear: Callable[[str], str] = str) -> list[WizardChoice]:
        """`hear` stands for a recogniser between the user's words and the robot."""
        return [
            example
            for place, dialogue in list(_dialogues(path))  # so that a refusal comes before the work
            for example in self._examples(dialogue, place, hear)
        ]

    def _offer(self, names: Iterable[str], place: str) -> tuple[Option, ...]:
        try:
            return tuple(self._options[name] for name in dict.fromkeys(names))
        except KeyError as error:
            raise PrataError(
                f"{place}: there is no utterance {str(error)[:80]}; add it to {self._path}."
            ) from error

    def _examples(
        self, dialogue: LoggedDialogue, place: str, hear: Callable[[str], str]
    ) -> Iterator[WizardChoice]:
        if (group := dialogue.group) not in self._offers:
            raise PrataError(f"{place}: there is no group {group[:80]!r}; add it to {self._path}.")
        user = dialogue.user or dialogue.id
        said: tuple[str, ...] = ()
        earlier: tuple[Transcript, ...] = ()
        for number, turn in enumerate(dialogue.turns, 1):
            options = self._offer(turn.options, place) if turn.options else self._offers[group]
            transcript = Transcript.typed(hear(turn.user_text or ""), turn.confidence)
            if (choice := self._options.get(turn.choice)) in options:
                situation = Situation(said, options, transcript=transcript, earlier=earlier)
                chosen = options.index(choice)
                yield WizardChoice(
                    dialogue.id, number, user, (user,), group, situation, chosen, dialogue.simulated
                )
            elif turn.choice != _FREE_TEXT:
                raise PrataError(
                    f"{place}: turn {number} chooses {turn.choice[:80]!r}, which is not on offer; "
                    f'add it to the options or the group, or write "{_FREE_TEXT}".'
                )
            said = (*said, turn.choice)[-HISTORY_LINES:]
            earlier = (*earlier, transcript)[-_EARLIER_TURNS:]


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_BYTES + 1), b""), 1):
            if text := _decode(line, f"{path}, line {number}").strip():
                yield number, text


def _dialogues(path: Path) -> Iterator[tuple[str, LoggedDialogue]]:
    if path.stat().st_size > MAX_LOG_BYTES:
        raise PrataError(f"{path} is over {MAX_LOG_BYTES // 10**6} MB; give a part of it.")
    first_lines: dict[str, int] = {}
    turns = 0
    for number, line in numbered_lines(path):
        place = f"{path}, line {number}"
        dialogue = _parse(LoggedDialogue, line, place)
        if (first := first_lines.setdefault(dialogue.id, number)) != number:
            raise PrataError(f"{place}: line {first} has the same id; change or remove one.")
        if (turns := turns + len(dialogue.turns)) > MAX_TURNS:
            raise PrataError(f"{path} has over {MAX_TURNS:,} turns; give a part of it.")
        yield place, dialogue


def _decode(content: bytes, place: str) -> str:
    if len(content) > MAX_BYTES:
        raise PrataError(f"{place} is over {MAX_BYTES // 10**6} MB; split it up.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise PrataError(f"{place} is not UTF-8; save the file as that.") from error


def _parse(kind: type[Parsed], text: str, place: str) -> Parsed:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        route = " ".join(str(step + 1) if isinstance(step, int) else step for step in fault["loc"])
        cause = fault["msg"].replace("at line 1 column", "at column")
        raise PrataError(
            f"{place}: {f'{route[:80]}: ' if route else ''}{cause}; "
            "docs/selection.md shows the format."
        ) from error
