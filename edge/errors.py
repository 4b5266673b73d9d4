"""Failures that a user can do something about."""

from enum import Enum, auto


class Fault(Enum):
    """Those that the console tells in words of its own, since a teacher has no terminal."""

    DISK_FULL = auto()
    DISK_UNUSABLE = auto()
    DISK_READ_ONLY = auto()
    RECORDS_LOCKED = auto()
    RECORDS_FORMAT = auto()
    DATE_IS_PAST = auto()
    NO_SUCH_RECORD = auto()
    HEAD_LOST = auto()
    HEAD_MUTE = auto()
    MICROPHONES_LOST = auto()
    LESSON_IS_ON = auto()
    NO_SUCH_TOPIC = auto()
    ALL_TOPICS_SENSITIVE = auto()
    ID_TAKEN = auto()
    NOTHING_TO_LEARN = auto()
    ONLY_SIMULATED = auto()
    ERASED_IN_TRAINING = auto()
    WORK_STOPPED = auto()
    BUG = auto()


class PrataError(Exception):
    """Its message is one sentence that names the cause and the cure."""

    def __init__(self, message: str, fault: Fault | None = None, detail: str = "") -> None:
        """`detail` is what another wording of the fault has to quote."""
        super().__init__(message)
        self.fault, self.detail = fault, detail
