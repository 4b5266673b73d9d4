"""The first page: sharing its form, starting the lesson, and trying the robot's voice."""

import re
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from edge.activities.cafe.dialogue.duration import minutes_by_topic
from edge.console.error_messages import reworded
from edge.console.learner_store import FormEdit
from edge.console.pages import State, Translate, page
from edge.console.start_form import StartForm, TypedText
from edge.console.state import ConsoleState
from edge.dialogue.policy import MAX_TYPED_LETTERS
from edge.errors import PrataError
from edge.lesson.lesson import Lesson
from edge.settings import Learner, Level, Plan, Strategy
from edge.text import one_line, plain, words_of

_SHORT_NAME_LETTERS = 3

router = APIRouter()


@router.get("/")
def first_page(request: Request, state: State, t: Translate) -> Response:
    """A broken topic file must not take the buttons of a running lesson away."""
    try:
        lesson, problem = state.lesson(), None
    except PrataError as error:
        lesson, problem = None, reworded(error, t)
    topics = lesson.topics.values() if lesson else ()
    glosses = lesson.glossary.values() if lesson else ()
    return page(
        request,
        "lesson.html",
        state=state,
        minutes=_minutes(lesson) if lesson else {},
        lesson=lesson,
        problem=problem,
        subjects={topic.sensitive for topic in topics} - {None},
        languages=sorted({code for gloss in glosses for code in gloss.model_extra or ()}),
    )


@router.put("/form")
def edit_form(edit: FormEdit, state: State) -> FormEdit:
    return state.learners.edit(edit)


@router.post("/last-pair")
def seat_last_pair(state: State) -> None:
    state.learners.seat_last_pair()


@router.delete("/last-pair")
def forget_last_pair(state: State) -> None:
    state.learners.forget_last_pair()


@router.post("/lesson")
def start(form: StartForm, state: State, t: Translate) -> None:
    if not state.takes_bookings:
        raise PrataError(
            t(
                "Prata håller bara en lektion nu. Starta med prata run --wait för att hålla fler.",
                "Prata holds just one lesson now. Start it with prata run --wait to hold more.",
            )
        )
    if form.lesson and form.lesson not in state.activities.titles:
        raise PrataError(t("Övningen finns inte. Ladda om sidan.", "No such exercise. Reload."))
    _check_codes(form, t)
    _check_head(state, t)
    booking = form.booking(state.defaults)
    if word := booking.unsayable:
        raise PrataError(
            t(
                f"Prata kan inte säga ”{word}”. Skriv det som det låter, under Uttal och bakgrund.",
                f"Prata cannot say “{word}”. Spell it by ear under Pronunciation and background.",
            )
        )
    if not booking.lesson:
        state.lesson().for_plan(booking.plan)
    if not state.learners.start(form, booking):
        raise PrataError(
            t(
                "Formuläret har just ändrats. Se över det och starta igen.",
                "The form has just changed. Look it over and start again.",
            )
        )


@router.post("/say")
def say(
    text: Annotated[TypedText, Body(min_length=1, max_length=MAX_TYPED_LETTERS)],
    state: State,
    t: Translate,
    level: Annotated[Level | None, Body()] = None,
) -> None:
    _check_head(state, t)
    state.room.say(text, replace(state.defaults, level=level or state.defaults.level))


@router.post("/say/notice")
def say_notice(level: Annotated[Level, Body(embed=True)], state: State, t: Translate) -> None:
    say(one_line(state.notice), state, t, level)
    state.learners.show_notice()


def _minutes(lesson: Lesson) -> dict[Strategy, list[dict[str, float]]]:
    """How long each topic lasts, by the robot's role and the number of learners."""
    return {
        role: [minutes_by_topic(lesson, Plan((Learner(),) * seats, role)) for seats in (1, 2)]
        for role in Strategy
    }


def _check_head(state: ConsoleState, t: Translate) -> None:
    if state.room.status.current.health.head is None:
        raise PrataError(
            t(
                "Robotens huvud svarar inte. Kontrollera ström och kablar.",
                "The robot's head does not answer. Check its power and cables.",
            )
        )


def _check_codes(form: StartForm, t: Translate) -> None:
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
