"""Records as ELAN files, with a tier for each speaker and whatever sound was kept."""

import io
from collections.abc import Iterable, Iterator
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import soundfile
from pympi.Elan import Eaf, to_string

from edge.decisions import Decision
from edge.events import LearnerTurn
from edge.records.archive import Archive
from edge.records.record import CLIP_MARGIN_S, LessonRecord
from edge.records.timeline import spans
from edge.settings import MAX_SEATS
from edge.text import one_line


def write_elan(archive: Archive, records: Iterable[LessonRecord], file: IO[bytes]) -> None:
    """A ZIP file with ID.eaf for each lesson, and ID.wav where there is sound."""
    with ZipFile(file, "w", ZIP_DEFLATED) as bundle:
        for record in records:
            document = _annotations(record)
            if sound := _wav(archive, record):
                name = f"{record.header.id}.wav"
                document.add_linked_file(name, f"./{name}", "audio/x-wav")
                bundle.writestr(name, sound)
            bundle.writestr(f"{record.header.id}.eaf", to_string(document, encoding="UTF-8"))


def _annotations(record: LessonRecord) -> Eaf:
    document = Eaf(author="Prata")
    document.remove_tier("default")
    for tier in "robot", "line", "decision":
        document.add_tier(tier)
    for number, seat in record.seats.items():
        document.add_tier(f"seat {number}", part=one_line(seat.code or ""))
    free_from_ms: dict[str, int] = {}
    for tier, start_s, end_s, text in _intervals(record):
        # ELAN allows no overlap within a tier, and no annotation without a length.
        start_ms = max(round(start_s * 1000), free_from_ms.get(tier, 0))
        free_from_ms[tier] = max(round(end_s * 1000), start_ms + 1)
        document.add_annotation(tier, start_ms, free_from_ms[tier], one_line(text))
    return document


def _intervals(record: LessonRecord) -> Iterator[tuple[str, float, float, str]]:
    for span in spans(record):
        if isinstance(turn := span.turn, LearnerTurn):
            yield f"seat {turn.seat}", span.start_s, span.end_s, turn.transcript.text
        else:
            yield "robot", span.start_s, span.end_s, turn.text.strip()
            yield "line", span.start_s, span.end_s, turn.id
    for _, decision in record.of(Decision):
        start_s = decision.at_s - (decision.waited_s or 0)
        yield "decision", start_s, decision.at_s, f"{decision.by}: {decision.chosen_id}"


def _wav(archive: Archive, record: LessonRecord) -> bytes | None:
    """Channel n is seat n, with each kept turn at its own time and silence in between."""
    clips = [
        (turn, soundfile.read(io.BytesIO(flac), dtype="int16"))
        for number, turn in record.of(LearnerTurn)
        if record.seats[turn.seat].consent.audio
        and (flac := archive.flac(record.header.id, number))
    ]
    if not clips:
        return None
    _, (_, rate_hz) = clips[0]
    length = round((max(turn.end_s for turn, _ in clips) + CLIP_MARGIN_S) * rate_hz)
    sound = np.zeros((length, MAX_SEATS), np.int16)
    for turn, (samples, _) in clips:
        # A clip always reaches its turn's end, but that of a very long turn lacks the start.
        end = round((turn.end_s + CLIP_MARGIN_S) * rate_hz)
        sound[max(0, end - len(samples)) : end, turn.seat - 1] = samples[-end:]
    soundfile.write(buffer := io.BytesIO(), sound, rate_hz, format="WAV")
    return buffer.getvalue()
