"""The robot, which leads one live lesson after another."""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from queue import SimpleQueue
from threading import Lock
from uuid import uuid4

from edge.actions import Phrase, RobotTurn, TurnKind
from edge.activities.protocol import Activity
from edge.audio.sources import AudioFrame, AudioSource
from edge.errors import Fault, PrataError
from edge.events import Press, Steering
from edge.nlu_result import DialogueContext
from edge.pipeline.input_pipeline import InputConfig
from edge.records.archive import Archive
from edge.records.faults import explained
from edge.records.record import Header
from edge.records.recorder import Recorder
from edge.runtime import memory
from edge.runtime.equipment_monitor import EquipmentMonitor
from edge.runtime.head_controller import HeadController
from edge.runtime.lesson_status import LessonStatus, LessonStatusTracker
from edge.runtime.live_session import LiveSession
from edge.runtime.models import SpeechModels
from edge.runtime.session_events import SessionEvent
from edge.runtime.session_observer import SessionObserver
from edge.runtime.status import StatusStore
from edge.selection.selector_store import SelectorStore
from edge.settings import Plan
from edge.swedish.respelling import unsayable_words
from edge.transcript import Transcript
from edge.tts.engines import open_voice
from edge.updates.bundle import release
from edge.updates.store import UpdateStore
from edge.updates.switching import lesson_under_way
from edge.workspace import Workspace
from firmware_bridge.link import Link

log = logging.getLogger(__name__)

_EXPIRE_EVERY_S = 3600.0


@dataclass(frozen=True)
class LessonRequest:
    """A lesson that the robot is asked to lead."""

    plan: Plan
    lesson: str | None = None
    """The name of one of the lessons, in place of the one that the robot was started with."""
    wizard: str | None = None
    """A code for whoever steers, so that training can tell wizards apart."""
    simulated: bool = False

    @property
    def unsayable(self) -> str | None:
        """Something told of a learner that the voice could only spell out."""
        for learner in self.plan.learners:
            spoken = {**learner.slots, "name": learner.said_as or learner.slots.get("name", "")}
            if words := unsayable_words(" ".join(spoken.values())):
                return words[0]
        return None

    def check_sayable(self) -> None:
        if word := self.unsayable:
            raise PrataError(
                f'The voice cannot say "{word}"; write it in Swedish, or for a name add how it '
                'sounds, as in --learner "محمد,say=Mohammed".'
            )


@dataclass(eq=False)
class Robot:
    """Leads lessons through one audio source and one head, and records them in its workspace.

    `run_lesson` and `serve` block. Every other method may be called from any thread.
    """

    workspace: Workspace
    speech: SpeechModels
    source: AudioSource
    link: Link
    open_activity: Callable[[Plan, str | None], Activity]
    """It is given a request's plan and lesson."""
    observe: Callable[[SessionEvent], None]
    pulse: Callable[[], None]
    """Called for every frame of sound, in lessons and between them."""
    monotonic: Callable[[], float] = time.monotonic
    """The lessons' clock."""

    def __post_init__(self) -> None:
        self.status = StatusStore()
        self._monitor = EquipmentMonitor(self.source, self.link, self.status, self.pulse)
        self._jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._request_lock = Lock()
        self._session: LiveSession | None = None

    def start(self, request: LessonRequest) -> None:
        """Returns at once, and `serve` runs the lesson. The status tells how it went."""
        with self._request_lock:
            self._refuse_if_busy()
            self.status.change(starting=True, problem=None)
            self._jobs.put(lambda: self.run_lesson(request))

    def steer(self, steering: Steering | Press) -> None:
        """Its time is set on arrival. Between lessons it does nothing."""
        if session := self._session:
            session.steer(steering)

    def say(self, text: str, plan: Plan) -> None:
        """Between lessons, as it would sound in one with this plan."""
        line = RobotTurn(0.0, TurnKind.TOPIC, (Phrase("preview", text, personal=True),), None)

        def speak() -> None:
            with closing(open_voice(plan, self.speech.synthesiser, self.workspace)) as voice:
                head = HeadController(self.link, voice, line.phrases[0])
                head.stop()
                head.say(line)

        with self._request_lock:
            self._refuse_if_busy()
            self._jobs.put(speak)

    def serve(self, is_over: Callable[[], bool]) -> None:
        """Run the lessons that are started, until `is_over` between two of them."""
        while self.status.current.starting or not is_over():
            if job := self._next_job(is_over):
                try:
                    job()
                except Exception as error:  # the next pair gets their lesson all the same
                    log.error("%s", explained(error))
                    self.status.change(problem=explained(error))
                memory.give_back()

    def run_lesson(self, request: LessonRequest, activity: Activity | None = None) -> LessonStatus:
        """`activity` is the request's, if it is open already. Returns the last status."""
        self.status.change(starting=True)
        try:
            with lesson_under_way(UpdateStore(self.workspace)):
                return self._run(
                    request, activity or self.open_activity(request.plan, request.lesson)
                )
        finally:
            # Only here does the robot become free, so nothing undoes the next request's `starting`.
            last = self.status.current.lesson
            ended = {"lesson": last.ended()} if last and not last.finished else {}
            self.status.change(starting=False, **ended)

    def _run(self, request: LessonRequest, activity: Activity) -> LessonStatus:
        plan, header = request.plan, self._header(request, activity)
        patience = plan.patience or plan.manner.patience
        config = InputConfig(
            self.speech.input, activity.nlu, len(plan.learners), patience, activity.vocabulary
        )
        activity.nlu.understand(Transcript.typed("hej"), 1, DialogueContext())  # to warm it up

        def observe(event: SessionEvent) -> None:
            observer.observe(event)
            tracker.observe(event)
            self.observe(event)
            if isinstance(event, AudioFrame) and self._monitor.read(event):
                self.status.change(starting=False, lesson=tracker.status(recorder.problem))

        with (
            closing(open_voice(plan, self.speech.synthesiser, self.workspace)) as voice,
            closing(Recorder(header, plan, Archive(self.workspace))) as recorder,
        ):
            # Simulated learners meet the same conversation whenever the seed is the same.
            manager = activity.converse(met=None if request.simulated else recorder.lines_met())
            observer = SessionObserver(manager, recorder, activity)
            tracker = LessonStatusTracker(header.id, plan, manager, activity.why)
            head = HeadController(self.link, voice, activity.murmur)
            self._session = LiveSession(
                manager, self.source, config, self.link, head, observe, self.monotonic
            )
            try:
                self._session.run()
            finally:
                self._session = None
                recorder.close()  # so that the status tells how the last write went
                last = tracker.status(recorder.problem)
                self.status.change(lesson=replace(last, own_entries=tuple(observer.own_entries)))
        return last

    def _refuse_if_busy(self) -> None:
        if self.status.current.is_busy:
            raise PrataError("A lesson is going on; stop it first.", Fault.LESSON_IS_ON)

    def _next_job(self, is_over: Callable[[], bool]) -> Callable[[], object] | None:
        """While it waits, only the level is taken of the room's sound."""
        began_s = time.monotonic()
        for frame in self.source.frames(lambda: time.monotonic() - began_s):
            self._monitor.read(frame)
            if not self._jobs.empty():
                return self._jobs.get()
            if is_over():
                break
            if frame.end_s > _EXPIRE_EVERY_S:
                return self._expire
        return None

    def _expire(self) -> None:
        Archive(self.workspace).expire()
        SelectorStore(self.workspace).expire()

    def _header(self, request: LessonRequest, activity: Activity) -> Header:
        versions = {"prata": release(), "recogniser": self.speech.recogniser_name}
        return Header(
            uuid4().hex[:12],
            datetime.now(timezone.utc),
            activity.title,
            request.plan.strategy,
            request.plan.level,
            {**versions, **activity.versions}
            | ({"wizard": request.wizard} if request.wizard else {}),
            request.simulated,
            activity.name,
        )
