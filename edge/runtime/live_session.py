"""A live lesson: one loop makes events of its inputs, and carries out the actions that follow."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from queue import SimpleQueue
from threading import Event as Flag
from threading import Thread

from edge.actions import Action, Answer, EndTurns, GiveUp, Listen, RobotTurn, StandBy, StopSpeaking
from edge.audio.sources import AudioFrame, AudioSource, FileSource
from edge.decisions import Decision
from edge.dialogue.manager import DialogueManager
from edge.errors import Fault, PrataError
from edge.events import (
    Backchannel,
    ButtonPressed,
    DeviceStatus,
    Event,
    LearnerTurn,
    ModeSet,
    Outage,
    Press,
    RecognitionStatus,
    RobotCutOff,
    RobotFinished,
    Steering,
    Tick,
    TurnsEnded,
)
from edge.pipeline.input_pipeline import InputConfig, InputEvent, InputPipeline
from edge.runtime.head_controller import HeadController
from edge.runtime.playback_tracker import PlaybackTracker
from edge.runtime.session_events import SessionEnded, SessionEvent, Spoken
from firmware_bridge.link import Link
from firmware_bridge.messages import OrderReport

log = logging.getLogger(__name__)

_FAULTS = {
    Outage.HEAD_LOST: (
        "The head has been out of reach for {:.0f} s; "
        "check that the broker and `prata bridge` are running.",
        Fault.HEAD_LOST,
    ),
    Outage.HEAD_MUTE: (
        "The head has been unable to speak for {:.0f} s; mend what it reports above.",
        Fault.HEAD_MUTE,
    ),
    Outage.HEAD_FAILS: (
        "The head fails at every line; mend what it reports above.",
        Fault.HEAD_MUTE,
    ),
    Outage.MICROPHONES_LOST: (
        "No microphone has sent sound for {:.0f} s; check the cables.",
        Fault.MICROPHONES_LOST,
    ),
}


class LiveSession:
    """Joins a `DialogueManager` to the microphones and the head. It decides nothing itself.

    Other threads only put things in its inbox, so the manager is called from one thread.
    """

    def __init__(
        self,
        manager: DialogueManager,
        source: AudioSource,
        config: InputConfig,
        link: Link,
        head: HeadController,
        observe: Callable[[SessionEvent], None],
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        self._manager, self._source, self._monotonic = manager, source, monotonic
        self._link, self._head, self._observe = link, head, observe
        self._inbox: SimpleQueue[AudioFrame | OrderReport | Press | Exception | None] = (
            SimpleQueue()
        )
        """None means that the pipeline has a result."""
        self._pipeline = InputPipeline(
            config, source, manager.context, lambda: self._inbox.put(None)
        )
        self._playback = PlaybackTracker(head, self._pipeline, self._clock)
        self._head_trouble = ""
        self._unanswered_s: float | None = None
        self._origin_s = 0.0

    def run(self) -> None:
        """Until the robot has said goodbye, or has by itself answered a recording's last turn."""
        manager, pipeline, over = self._manager, self._pipeline, Flag()
        self._link.listen(self._inbox.put)
        self._origin_s = self._monotonic()
        reader = Thread(target=self._read_frames, args=[over], name="audio", daemon=True)
        with ExitStack() as cleanup:
            cleanup.callback(pipeline.close)
            cleanup.callback(self._link.listen, lambda _: None)
            cleanup.enter_context(self._link.keeping_captions())
            cleanup.callback(self._head.rest)
            reader.start()
            cleanup.callback(reader.join)
            cleanup.callback(over.set)
            while not manager.finished:
                match item := self._inbox.get():
                    case AudioFrame(exhausted=True) if pipeline.is_idle and manager.is_at_rest:
                        return
                    case AudioFrame():
                        self._on_frame(item)
                    case None:
                        self._on_input(pipeline.poll())
                    case Press():
                        self._dispatch(item.made_at(self._clock()))
                    case Exception():
                        raise item
                    case _ if event := self._playback.follow(item, self._link.head):
                        self._dispatch(event)
                self._dispatch(RecognitionStatus(self._clock(), pipeline.is_recognising))
        if manager.ending:
            self._observe(SessionEnded(manager.ending, manager.remaining_s(self._clock())))

    def steer(self, steering: Steering | Press) -> None:
        """From any thread."""
        self._inbox.put(steering if isinstance(steering, Press) else Press(steering))

    def _clock(self) -> float:
        return self._monotonic() - self._origin_s

    def _read_frames(self, over: Flag) -> None:
        try:
            for frame in self._source.frames(self._clock):
                if over.is_set():
                    return
                self._inbox.put(frame)
        except Exception as failure:
            self._inbox.put(failure)

    def _on_frame(self, frame: AudioFrame) -> None:
        manager = self._manager
        self._on_input(self._pipeline.process(frame, bool(manager.speaking), manager.is_paused))
        self._dispatch(self._device_status(frame))
        self._dispatch(Tick(frame.end_s))
        self._observe(frame)

    def _device_status(self, frame: AudioFrame) -> DeviceStatus:
        presence = self._link.head
        trouble = presence.trouble if presence else "The head or its broker is out of reach."
        if trouble != self._head_trouble:
            log.warning("%s", trouble or "The head is back.")
        self._head_trouble, outage = trouble, Outage.HEAD_MUTE if presence else Outage.HEAD_LOST
        return DeviceStatus(
            frame.end_s,
            outage if trouble else None,
            frame.is_deaf,
            self._playback.last_line(presence),
            can_pause=not isinstance(self._source, FileSource),
        )

    def _on_input(self, events: Iterable[InputEvent]) -> None:
        for event in events:
            if isinstance(event, Backchannel):
                self._head.nod()
                if event.aloud and not self._manager.speaking:
                    self._playback.murmur()
                self._observe(event)
            else:
                self._dispatch(event)

    def _dispatch(self, event: Event) -> None:
        match event:
            case LearnerTurn():
                self._unanswered_s = event.end_s
                self._observe(event)
            case RobotFinished():
                self._observe(event)
            case RobotCutOff():
                self._observe(RobotFinished(event.at_s))
        for action in self._manager.handle(event):
            self._carry_out(action)

    def _carry_out(self, action: Action | Decision) -> None:
        match action:
            case RobotTurn():
                samples, sent_s = self._playback.say(action), self._clock()
                latency_s = None if self._unanswered_s is None else sent_s - self._unanswered_s
                self._unanswered_s = None
                self._observe(Spoken(replace(action, at_s=sent_s), latency_s, samples))
                self._head.prepare(self._manager.policy.likely_phrases(), int(action.slow))
            case StopSpeaking():
                self._playback.stop()
                self._observe(StopSpeaking(self._clock()))
            case Listen():
                self._head.listen(action.seat)
            case Answer(press=press):
                press.answer(action.refusal)
                if not action.refusal and isinstance(press.steering, ButtonPressed | ModeSet):
                    self._observe(press.steering)
            case EndTurns():
                self._on_input(self._pipeline.end_turns())
                self._dispatch(TurnsEnded(self._clock()))
            case StandBy():
                if action.by_outage:
                    log.warning(
                        "The lesson is paused, and goes on by itself once the fault is mended."
                    )
                self._pipeline.end_turns()  # and whatever was being said is dropped
                self._head.rest()
            case GiveUp():
                message, fault = _FAULTS[action.outage]
                raise PrataError(message.format(action.after_s), fault)
            case Decision():
                self._observe(action)
