"""A live lesson. One loop takes frames, recognition results and the head's reports in turn."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from queue import SimpleQueue
from threading import Event as Flag
from threading import Thread
from typing import TypeAlias

from edge.audio.sources import AudioFrame, AudioSource, FileSource
from edge.decisions import Decision
from edge.dialogue.manager import DialogueManager
from edge.events import (
    Backchannel,
    Button,
    ButtonPressed,
    Event,
    KeyPressed,
    LearnerTurn,
    Listen,
    Mode,
    ModeSet,
    Press,
    RobotTurn,
    Steering,
    StopSpeaking,
    TextDrafted,
    Tick,
)
from edge.pipeline.input_pipeline import InputConfig, InputEvent, InputPipeline
from edge.runtime.head_controller import HeadController
from edge.runtime.outages import Outages
from edge.runtime.playback_tracker import PlaybackTracker
from edge.runtime.session_events import SessionEnded, SessionEvent
from firmware_bridge.link import Link
from firmware_bridge.messages import Progress

_MAX_WAIT_FOR_WORDS_S = 0.8
"""By which a wizard's key may be held up, when it comes before the turn has been recognised."""

_Item: TypeAlias = AudioFrame | Progress | Press | BaseException | None


class Session:
    def __init__(
        self,
        conversation: DialogueManager,
        source: AudioSource,
        config: InputConfig,
        link: Link,
        body: HeadController,
        observe: Callable[[SessionEvent], None],
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        self._conversation, self._source, self._monotonic = conversation, source, monotonic
        self._link, self._body, self._observe = link, body, observe
        self._inbox: SimpleQueue[_Item] = SimpleQueue()
        self._pipeline = InputPipeline(
            config, source, conversation.context, wake=lambda: self._inbox.put(None)
        )
        self._speaking = PlaybackTracker(body, self._pipeline, self._clock, observe)
        self._outages = Outages(link, conversation, can_pause=not isinstance(source, FileSource))
        self._presses: deque[Press] = deque()
        self._unanswered_s: float | None = None
        self._origin_s = 0.0

    def run(self) -> None:
        """Until the robot has said goodbye, or has by itself answered a recording's last turn."""
        over = Flag()
        self._link.listen(self._inbox.put)
        self._origin_s = self._monotonic()
        pump = Thread(target=self._pump, args=[over], name="audio", daemon=True)
        with ExitStack() as cleanup:
            cleanup.callback(self._pipeline.close)
            cleanup.callback(self._link.listen, lambda _: None)
            cleanup.enter_context(self._link.keeping_captions())
            cleanup.callback(self._body.rest)
            pump.start()
            cleanup.callback(pump.join)
            cleanup.callback(over.set)
            while not self._conversation.finished:
                match item := self._inbox.get():
                    case AudioFrame(exhausted=True) if self._is_at_rest():
                        return
                    case AudioFrame():
                        self._on_frame(item)
                    case Press(steering=TextDrafted()):
                        self._on_press(item)
                    case Press():
                        self._presses.append(replace(item, steering=self._now(item.steering)))
                    case None:
                        self._notice(self._pipeline.poll())
                    case BaseException():
                        raise item
                    case _:
                        if finished := self._speaking.follow(item, self._link.head):
                            self._dispatch(finished)
                while self._presses and not self._awaits_words():
                    self._on_press(self._presses.popleft())
        if ending := self._conversation.ending:
            self._observe(SessionEnded(ending, self._conversation.remaining_s(self._clock())))

    def steer(self, steering: Steering | Press) -> None:
        """From any thread."""
        self._inbox.put(steering if isinstance(steering, Press) else Press(steering))

    def _on_frame(self, frame: AudioFrame) -> None:
        is_paused = self._conversation.is_paused
        self._notice(self._pipeline.process(frame, self._speaking.has_line, is_paused))
        if order := self._outages.watch(frame):
            self._on_press(Press(ButtonPressed(0.0, order)))
        if not self._outages.is_on and (head := self._link.head):
            self._dispatch(self._speaking.go_on(head) or Tick(frame.end_s))
        self._observe(frame)

    def _awaits_words(self) -> bool:
        """A decision without the words that it answers would teach the robot nothing."""
        return (
            self._pipeline.is_recognising
            and all(self._ends_turn(press.steering) for press in self._presses)
            and self._clock() < self._presses[0].steering.at_s + _MAX_WAIT_FOR_WORDS_S
        )

    def _ends_turn(self, steering: Steering) -> bool:
        is_steered = self._conversation.mode is not Mode.AUTONOMOUS
        return isinstance(steering, KeyPressed) and is_steered and not self._speaking.has_line

    def _on_press(self, press: Press) -> None:
        """One that is refused leaves no trace, in the record or on a learner's turn."""
        core, steering = self._conversation, press.steering
        if self._ends_turn(steering) and not core.refusal(steering, press.moment):
            self._notice(self._pipeline.end_turns())  # which may change the panel
        press.answer(refusal := core.refusal(steering, press.moment))
        if refusal:
            return
        if isinstance(steering, ButtonPressed) and steering.order is Button.PAUSE:
            self._pipeline.end_turns()  # and whatever was being said is dropped
            self._body.rest()
        self._dispatch(self._now(steering))

    def _now(self, steering: Steering) -> Steering:
        return replace(steering, at_s=self._clock())

    def _clock(self) -> float:
        return self._monotonic() - self._origin_s

    def _pump(self, over: Flag) -> None:
        try:
            for frame in self._source.frames(self._clock):
                if over.is_set():
                    return
                self._inbox.put(frame)
        except Exception as failure:
            self._inbox.put(failure)

    def _is_at_rest(self) -> bool:
        core = self._conversation
        is_left_alone = core.mode is Mode.AUTONOMOUS and not core.is_paused
        is_quiet = self._pipeline.is_idle and not self._speaking.has_line
        return is_left_alone and is_quiet and not core.keeps_out

    def _notice(self, noticed: Iterable[InputEvent]) -> None:
        for each in noticed:
            if isinstance(each, Backchannel):
                self._body.nod()
                if each.aloud:
                    self._speaking.murmur()
                self._observe(each)
            else:
                self._dispatch(each)

    def _dispatch(self, event: Event) -> None:
        if isinstance(event, LearnerTurn):
            self._unanswered_s = event.end_s
        if isinstance(event, LearnerTurn | ButtonPressed | ModeSet):
            self._observe(event)
        for action in self._conversation.handle(event):
            match action:
                case RobotTurn():
                    self._speaking.say(action, self._unanswered_s)
                    self._unanswered_s = None
                    self._body.prepare(self._conversation.likely_phrases(), int(action.slow))
                case StopSpeaking():
                    self._speaking.stop()
                case Listen():
                    self._body.listen(action.seat)
                case Decision():
                    self._observe(action)
