"""What a lesson's files hold. docs/lessons.md is the teacher's description of the same."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
    field_validator,
)

from edge.actions import Phrase
from edge.enums import Named
from edge.settings import Sensitive, Strategy
from edge.swedish.slots import LISTED_SLOTS, SLOT, TOPIC_SLOTS
from edge.text import plain

START = "start"
MAX_LINES_OF_A_STATE = 500
"""Each is scored against every line that leads to it."""


def _known_slots(text: str) -> str:
    if unknown := [slot for slot in SLOT.findall(text) if slot not in TOPIC_SLOTS]:
        raise ValueError(f"there is no slot {{{unknown[0]}}}; use one of {', '.join(TOPIC_SLOTS)}")
    if set(SLOT.sub("", text)) & {"{", "}"}:
        raise ValueError("a brace has no partner; write a slot as {name}")
    return text


def _no_slots(text: str) -> str:
    if set(text) & {"{", "}"}:
        raise ValueError("this text cannot hold a slot; write it out")
    return text


def _listed(value: Any) -> Any:
    """`a, b` means the same as `[a, b]`."""
    return [item.strip() for item in value.split(",")] if isinstance(value, str) else value


def _as_heard(forms: tuple[str, ...]) -> tuple[str, ...]:
    """A comma too many leaves an empty form, which silence would match."""
    return tuple(filter(None, map(plain, forms)))


def _lowered(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _current_format(version: int) -> int:
    if version != 1:
        raise ValueError(f"format {version} is from a later Prata; upgrade to read this file")
    return version


Keyword = BeforeValidator(_lowered)
Id: TypeAlias = Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=64)]
Text: TypeAlias = Annotated[str, Field(min_length=1, max_length=400), AfterValidator(_no_slots)]
Template: TypeAlias = Annotated[
    str, Field(min_length=1, max_length=400), AfterValidator(_known_slots)
]
Forms: TypeAlias = Annotated[tuple[str, ...], BeforeValidator(_listed), AfterValidator(_as_heard)]
Weight: TypeAlias = Annotated[
    float,
    Field(ge=0, le=1000),
    BeforeValidator(lambda value: value.replace(",", ".") if isinstance(value, str) else value),
]


class Audience(Named):
    ONE = "one"
    BOTH = "both"
    OTHER = "other"


class Purpose(Named):
    """What the robot needs to say in any topic."""

    GREETING = "greeting"
    FIRST_TOPIC = "first_topic"
    TURN_TO = "turn_to"
    INVITE = "invite"
    SAME_QUESTION = "same_question"
    ENCOURAGE = "encourage"
    SKIP = "skip"
    NO_SUCH_TOPIC = "no_such_topic"
    MOVE_ON = "move_on"
    WHICH_WORD = "which_word"
    UNKNOWN_WORD = "unknown_word"
    CONFIRM_GOODBYE = "confirm_goodbye"
    FAREWELL = "farewell"
    CLOSING = "closing"
    BACK_TO_TOPIC = "back_to_topic"
    BACK_TO_SKIPPED = "back_to_skipped"
    OUT_OF_QUESTIONS = "out_of_questions"


LENT_PURPOSES = Purpose.BACK_TO_TOPIC, Purpose.BACK_TO_SKIPPED, Purpose.OUT_OF_QUESTIONS
"""A lesson without phrases for one of these has the café's."""


class Static(Named):
    """The seven lines that the study's wizard always had. The values are their ids."""

    YES = "ja"
    NO = "nej"
    DONT_KNOW = "vet-inte"
    MAYBE = "kanske"
    MM = "mm"
    MHM = "mhm"
    REPEAT = "repeat"


class StrictModel(BaseModel):
    """A part of a file that a teacher writes, in which an unknown key is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Line(StrictModel):
    """Something that the robot can say, when it fits, and the state that it leads to."""

    id: Id
    text: Template
    easy: Template | None = None
    asks: Annotated[Literal["yes_no", "open"], Keyword] | None = None
    answer: Text | None = None
    strategies: Annotated[tuple[Annotated[Strategy, Keyword], ...], BeforeValidator(_listed)] = (
        tuple(Strategy)
    )
    to: Annotated[Audience, Keyword] = Audience.ONE
    assumes: Annotated[Literal["yes", "no"], Keyword] | None = None
    mentions: Forms = ()
    hears: Annotated[Literal[LISTED_SLOTS], Keyword] | None = None  # type: ignore[valid-type]
    quoting: bool = False
    prior: Weight = 2.0
    next: str = START

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(SLOT.findall(f"{self.text} {self.easy or ''}"))

    @property
    def neutral(self) -> bool:
        """It can be said whatever was or was not heard."""
        return not (self.assumes or self.mentions or self.slots - {"topic"})

    def template(self, easy: bool) -> str:
        return (self.easy if easy else None) or self.text

    def addressee(self, seat: int) -> int | None:
        """None, for everyone, unless it asks the one at `seat`."""
        return seat if self.asks and self.to is not Audience.BOTH else None

    def suits(self, strategy: Strategy, learners: int) -> bool:
        alone = self.to is Audience.ONE and "other" not in self.slots
        return strategy in self.strategies and (alone or learners > 1)


class Gloss(StrictModel):
    """Any other key is a language, with the translation into it."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Text] = Field(init=False)

    sv: Text
    forms: Forms = ()

    @property
    def translations(self) -> Mapping[str, str]:
        return self.__pydantic_extra__

    def translation(self, language: str | None) -> str:
        return self.translations.get(language or "", "")

    def phrase(self, word: str) -> Phrase:
        return Phrase(f"glossary.{word}", self.sv)

    def caption(self, word: str, language: str | None) -> str:
        return f"{word}: {translated}" if (translated := self.translation(language)) else ""


def headwords_of(glossary: Mapping[str, Gloss]) -> dict[str, str]:
    """The glossary's entry for each form of a word."""
    inflected = {form: word for word, gloss in glossary.items() for form in gloss.forms}
    return inflected | {plain(word): word for word in glossary}


def layered(glossaries: Iterable[Mapping[str, Gloss]]) -> dict[str, Gloss]:
    """A later entry takes an earlier one's place however it is capitalised, and its forms too."""
    entries: dict[str, tuple[str, Gloss]] = {}
    for glossary in glossaries:
        for word, gloss in glossary.items():
            _, old = entries.pop(plain(word), (word, gloss))
            forms = tuple(dict.fromkeys(old.forms + gloss.forms))
            entries[plain(word)] = word, gloss.model_copy(update={"forms": forms})
    return dict(entries.values())


class Fact(StrictModel):
    id: Id
    questions: tuple[Text, ...] = Field(min_length=1)
    text: Text


class StaticLine(StrictModel):
    text: Text | None = None
    prior: Weight


class SlotPhrases(StrictModel):
    """What the robot says about a slot that it may have misheard. The value ends the question."""

    confirm: Text = "Sa du"
    misheard: Text = "Förlåt, jag hörde fel."


class LessonFile(StrictModel):
    format: Annotated[int, AfterValidator(_current_format)] = 1


class Topic(LessonFile):
    """One topic's file: a graph of states, each with the lines that may be said in it."""

    id: Id
    title: Text
    sensitive: Annotated[Sensitive, Keyword] | None = None
    cues: Forms = ()
    intros: tuple[Line, ...] = Field(min_length=1)
    states: dict[str, tuple[Line, ...]]
    glossary: dict[str, Gloss] = {}

    @field_validator("states")
    @classmethod
    def _has_start(cls, states: dict[str, tuple[Line, ...]]) -> dict[str, tuple[Line, ...]]:
        if not states.get(START):
            raise ValueError(f"a topic opens in a state called `{START}`; add it, with a line")
        for name, lines in states.items():
            if len(lines) > MAX_LINES_OF_A_STATE:
                raise ValueError(f"`{name}` has more than {MAX_LINES_OF_A_STATE} lines; split it")
        return states

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return (*self.intros, *(line for state in self.states.values() for line in state))


class LessonFrame(LessonFile):
    """lesson.yaml"""

    title: Text
    static: dict[Static, StaticLine]
    phrases: dict[Purpose, tuple[Line, ...]]
    mending: SlotPhrases = SlotPhrases()

    @field_validator("static")
    @classmethod
    def _has_all_seven(cls, static: dict[Static, StaticLine]) -> dict[Static, StaticLine]:
        for name in Static:
            if name not in static or not (static[name].text or name is Static.REPEAT):
                raise ValueError(f"the static line `{name}` is missing or has no text; add it")
        return static

    @field_validator("phrases")
    @classmethod
    def _never_speechless(
        cls, phrases: dict[Purpose, tuple[Line, ...]]
    ) -> dict[Purpose, tuple[Line, ...]]:
        optional = {Purpose.TURN_TO, Purpose.FIRST_TOPIC, *set(LENT_PURPOSES) - phrases.keys()}
        for purpose in (each for each in Purpose if each not in optional):
            for strategy in Strategy:
                if not any(p.neutral and p.suits(strategy, 1) for p in phrases.get(purpose, ())):
                    raise ValueError(f"`{purpose}` has no phrase that can always be said; add one")
        return phrases


class Persona(LessonFile):
    """persona.yaml"""

    facts: tuple[Fact, ...] = ()


class Glossary(LessonFile):
    """glossary.yaml"""

    glossary: dict[str, Gloss] = {}


_BY_SLOT: dict[str, Any] = dict.fromkeys(LISTED_SLOTS, (dict[Text, Forms], {}))


class Vocabulary(create_model("BySlot", __base__=LessonFile, **_BY_SLOT)):  # type: ignore[misc]
    """slots.yaml: each value as the robot says it, and the other ways in which it may be heard."""

    keeps_bare_keys: ClassVar[bool] = True
    """A value may have no other ways."""

    def of(self, slot: str | None) -> Mapping[str, tuple[str, ...]]:
        """The values of a slot. One that is not listed has none."""
        return getattr(self, slot) if slot in LISTED_SLOTS else {}
