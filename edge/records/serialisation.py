"""The JSON of each entry, in the database and in exports. docs/records.md states the format.

Of a class that has a schema here, only the named fields are stored, so it can change while the
format stays. A field has its live name, and its stored one as an alias where they differ.
`Transcript`, `Word`, `Option`, `LineText` and `Meaning` are stored as they are. A field that joins
the format needs a default, for the records that lack it, and a rule in consent.py.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from edge.actions import Phrase, RobotTurn, StopSpeaking, TurnKind
from edge.decisions import NEXT_LINE, Decider, Decision, Option, Situation
from edge.events import Button, ButtonPressed, LearnerTurn, Mode, ModeSet, RobotFinished
from edge.nlu_result import (
    ActSubtype,
    Addressee,
    DialogueAct,
    Entities,
    NluResult,
    Polarity,
    RepairSignal,
)
from edge.records.record import Entry, Excerpt, LineText, Meaning
from edge.transcript import Transcript


class _Schema(BaseModel):
    """How the class `live` is stored. It is filled from JSON, or from an object's attributes."""

    # By default NaN is written as null, which could not be read back.
    model_config = ConfigDict(
        from_attributes=True, populate_by_name=True, ser_json_inf_nan="constants", defer_build=True
    )
    live: ClassVar[type]

    def restored(self) -> Any:
        return self.live(**vars(self))

    def _restored_with(self, **parts: Any) -> Any:
        return self.live(**vars(self) | parts)


_SUBTYPE_FLAGS = {
    "asks_yes_or_no": ActSubtype.YES_NO_QUESTION,
    "says_farewell": ActSubtype.FAREWELL,
    "asks_for_topic": ActSubtype.TOPIC_WISH,
    "asks_for_time": ActSubtype.WAIT,
    "asks_for_speed": ActSubtype.FASTER,
    "by_teacher": ActSubtype.BY_TEACHER,
}
_ADDRESSEE_FLAGS = {"to_partner": Addressee.PARTNER, "to_robot": Addressee.ROBOT}


class _Nlu(_Schema):
    """An `NluResult` is stored flat."""

    act: DialogueAct = DialogueAct.STATEMENT
    act_probability: float = 1.0
    polarity: Polarity | None = None
    affirmed: tuple[str, ...] = ()
    slots: Mapping[str, str] = {}
    topic_ids: tuple[str, ...] = ()
    answer_id: str | None = None
    headword: str | None = None
    asks_yes_or_no: bool = False
    says_farewell: bool = False
    asks_for_topic: bool = False
    asks_for_time: bool = False
    asks_for_speed: bool = False
    by_teacher: bool = False
    to_partner: bool = False
    to_robot: bool = False
    objects: bool = False
    corrects: bool = False
    rises: bool = False
    fits: Mapping[str, float] = {}

    @model_validator(mode="before")
    @classmethod
    def _flattened(cls, nlu: object) -> object:
        if not isinstance(nlu, NluResult):
            return nlu
        return {
            **vars(nlu),
            **vars(nlu.entities),
            **vars(nlu.repair),
            **{flag: nlu.subtype is each for flag, each in _SUBTYPE_FLAGS.items()},
            **{flag: each in nlu.addressee for flag, each in _ADDRESSEE_FLAGS.items()},
            "fits": nlu.line_scores,
        }

    def restored(self) -> NluResult:
        return NluResult(
            self.act,
            self.act_probability,
            next((each for flag, each in _SUBTYPE_FLAGS.items() if getattr(self, flag)), None),
            self.polarity,
            self.rises,
            Entities(self.affirmed, self.slots, self.topic_ids, self.answer_id, self.headword),
            Addressee(
                sum(to.value for flag, to in _ADDRESSEE_FLAGS.items() if getattr(self, flag))
            ),
            RepairSignal(self.objects, self.corrects),
            self.fits,
        )


class _LearnerTurn(_Schema):
    live = LearnerTurn
    at_s: float
    seat: int
    start_s: float
    end_s: float
    transcript: Transcript = Transcript()
    nlu: _Nlu = Field(default_factory=_Nlu, alias="reading")
    resumed: bool = False
    prosody: Mapping[str, float] = {}
    seat_in_doubt: bool = False

    def restored(self) -> Any:
        return self._restored_with(nlu=self.nlu.restored())


class _Phrase(_Schema):
    live = Phrase
    id: str
    text: str
    personal: bool = False
    template: str = ""


class _RobotTurn(_Schema):
    live = RobotTurn
    at_s: float
    kind: TurnKind
    phrases: tuple[_Phrase, ...]
    addressee: int | None
    slow: bool = False
    translation: str = ""
    prompted_by_silence: bool = False
    very_slow: bool = False

    def restored(self) -> Any:
        return self._restored_with(phrases=tuple(p.restored() for p in self.phrases))


class _RobotFinished(_Schema):
    live = RobotFinished
    at_s: float
    unheard: bool = False


class _StopSpeaking(_Schema):
    live = StopSpeaking
    at_s: float


class _Situation(_Schema):
    live = Situation
    said_ids: Sequence[str]
    options: Sequence[Option]
    turns_on_offer: int = 1
    repeats: int = 0
    transcript: Transcript = Transcript()
    nlu: _Nlu = Field(default_factory=_Nlu, alias="reading")
    earlier: Sequence[Transcript] = ()

    def restored(self) -> Any:
        return self._restored_with(nlu=self.nlu.restored())


class _Decision(_Schema):
    live = Decision
    situation: _Situation
    scores: tuple[float, ...]
    chosen_id: str
    by: Decider = Decider.ROBOT
    seat: int | None = None
    point: str = NEXT_LINE
    features: Mapping[str, float] = {}
    proposed_id: str | None = None
    at_s: float = 0.0
    waited_s: float | None = None
    seat_in_doubt: bool = False

    def restored(self) -> Any:
        return self._restored_with(situation=self.situation.restored())


class _ButtonPressed(_Schema):
    live = ButtonPressed
    at_s: float
    order: Button
    by_learner: bool = False


class _ModeSet(_Schema):
    live = ModeSet
    at_s: float
    mode: Mode


class _Excerpt(_Schema):
    live = Excerpt
    at_s: float
    lines: Mapping[str, LineText] = {}
    words: Mapping[str, Meaning] = {}


SCHEMAS: Mapping[str, type[_Schema]] = {
    "learner_turn": _LearnerTurn,
    "robot_turn": _RobotTurn,
    "robot_finished": _RobotFinished,
    "robot_stop": _StopSpeaking,
    "decision": _Decision,
    "order": _ButtonPressed,
    "mode": _ModeSet,
    "excerpt": _Excerpt,
}
"""By the entry's stored type."""
TYPE_NAMES = {schema.live: name for name, schema in SCHEMAS.items()}


def entry_json(entry: Entry) -> str:
    return SCHEMAS[TYPE_NAMES[type(entry)]].model_validate(entry).model_dump_json(by_alias=True)


def parse_entry(type_name: str, body: str) -> Entry:
    """Raises KeyError for an unknown type, and pydantic's ValidationError for a bad body."""
    entry: Entry = SCHEMAS[type_name].model_validate_json(body).restored()
    return entry
