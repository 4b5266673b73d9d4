"""Who has the floor: frames of sound go in, and the starts and ends of turns come out.

speech ██████░░░████████░░░░░░░░░░░
              ↑ Pause    ↑ Pause  ↑ LearnerTurn, once the pause is as long as the words call for
                 ↑ Resume: the work on the first pause is thrown away
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from edge.audio.signal import FRAME_S
from edge.endpointing.policy import EndpointingPolicy, TurnHypothesis, expects_more
from edge.events import LearnerSilent, LearnerStarted, LearnerTurn, Transcript, VadLabel
from edge.text import is_murmur

_PAUSE_S = 3 * FRAME_S
_WORD_GAP_S = 0.2
"""Shorter silences may be the closure of a consonant."""
_TURN_FRAMES = 2
_BARGE_IN_VOWELS = 2
_RESUME_S = 0.8
"""A learner who speaks this soon after the robot took the floor had not finished."""
_WORDLESS_TURN_FRAMES = round(0.5 / FRAME_S)
_CONTESTED_WAIT_S = 1.2
"""Two who talk at once are hard to make out and not searching for words, so the wait is capped."""
_PROMPT_FRAMES = round(0.8 / FRAME_S)
_NOD_EVERY_S = 3.0
_NOD_PAUSE_S = 0.45
_EPSILON_S = 1e-6


@dataclass(frozen=True)
class TurnBegan:
    """Recognition should start afresh for this seat."""

    seat: int


@dataclass(frozen=True)
class PauseBegan:
    """The turn so far should be recognised, in case this is its end."""

    seat: int
    serial: int


@dataclass(frozen=True)
class SpeechResumed:
    seat: int
    between_words: bool


@dataclass(frozen=True)
class Backchannel:
    """Show a learner in the middle of a long turn that the robot is following."""

    at_s: float
    seat: int
    aloud: bool


Signal: TypeAlias = (
    TurnBegan
    | PauseBegan
    | SpeechResumed
    | Backchannel
    | LearnerStarted
    | LearnerTurn
    | LearnerSilent
)


@dataclass
class _Turn:
    id: int
    start_s: float
    voice_end_s: float
    last_nod_s: float
    frames: int = 0
    vowels: int = 0
    contested_frames: int = 0
    """Spoken while the other learner was speaking too."""
    nods: int = 0
    pause: PauseBegan | None = None
    heard: TurnHypothesis | None = None
    words_so_far: Transcript = Transcript()
    announced: bool = False
    resumed: bool = False

    @property
    def is_contested(self) -> bool:
        """Nearly all of it, or a good part and more than a partner's "ja" or prompt."""
        return self.contested_frames >= min(0.9 * self.frames, max(_PROMPT_FRAMES, self.frames / 3))


class TurnDetector:
    def __init__(self, patience: float) -> None:
        self._patience: defaultdict[int, EndpointingPolicy] = defaultdict(
            lambda: EndpointingPolicy(patience)
        )
        self._turns: dict[int, _Turn] = {}
        self._last_turns: dict[int, LearnerTurn] = {}
        self._serials, self._ids = count(), count(1)
        self._now_s = 0.0
        self.late_turns = 0
        """Those that ended before their recognition did."""
        self.robot_is_speaking = False
        self.asked: str | None = None
        """What the robot has asked for: "open", "yes_no" or nothing."""

    @property
    def is_idle(self) -> bool:
        return not self._turns

    @property
    def awaits_words(self) -> bool:
        """A learner has paused, and what they said is still being recognised."""
        return any(
            each.announced and each.pause and not each.heard for each in self._turns.values()
        )

    def frame(self, end_s: float, sounds: list[VadLabel]) -> list[Signal]:
        self._now_s = end_s
        signals: list[Signal] = []
        for seat, sound in enumerate(sounds, 1):
            if sound is not VadLabel.QUIET:
                signals += self._voice(seat, sound, end_s)
            elif seat in self._turns:
                signals += self._silence(seat, end_s)
        return signals

    def hear(self, pause: PauseBegan, heard: TurnHypothesis) -> list[Signal]:
        turn = self._turns.get(pause.seat)
        if turn is None or turn.pause != pause:
            return []
        turn.heard, turn.words_so_far = heard, heard.transcript
        return self._silence(pause.seat, self._now_s)

    def conclude(self) -> list[Signal]:
        """A wizard has judged the turns in progress to be over, on the words heard so far."""
        signals: list[Signal] = []
        for seat, turn in list(self._turns.items()):
            if turn.announced:
                turn.heard = turn.heard or TurnHypothesis(turn.words_so_far)
                signals += self._end(seat, self._now_s)
        return signals

    def _voice(self, seat: int, sound: VadLabel, end_s: float) -> list[Signal]:
        signals: list[Signal] = []
        if (turn := self._turns.get(seat)) is None:
            start_s = end_s - FRAME_S
            turn = self._turns[seat] = _Turn(next(self._ids), start_s, end_s, last_nod_s=start_s)
            last = self._last_turns.get(seat)
            if last and start_s - last.at_s <= _RESUME_S:
                turn.id, turn.start_s, turn.resumed = last.id, last.start_s, True
            signals.append(
                SpeechResumed(seat, between_words=True) if turn.resumed else TurnBegan(seat)
            )
        elif turn.pause:
            pause_s = end_s - FRAME_S - turn.voice_end_s
            self._patience[seat].note_inner_pause(pause_s)
            signals.append(SpeechResumed(seat, between_words=pause_s >= _WORD_GAP_S))
        turn.voice_end_s, turn.pause, turn.heard = end_s, None, None
        turn.frames += 1
        turn.vowels += sound is VadLabel.VOWEL
        turn.contested_frames += any(
            other is not turn and end_s - other.voice_end_s < _WORD_GAP_S
            for other in self._turns.values()
        )
        # Only a word stops the robot, but any sound of a voice makes it wait.
        needs_word = self.robot_is_speaking or turn.resumed
        takes_floor = turn.vowels >= _BARGE_IN_VOWELS if needs_word else turn.frames >= _TURN_FRAMES
        if takes_floor and not turn.announced:
            turn.announced = True
            signals.append(LearnerStarted(end_s, seat, turn.resumed, turn.id))
            if turn.resumed:
                self._patience[seat].note_cut_off()
        return signals

    def _silence(self, seat: int, at_s: float) -> list[Signal]:
        turn = self._turns[seat]
        silent_s = at_s - turn.voice_end_s + _EPSILON_S
        if silent_s < _PAUSE_S:
            return []
        if not turn.announced and (turn.resumed or turn.frames < _TURN_FRAMES):
            if silent_s >= _WORD_GAP_S:
                del self._turns[seat]
            return []
        if turn.pause is None:
            turn.pause = PauseBegan(seat, next(self._serials))
            return [turn.pause]
        wait_s = self._patience[seat].wait_s(turn.heard, self.asked)
        if turn.is_contested:
            wait_s = min(wait_s, _CONTESTED_WAIT_S)
        if silent_s >= wait_s:
            return self._end(seat, at_s)
        if (
            turn.announced
            and silent_s >= _NOD_PAUSE_S
            and turn.voice_end_s - turn.last_nod_s >= _NOD_EVERY_S
            and expects_more(turn.heard, self.asked)
        ):
            turn.last_nod_s, turn.nods = at_s, turn.nods + 1
            return [Backchannel(at_s, seat, aloud=turn.nods % 2 == 0)]
        return []

    def _end(self, seat: int, at_s: float) -> list[Signal]:
        turn = self._turns.pop(seat)
        heard = turn.heard or TurnHypothesis(turn.words_so_far)
        self.late_turns += turn.heard is None
        if heard.hesitates and is_murmur(heard.transcript.text) and not turn.resumed:
            counts = False  # a learner who only says "eeeh" is still thinking
        elif heard.transcript.words:
            counts = turn.announced or not is_murmur(heard.transcript.text)
        else:
            counts = turn.announced and (
                turn.resumed or turn.frames >= _WORDLESS_TURN_FRAMES or not turn.heard
            )
        if not counts:
            return [LearnerSilent(at_s, seat)] if turn.announced else []
        self._patience[seat].note_turn()
        self._last_turns[seat] = LearnerTurn(
            at_s,
            seat,
            turn.start_s,
            turn.voice_end_s,
            heard.transcript,
            heard.nlu,
            turn.resumed,
            id=turn.id,
        )
        return [self._last_turns[seat]]
