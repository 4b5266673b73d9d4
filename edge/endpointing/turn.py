"""A learner's turn while it is under way."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from edge.nlu_result import NluResult
from edge.transcript import Transcript


@dataclass(frozen=True)
class TurnHypothesis:
    """A turn so far, as the models made it out at the start of a pause."""

    transcript: Transcript = Transcript()
    prosody: Mapping[str, float] = field(default_factory=dict)
    nlu: NluResult = NluResult()
    completeness: float = 0.5
    """The probability, from the words and the melody, that the sentence is over."""
    hesitates: bool = False
    """The voice ends on a held vowel."""
    asked: str | None = None
    """The kind of answer that the robot was waiting for: "open" or "yes_no"."""


@dataclass
class Turn:
    """The speech in one microphone channel. Only the turn detector changes it."""

    id: int
    channel: int
    start_s: float
    voice_end_s: float
    last_backchannel_s: float
    resumed: bool = False
    """It goes on with a turn that had been taken to be over, and has that one's id and start."""
    announced: bool = False
    """There has been enough of it for the robot to give way."""
    frames: int = 0
    vowel_frames: int = 0
    overlap_frames: int = 0
    """Spoken while the other learner was speaking too."""
    backchannels: int = 0
    is_paused: bool = False
    is_recognised: bool = False
    """The hypothesis covers all the speech. Otherwise it has an earlier pause's words, if any."""
    hypothesis: TurnHypothesis = TurnHypothesis()
