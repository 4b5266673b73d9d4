"""Bringing a robot up: its lessons, and its models side by side."""

import gc
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from onnxruntime import InferenceSession

from edge.activities.protocol import Activity
from edge.activities.registry import ActivityRegistry
from edge.asr.engines import open_recogniser
from edge.asr.recogniser import Recogniser, warm_up
from edge.audio.sources import AudioSource
from edge.cli import opening
from edge.device.config import load_config
from edge.errors import PrataError
from edge.model_store.installed import ModelStore
from edge.runtime import memory
from edge.runtime.robot import Equipment, LessonRequest
from edge.selection.selector_store import SelectorStore
from edge.settings import Engine, Plan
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
        warm_up(recogniser := open_recogniser(kind, folder, load_config().workspace().provider))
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


def booking_for(plan: Plan) -> LessonRequest:
    booking = LessonRequest(plan)
    if word := booking.unsayable:
        raise PrataError(
            f'The voice cannot say "{word}"; write it in Swedish, or for a name add how it '
            'sounds, as in --learner "محمد,say=Mohammed".'
        )
    return booking


def prepare(activities: ActivityRegistry, booking: LessonRequest) -> Activity:
    SelectorStore(activities.workspace).expire_if_possible()
    activity = activities.open(booking.plan, booking.lesson)
    if warning := activity.warning():
        log.warning("%s", warning)
    return activity


def start_again() -> None:
    """After an update: a fresh start tries it, and frees the old models."""
    if "NOTIFY_SOCKET" not in os.environ:  # systemd starts a service again, with a fresh watchdog
        os.execv(sys.executable, sys.orig_argv)
