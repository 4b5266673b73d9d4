"""Records as ELAN files, with a tier for each speaker and whatever sound was kept."""

import io
from collections.abc import Iterable, Iterator
from typing import IO, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import soundfile
from pympi.Elan import Eaf, to_string

from edge.decisions import Decision
from edge.events import LearnerTurn
from edge.records.archive import Archive
from edge.records.codes import with_codes_alike
from edge.records.corrections import corrections_in
from edge.records.record import CLIP_MARGIN_S, LessonRecord, Seat
from edge.records.sound import kept_sound
from edge.records.timeline import flaws_of, spans
from edge.settings import MAX_SEATS
from edge.text import one_line

_REMARK = "remark"
_Remark: TypeAlias = tuple[str, str, str]
"""On a turn, in a tier under its seat's: the tier's kind, its rater if it has one, and the text."""


def write_elan(archive: Archive, records: Iterable[LessonRecord], file: IO[bytes]) -> None:
    """A ZIP file with ID.eaf for each lesson, and ID.wav where there is sound."""
    with ZipFile(file, "w", ZIP_DEFLATED) as bundle:
        for record in with_codes_alike(records):
            document = _annotations(record)
            if sound := _wav(archive, record):
                name = f"{record.header.id}.wav"
                document.add_linked_file(name, f"./{name}", "audio/x-wav")
                bundle.writestr(name, sound)
            bundle.writestr(f"{record.header.id}.eaf", to_string(document, encoding="UTF-8"))


def _annotations(record: LessonRecord) -> Eaf:
    document = Eaf(author="Prata")
    # pympi's own date is invalid in a time zone that is not a whole number of hours.
    document.adocument["DATE"] = record.header.started.isoformat(timespec="seconds")
    document.remove_tier("default")
    document.add_linguistic_type(_REMARK, "Symbolic_Association", timealignable=False)
    for tier in "robot", "line", "decision", *flaws_of(record):
        document.add_tier(tier)
    for number in sorted({*record.seats, *(turn.seat for _, turn in record.of(LearnerTurn))}):
        code = record.seats.get(number, Seat()).code
        document.add_tier(f"seat {number}", part=one_line(code or ""))
    free_from_ms: dict[str, int] = {}
    for tier, start_s, end_s, text, remarks in _intervals(record):
        # ELAN allows no overlap within a tier, and no annotation without a length.
        start_ms = max(round(start_s * 1000), free_from_ms.get(tier, 0))
        free_from_ms[tier] = max(round(end_s * 1000), start_ms + 1)
        document.add_annotation(tier, start_ms, free_from_ms[tier], one_line(text))
        for kind, rater, value in remarks:
            if (child := one_line(f"{tier} {kind} {rater}")) not in document.tiers:
                participant = document.get_parameters_for_tier(tier)["PARTICIPANT"]
                annotator = one_line(rater) or None
                document.add_tier(child, _REMARK, tier, part=participant, ann=annotator)
            # Its very start may be the end of the annotation before it too.
            document.add_ref_annotation(child, tier, start_ms + 0.5, one_line(value))
    return document


def _intervals(record: LessonRecord) -> Iterator[tuple[str, float, float, str, list[_Remark]]]:
    corrections = corrections_in(record)
    length_s = max((entry.at_s for entry in record.entries.values()), default=0)
    for tier, text in flaws_of(record).items():
        yield tier, 0, length_s, text, []
    for span in spans(record):
        if isinstance(turn := span.turn, LearnerTurn):
            own = [each for each in corrections if each.entry == span.number]
            remarks = [("corrected", "", each.text) for each in own if each.is_used][:1]
            remarks += [("corrected by", each.rater, each.text) for each in own if each.rater]
            remarks += [("in doubt", "", "may hold the partner's speech")] * turn.seat_in_doubt
            yield f"seat {turn.seat}", span.start_s, span.end_s, span.text, remarks
        else:
            yield "robot", span.start_s, span.end_s, span.text, []
            yield "line", span.start_s, span.end_s, turn.id, []
    for _, decision in record.of(Decision):
        start_s = decision.at_s - (decision.waited_s or 0)
        yield "decision", start_s, decision.at_s, f"{decision.by}: {decision.chosen_id}", []


def _wav(archive: Archive, record: LessonRecord) -> bytes | None:
    """Channel n is seat n, with each kept turn at its own time and silence in between."""
    clips = [
        (turn, clip)
        for number, turn in record.of(LearnerTurn)
        if record.seats.get(turn.seat, Seat()).consent.audio
        and (clip := kept_sound(archive, record.header.id, number, "int16"))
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
