"""Turn detection: each frame's VAD labels go in, and what happens to the turns comes out.

speech   ██████░░░░░░░░████████░░░░░░░░░░░░░░░░░░░
         ↑ ONSET       ↑ NEXT_WORD               ↑ ENDED, when policy.py says so
          ↑ STARTED              ↑ PAUSED
                 ↑ PAUSED: recognition starts, and is thrown away if the speech goes on
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from edge.audio.signal import FRAME_S
from edge.endpointing.policy import EndpointingPolicy, expects_more, is_turn
from edge.endpointing.turn import Turn, TurnHypothesis
from edge.vad.labels import VadLabel

_PAUSE_S = 3 * FRAME_S
_WORD_GAP_S = 0.2
"""Shorter silences may be the closure of a consonant."""
_TURN_FRAMES = 2
_BARGE_IN_VOWELS = 2
_RESUME_S = 0.8
"""A learner who speaks this soon after their turn was ended had not finished."""
_BACKCHANNEL_EVERY_S, _BACKCHANNEL_PAUSE_S = 3.0, 0.45
_EPSILON_S = 1e-6


class TurnStep(Enum):
    ONSET = auto()
    """The first frame of a voice."""
    STARTED = auto()
    """Enough of it for the robot to give way."""
    PAUSED = auto()
    SAME_WORD = auto()
    """The voice is back so soon that the pause may have been inside a word."""
    NEXT_WORD = auto()
    NOD = auto()
    NOD_ALOUD = auto()
    ENDED = auto()
    NO_TURN = auto()
    """The sound has ended, and was no turn."""


class TurnSignal(NamedTuple):
    step: TurnStep
    at_s: float
    turn: Turn


class TurnDetector:
    """Follows the turn in each microphone channel. It knows no seats, and runs no model."""

    def __init__(self, patience: float) -> None:
        self._policies = defaultdict[int, EndpointingPolicy](lambda: EndpointingPolicy(patience))
        self._turns: dict[int, Turn] = {}
        self._last_ends: dict[int, TurnSignal] = {}
        self._ids = count(1)
        self._now_s = 0.0

    @property
    def turns(self) -> list[Turn]:
        """Those that are under way."""
        return list(self._turns.values())

    def process(
        self, end_s: float, labels: Sequence[VadLabel], robot_is_speaking: bool = False
    ) -> list[TurnSignal]:
        """One frame, with a label for each channel."""
        self._now_s = end_s
        signals: list[TurnSignal] = []
        for channel, label in enumerate(labels):
            if label is not VadLabel.QUIET:
                signals += self._voice(channel, label, robot_is_speaking)
            elif turn := self._turns.get(channel):
                signals += self._silence(turn)
        return signals

    def set_hypothesis(self, channel: int, hypothesis: TurnHypothesis) -> list[TurnSignal]:
        """For the pause that the channel is in, which may then be long enough already."""
        turn = self._turns.get(channel)
        if not (turn and turn.is_paused):
            return []
        turn.hypothesis, turn.is_recognised = hypothesis, True
        return list(self._silence(turn))

    def end_turns(self) -> list[TurnSignal]:
        """At once, on the words recognised so far."""
        announced = [turn for turn in self.turns if turn.announced]
        for turn in announced:
            turn.is_recognised = True
        return [self._end(turn) for turn in announced]

    def _voice(
        self, channel: int, label: VadLabel, robot_is_speaking: bool
    ) -> Iterator[TurnSignal]:
        now_s, policy = self._now_s, self._policies[channel]
        if (turn := self._turns.get(channel)) is None:
            turn = self._turns[channel] = self._new_turn(channel)
            yield self._signal(TurnStep.NEXT_WORD if turn.resumed else TurnStep.ONSET, turn)
        elif turn.is_paused:
            policy.note_inner_pause(pause_s := now_s - FRAME_S - turn.voice_end_s)
            turn.is_paused = turn.is_recognised = False
            turn.hypothesis = TurnHypothesis(turn.hypothesis.transcript, turn.hypothesis.prosody)
            step = TurnStep.NEXT_WORD if pause_s >= _WORD_GAP_S else TurnStep.SAME_WORD
            yield self._signal(step, turn)
        turn.voice_end_s = now_s
        turn.frames += 1
        turn.vowel_frames += label is VadLabel.VOWEL
        turn.overlap_frames += any(
            other is not turn and now_s - other.voice_end_s < _WORD_GAP_S for other in self.turns
        )
        # Only a word stops the robot, but any sound of a voice makes it wait.
        if robot_is_speaking or turn.resumed:
            has_started = turn.vowel_frames >= _BARGE_IN_VOWELS
        else:
            has_started = turn.frames >= _TURN_FRAMES
        if has_started and not turn.announced:
            turn.announced = True
            if turn.resumed:
                policy.note_cut_off()
            yield self._signal(TurnStep.STARTED, turn)

    def _new_turn(self, channel: int) -> Turn:
        now_s, start_s = self._now_s, self._now_s - FRAME_S
        last = self._last_ends.get(channel)
        if last and start_s - last.at_s <= _RESUME_S:
            return Turn(last.turn.id, channel, last.turn.start_s, now_s, start_s, resumed=True)
        return Turn(next(self._ids), channel, start_s, now_s, start_s)

    def _silence(self, turn: Turn) -> Iterator[TurnSignal]:
        silent_s = self._now_s - turn.voice_end_s + _EPSILON_S
        if silent_s < _PAUSE_S:
            return
        if not turn.announced and (turn.resumed or turn.frames < _TURN_FRAMES):
            if silent_s >= _WORD_GAP_S:
                del self._turns[turn.channel]
        elif not turn.is_paused:
            turn.is_paused = True
            yield self._signal(TurnStep.PAUSED, turn)
        elif silent_s >= self._policies[turn.channel].wait_s(turn):
            yield self._end(turn)
        elif (
            turn.announced
            and silent_s >= _BACKCHANNEL_PAUSE_S
            and turn.voice_end_s - turn.last_backchannel_s >= _BACKCHANNEL_EVERY_S
            and expects_more(turn)
        ):
            turn.last_backchannel_s, turn.backchannels = self._now_s, turn.backchannels + 1
            yield self._signal(TurnStep.NOD if turn.backchannels % 2 else TurnStep.NOD_ALOUD, turn)

    def _end(self, turn: Turn) -> TurnSignal:
        del self._turns[turn.channel]
        if not is_turn(turn):
            return self._signal(TurnStep.NO_TURN, turn)
        self._policies[turn.channel].note_turn()
        ended = self._last_ends[turn.channel] = self._signal(TurnStep.ENDED, turn)
        return ended

    def _signal(self, step: TurnStep, turn: Turn) -> TurnSignal:
        return TurnSignal(step, self._now_s, turn)
