"""The first page: its form as a plan, starting the lesson, and trying the robot's voice."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel, Field

from edge.console.desk import Desk
from edge.console.faults import reworded
from edge.console.pages import AtDesk, Translate, Typed, page
from edge.dialogue.notice import notice
from edge.dialogue.part import MAX_TYPED_LETTERS
from edge.errors import PrataError
from edge.events import Mode, Strategy
from edge.runtime.classroom import Booking
from edge.settings import MAX_LEARNER_LETTERS, MAX_SEATS, Consent, Learner, Level, Plan, Sensitive
from edge.text import plain, words_of

Short = Annotated[Typed, Field(max_length=MAX_LEARNER_LETTERS)]
_SLOTS = {"name", "country", "language", "interest"}
_SHORT_NAME_LETTERS = 3

router = APIRouter()


class Seated(BaseModel):
    name: Short = ""
    country: Short = ""
    language: Short = ""
    interest: Short = ""
    said_as: Short = ""
    code: Short = ""
    consent: list[Literal["transcripts", "audio", "training"]] = []

    def learner(self) -> Learner:
        slots = {slot: value for slot, value in self.model_dump(include=_SLOTS).items() if value}
        consent = Consent(**dict.fromkeys(self.consent, True))
        return Learner(slots, self.code or None, self.said_as or None, consent)


class Form(BaseModel):
    learners: list[Seated] = Field(min_length=1, max_length=MAX_SEATS)
    level: Level
    strategy: Strategy
    mode: Mode
    minutes: float = Field(ge=0.1, le=24 * 60)
    topics: list[str] = []
    allowed: list[Sensitive] = []
    captions: Short = ""
    patience: float | None = Field(None, ge=0.5, le=5)
    lesson: str = ""
    wizard: Short = ""

    def booking(self, defaults: Plan) -> Booking:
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
        return Booking(plan, self.lesson or None, self.wizard or None)


@router.get("/")
def first_page(request: Request, desk: AtDesk, t: Translate) -> Response:
    """A broken topic file must not take the buttons of a running lesson away."""
    try:
        lesson, problem = desk.lesson(), None
    except PrataError as error:
        lesson, problem = None, reworded(error, t)
    glosses = lesson.glossary.values() if lesson else ()
    return page(
        request,
        "lesson.html",
        desk=desk,
        form=_form_of(desk.defaults) | {"lesson": desk.default_lesson},
        lesson=lesson,
        problem=problem,
        languages=sorted({code for gloss in glosses for code in gloss.model_extra or ()}),
    )


@router.post("/lesson")
def start(form: Form, desk: AtDesk, t: Translate) -> None:
    if not desk.takes_bookings:
        raise PrataError(
            t(
                "Prata håller bara en lektion nu. Starta med prata run --wait för att hålla fler.",
                "Prata holds just one lesson now. Start it with prata run --wait to hold more.",
            )
        )
    if form.lesson and form.lesson not in desk.other_lessons:
        raise PrataError(t("Övningen finns inte. Ladda om sidan.", "No such exercise. Reload."))
    _check_codes(form, t)
    _check_head(desk, t)
    booking = form.booking(desk.defaults)
    if not booking.lesson:
        desk.lesson().for_plan(booking.plan)
    desk.room.start(booking)


@router.post("/say")
def say(
    text: Annotated[Typed, Body(min_length=1, max_length=MAX_TYPED_LETTERS)],
    desk: AtDesk,
    t: Translate,
    level: Annotated[Level | None, Body()] = None,
) -> None:
    _check_head(desk, t)
    desk.room.audition(text, replace(desk.defaults, level=level or desk.defaults.level))


@router.post("/say/notice")
def say_notice(level: Annotated[Level, Body(embed=True)], desk: AtDesk, t: Translate) -> None:
    say(" ".join(phrase.text for phrase in notice(desk.defaults.keep_days)), desk, t, level)


def _check_head(desk: Desk, t: Translate) -> None:
    if desk.room.board.view.health.head is None:
        raise PrataError(
            t(
                "Robotens huvud svarar inte. Kontrollera ström och kablar.",
                "The robot's head does not answer. Check its power and cables.",
            )
        )


def _check_codes(form: Form, t: Translate) -> None:
    learners = form.learners
    codes = [each.code.casefold() for each in learners if each.code]
    names = " ".join(f"{each.name} {each.said_as}" for each in learners)
    if any(each.consent and not each.code for each in learners):
        swedish = "Samtycke kräver en kod, så att det går att ångra. Skriv eller skapa en."
        english = "Consent needs a code, so that it can be withdrawn. Type or make one."
    elif len(set(codes)) < len(codes):
        swedish = "Deltagarna har samma kod. Ge dem var sin."
        english = "The learners have the same code. Give them one each."
    elif any(_gives_away(code, names) for code in [*codes, form.wizard]):
        swedish = "Koden sparas, så den får inte vara ett namn. Skapa en annan."
        english = "The code is stored, so it must not be a name. Make another."
    else:
        return
    raise PrataError(t(swedish, english))


def _gives_away(code: str, names: str) -> bool:
    """A short name must stand by itself, since a random code may hold its letters."""
    parts = re.split(r"[\d ]+", plain(code))
    return any(
        name in "".join(parts) if len(name) > _SHORT_NAME_LETTERS else name in parts
        for name in words_of(names)
        if len(name) > 1
    )


def _form_of(plan: Plan) -> dict[str, object]:
    learners = [
        {
            **learner.slots,
            "said_as": learner.said_as,
            "code": learner.code,
            "consent": learner.consent.given,
        }
        for learner in plan.learners
    ]
    return {
        "learners": learners,
        "level": plan.level,
        "strategy": plan.strategy,
        "mode": plan.mode,
        "minutes": round(plan.duration_s / 60, 2),
        "topics": plan.topic_ids,
        "allowed": sorted(plan.allowed),
        "captions": plan.caption_language,
        "patience": plan.patience,
    }
