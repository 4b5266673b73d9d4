"""The form that starts a lesson, as it is filled in and as it is sent."""

import unicodedata
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, create_model

from edge.events import Mode
from edge.runtime.robot import LessonRequest
from edge.settings import (
    MAX_LEARNER_LETTERS,
    MAX_SEATS,
    Consent,
    Learner,
    Level,
    Plan,
    Sensitive,
    Strategy,
)
from edge.swedish.slots import LEARNER_SLOTS
from edge.text import one_line

TypedText = Annotated[
    str, AfterValidator(lambda text: one_line(unicodedata.normalize("NFC", text)))
]
ShortText = Annotated[TypedText, Field(max_length=MAX_LEARNER_LETTERS)]

_PAIR_FIELDS = {"learners", "allowed", "captions", "patience"}
"""The fields that suit one pair, and so never pass to the next. The rest suit the class."""


_BY_SLOT: dict[str, Any] = dict.fromkeys(LEARNER_SLOTS, (ShortText, ""))


class LearnerFields(create_model("BySlot", **_BY_SLOT)):  # type: ignore[misc]
    """One learner's part of the form, with a field for each slot."""

    said_as: ShortText = ""
    code: ShortText = ""
    consent: list[Literal["transcripts", "audio", "training"]] = Field(default=[])

    @classmethod
    def of(cls, learner: Learner) -> "LearnerFields":
        told = {"said_as": learner.said_as or "", "code": learner.code or ""}
        return cls(**learner.slots, **told, consent=learner.consent.given)

    def learner(self) -> Learner:
        slots = {slot: value for slot in LEARNER_SLOTS if (value := getattr(self, slot))}
        consent = Consent(**dict.fromkeys(self.consent, True))
        return Learner(slots, self.code or None, self.said_as or None, consent)


class FormDraft(BaseModel):
    """The form while it is being filled in, so its numbers may be missing or out of range."""

    learners: list[LearnerFields] = Field(min_length=1, max_length=MAX_SEATS)
    level: Level
    strategy: Strategy
    mode: Mode
    minutes: float | None = Field(allow_inf_nan=False)
    topics: list[str] = []
    allowed: list[Sensitive] = []
    captions: ShortText = ""
    patience: float | None = Field(None, allow_inf_nan=False)
    lesson: str = ""
    wizard: ShortText = ""

    @classmethod
    def of(cls, plan: Plan, lesson: str = "") -> "FormDraft":
        return cls(
            learners=[LearnerFields.of(learner) for learner in plan.learners],
            level=plan.level,
            strategy=plan.strategy,
            mode=plan.mode,
            minutes=round(plan.duration_s / 60, 2),
            topics=list(plan.topic_ids),
            allowed=sorted(plan.allowed),
            captions=plan.caption_language or "",
            patience=plan.patience,
            lesson=lesson,
        )

    def with_pair_of(self, other: "FormDraft", topics: list[str]) -> "FormDraft":
        theirs = {name: getattr(other, name) for name in _PAIR_FIELDS}
        return self.model_copy(update=theirs | {"topics": topics})


class FormVersion(BaseModel):
    """Of the one form that all the teacher's pages share."""

    run: str
    """Changes at each restart of the robot."""
    revision: int


class FormEdit(BaseModel):
    """The form as a page has left it."""

    version: FormVersion
    values: FormDraft
    page: str = Field(default="", max_length=40)
    """Who made it. Empty for the robot's own changes."""
    number: int = 0
    """Among that page's edits, which may arrive in any order."""


class StartForm(FormDraft):
    """The form as it is sent to start a lesson."""

    minutes: float = Field(ge=0.1, le=24 * 60)
    patience: float | None = Field(None, ge=0.5, le=5)
    version: FormVersion | None = None
    """The version that the page shows, if a page sends it."""

    def request(self, defaults: Plan) -> LessonRequest:
        plan = replace(
            defaults,
            learners=tuple(seated.learner() for seated in self.learners),
            strategy=self.strategy,
            level=self.level,
            duration_s=self.minutes * 60,
            topic_ids=() if self.lesson else tuple(self.topics),
            allowed=frozenset(self.allowed),
            caption_language=self.captions or None,
            mode=self.mode,
            patience=self.patience,
        )
        return LessonRequest(plan, self.lesson, self.wizard or None)
