"""Bringing a robot up: its lessons, and its models side by side."""

import gc
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from onnxruntime import InferenceSession

from edge.activities.cafe.activity import CafeActivity
from edge.activities.cafe.dialogue.duration import shortfall
from edge.activities.library.activity import AnyActivity
from edge.activities.library.roleplay import (
    LIBRARY,
    LIBRARY_TITLE,
    RolePlay,
    load_role_play,
    role_play_folder,
)
from edge.asr.engines import open_recogniser
from edge.asr.recogniser import Recogniser, warm_up
from edge.audio.sources import AudioSource
from edge.cli import opening
from edge.console.desk import Desk
from edge.errors import PrataError
from edge.lesson.lesson import Lesson
from edge.model_store.installed import ModelStore
from edge.runtime import memory
from edge.runtime.classroom import Booking, Classroom, Equipment
from edge.selection.method import Method
from edge.settings import Engine, Plan, Scoring
from edge.tts.engines import open_synthesiser
from edge.tts.voice import Synthesiser
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from firmware_bridge.link import Link

log = logging.getLogger(__name__)

Here = TypeVar("Here")
Aside = TypeVar("Aside")


def side_by_side(here: Callable[[], Here], aside: Callable[[], Aside]) -> tuple[Here, Aside]:
    """`aside` gets a thread, so it should mostly wait or run native code. `here` fails first."""
    with ThreadPoolExecutor(1, "startup") as thread:
        other = thread.submit(aside)
        return here(), other.result()


class Speech(NamedTuple):
    """The models that hear and speak."""

    recogniser_name: str
    recogniser: Recogniser
    silero: InferenceSession
    synthesiser: Synthesiser

    def equipment(self, source: AudioSource, link: Link) -> Equipment:
        versions = {"recogniser": self.recogniser_name}
        return Equipment(source, self.recogniser, link, versions, self.silero, self.synthesiser)


def open_models(
    open_mind: Callable[[], Here], engine: Engine | None, model: str | None
) -> tuple[Here, Speech]:
    kind, folder, name = opening.find_recogniser(engine, model)

    def open_speech() -> Speech:
        warm_up(recogniser := open_recogniser(kind, folder, Workspace.from_environment().provider))
        return Speech(
            name,
            recogniser,
            open_silero(ModelStore(Workspace.from_environment())),
            open_synthesiser(ModelStore(Workspace.from_environment())),
        )

    memory.share_one_heap()
    opened = side_by_side(open_mind, open_speech)
    gc.freeze()  # what is loaded by now stays, and looking through it would hold up a turn
    return opened


class ActivityRegistry:
    """The café and the library. The lesson that was `given` takes the place of one of them."""

    def __init__(
        self, given: Path | None, books: Path | None, scoring: Scoring, method: Method
    ) -> None:
        self._given, self._books, self._scoring, self._method = given, books, scoring, method
        self.starts_in_library = opening.is_role_play(given)
        self._cafe = None if self.starts_in_library else given
        self._library = given if self.starts_in_library else Path(LIBRARY.name)
        if self._cafe:
            self._open_cafe()  # a mistake shows before any device is opened, and the parse is kept

    def booking(self, plan: Plan) -> Booking:
        booking = Booking(plan, LIBRARY.name if self.starts_in_library else None)
        if word := booking.unsayable:
            raise PrataError(
                f'The voice cannot say "{word}"; write it in Swedish, or for a name add how it '
                'sounds, as in --learner "محمد,say=Mohammed".'
            )
        return booking

    def prepare(self, booking: Booking) -> AnyActivity:
        mind = self._mind(self._library if booking.lesson else self._cafe, booking.plan)
        if isinstance(mind, CafeActivity) and (warning := shortfall(mind.lesson, booking.plan)):
            log.warning("%s", warning)
        return mind

    def rehearse(self, plan: Plan) -> None:
        """Load what a later lesson will need, to see that it can be, and to have it at hand."""
        if self._given:
            self.prepare(self.booking(plan))
        else:  # a teacher's broken topic must not keep them from the console, where it is mended
            self._mind(Workspace.from_environment().lesson_folder(), replace(plan, topic_ids=()))

    def desk(self, room: Classroom, plan: Plan, takes_bookings: bool, face_port: int) -> Desk:
        return Desk(
            room,
            self._open_cafe,
            plan,
            takes_bookings,
            {LIBRARY.name: LIBRARY_TITLE},
            default_lesson=self.booking(plan).lesson or "",
            face_port=face_port,
            open_role_play=self._open_role_play,
        )

    def _open_cafe(self) -> Lesson:
        return opening.open_lesson(self._cafe)

    def _open_role_play(self) -> RolePlay:
        folder = role_play_folder(Workspace.from_environment().lesson_folder(self._library))
        return load_role_play(folder or LIBRARY, self._books)

    def _mind(self, lesson: Path | None, plan: Plan) -> AnyActivity:
        return opening.open_mind(lesson, self._books, plan, self._scoring, self._method)


def start_again() -> None:
    """After an update: a fresh start tries it, and frees the old models."""
    if "NOTIFY_SOCKET" not in os.environ:  # systemd starts a service again, with a fresh watchdog
        os.execv(sys.executable, sys.orig_argv)
