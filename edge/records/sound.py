"""The sound that was kept of a turn."""

import io
import logging
from typing import Any

import soundfile
from numpy.typing import NDArray

from edge.records.archive import Archive

_log = logging.getLogger(__name__)


def kept_sound(
    archive: Archive, lesson_id: str, number: int, dtype: str
) -> tuple[NDArray[Any], int] | None:
    """Its samples and their rate in Hz. One damaged clip does not stop an export or a report."""
    if not (flac := archive.flac(lesson_id, number)):
        return None
    try:
        samples, rate_hz = soundfile.read(io.BytesIO(flac), dtype=dtype)
    except soundfile.LibsndfileError:
        _log.warning("Lesson %s, entry %s: the sound is damaged, and left out.", lesson_id, number)
        return None
    return samples, rate_hz
