"""The first page: sharing its form, starting the lesson, and trying the robot's voice."""

import re
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from edge.activities.cafe.dialogue.duration import minutes_by_topic
from edge.console.error_messages import reworded
from edge.console.pages import RequestError, State, Translate, page
from edge.console.start_form import FormEdit, StartForm, TypedText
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
def start(form: StartForm, state: State) -> None:
    if not state.starts_lessons:
        raise RequestError(
            "Prata håller bara en lektion nu. Starta med prata run --wait för att hålla fler.",
            "Prata holds just one lesson now. Start it with prata run --wait to hold more.",
        )
    if form.lesson and form.lesson not in state.activities.titles:
        raise RequestError("Övningen finns inte. Ladda om sidan.", "No such exercise. Reload.")
    _check_codes(form)
    _check_head(state)
    request = form.request(state.defaults)
    if word := request.unsayable:
        raise RequestError(
            f"Prata kan inte säga ”{word}”. Skriv det som det låter, under Uttal och bakgrund.",
            f"Prata cannot say “{word}”. Spell it by ear under Pronunciation and background.",
        )
    if not request.lesson:
        state.lesson().for_plan(request.plan)
    if not state.learners.start(form, request):
        raise RequestError(
            "Formuläret har just ändrats. Se över det och starta igen.",
            "The form has just changed. Look it over and start again.",
        )


@router.post("/say")
def say(
    text: Annotated[TypedText, Body(min_length=1, max_length=MAX_TYPED_LETTERS)],
    state: State,
    level: Annotated[Level | None, Body()] = None,
) -> None:
    _check_head(state)
    state.robot.say(text, replace(state.defaults, level=level or state.defaults.level))


@router.post("/say/notice")
def say_notice(level: Annotated[Level, Body(embed=True)], state: State) -> None:
    say(one_line(state.notice), state, level)
    state.learners.show_notice()


def _minutes(lesson: Lesson) -> dict[Strategy, list[dict[str, float]]]:
    """How long each topic lasts, by the robot's role and the number of learners."""
    return {
        role: [minutes_by_topic(lesson, Plan((Learner(),) * seats, role)) for seats in (1, 2)]
        for role in Strategy
    }


def _check_head(state: ConsoleState) -> None:
    if state.status.health.head is None:
        raise RequestError(
            "Robotens huvud svarar inte. Kontrollera ström och kablar.",
            "The robot's head does not answer. Check its power and cables.",
        )


def _check_codes(form: StartForm) -> None:
    codes = [each.code.casefold() for each in form.learners if each.code]
    names = " ".join(f"{each.name} {each.said_as}" for each in form.learners)
    if any(each.consent and not each.code for each in form.learners):
        raise RequestError(
            "Samtycke kräver en kod, så att det går att ångra. Skriv eller skapa en.",
            "Consent needs a code, so that it can be withdrawn. Type or make one.",
        )
    if len(set(codes)) < len(codes):
        raise RequestError(
            "Deltagarna har samma kod. Ge dem var sin.",
            "The learners have the same code. Give them one each.",
        )
    if any(_holds_name(code, names) for code in [*codes, form.wizard]):
        raise RequestError(
            "Koden sparas, så den får inte vara ett namn. Skapa en annan.",
            "The code is stored, so it must not be a name. Make another.",
        )


def _holds_name(code: str, names: str) -> bool:
    """A short name must stand by itself, since a random code may hold its letters."""
    parts = re.split(r"[\d ]+", plain(code))
    return any(
        name in "".join(parts) if len(name) > _SHORT_NAME_LETTERS else name in parts
        for name in words_of(names)
        if len(name) > 1
    )
