"""What voice activity detection gives, apart from its model."""

from enum import IntEnum


class VadLabel(IntEnum):
    """What one frame of a seat's microphone holds."""

    QUIET = 0
    """Nothing of this learner's voice."""
    MURMUR = 1
    """Their voice, but no open vowel: a consonant, "mm" or a cough."""
    VOWEL = 2
