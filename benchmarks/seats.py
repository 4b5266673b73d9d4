"""Is a learner's speech ever taken for surely the partner's, and how often is their own doubted?

Real read speech, mixed into two simulated microphones. No room or headset has been recorded.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from onnxruntime import InferenceSession

from benchmarks.common import clips, noise, parser, print_table, share
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples, duration_s, pad_to_frames
from edge.endpointing.turn import Turn, TurnHypothesis
from edge.endpointing.turn_detector import TurnDetector, TurnStep
from edge.model_store.installed import ModelStore
from edge.records.record import CLIP_MARGIN_S
from edge.transcript import Transcript
from edge.vad.attribution import SeatAttribution
from edge.vad.detector import VoiceActivityDetector, voiced_frames
from edge.vad.silero import open_silero
from edge.workspace import Workspace

_VOICE_DB, _SPREAD_DB, _HISS_DB = -24.0, 3.0, -66.0
_GAP_S, _TURNS = 1.5, 6


class Table(NamedTuple):
    bleed_db: float = -15.0
    delay_samples: int = 45
    echo_db: float = -np.inf
    """The room's, against a voice in its own microphone."""
    babble_db: float = -np.inf
    gain_db: float = 0.0
    """Of seat 2. The hiss is added after it, so its floor does not give it away."""
    copy_db: float | None = None
    """Seat 2's channel is seat 1's, this much louder, and both sit as near to it."""
    late_samples: int = 0
    """Seat 2's device against seat 1's."""
    overlap_db: float | None = None
    """The partner says something in the middle of each turn."""


TABLES = {
    "Headsets, bleed -25 dB": Table(-25),
    "Headsets, bleed -15 dB": Table(),
    "Headsets, bleed -10 dB": Table(-10),
    "Bleed -15 dB, echoing room": Table(echo_db=-20),
    "Bleed -15 dB, babble 15 dB under": Table(babble_db=-15),
    "Bleed -12 dB, very echoing room": Table(-12, echo_db=-14),
    "Two devices 8 ms apart": Table(late_samples=128),
    "Seat 2's gain -6 dB": Table(gain_db=-6),
    "Seat 2's gain -20 dB": Table(gain_db=-20),
    "Seat 2's gain -30 dB": Table(gain_db=-30),
    "Seat 2's gain -20 dB, bleed -8 dB, echoing room": Table(-8, echo_db=-20, gain_db=-20),
    "Seat 2's microphone only hisses": Table(gain_db=-np.inf),
    "Identical channels": Table(copy_db=0),
    "A copy 20 dB down": Table(copy_db=-20),
    "A copy 10 dB down and 50 ms late": Table(copy_db=-10, late_samples=800),
    "The partner talks too": Table(overlap_db=0),
    "The partner talks too, 10 dB softer": Table(overlap_db=-10),
}


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def microphones(
    voices: Samples, table: Table, rng: np.random.Generator, babble: Samples | None = None
) -> Samples:
    """`voices` has a row for each learner's mouth."""
    length = voices.shape[1]
    rows: Samples = voices + gain(table.bleed_db) * np.roll(
        voices[::-1], table.delay_samples, axis=1
    )
    for row in rows:
        for voice in voices if np.isfinite(table.echo_db) else ():
            response = rng.standard_normal(RATE_HZ // 2) * np.geomspace(1, 1e-3, RATE_HZ // 2)
            response *= gain(table.echo_db) / np.linalg.norm(response)
            size = 1 << length.bit_length() + 1
            spectrum = np.fft.rfft(voice, size) * np.fft.rfft(response, size)
            row += np.fft.irfft(spectrum)[:length]
        if babble is not None:
            stretch = babble.take(np.arange(length) + rng.integers(len(babble)), mode="wrap")
            row += stretch * gain(_VOICE_DB + table.babble_db) / babble.std()
    rows[1] *= gain(table.gain_db)
    hiss = gain(_HISS_DB) * rng.standard_normal(rows.shape, np.float32)
    rows += hiss
    if table.copy_db is not None:
        rows = np.outer([1, gain(table.copy_db)], voices.sum(axis=0) + hiss[0])
    rows[1] = np.roll(rows[1], table.late_samples)
    return rows.astype(np.float32)


def judged(silero: InferenceSession, rows: Samples) -> Iterator[tuple[Turn, bool]]:
    """Each turn, and whether its seat is in doubt. Every pause is taken to end a sentence."""
    vad, attribution = VoiceActivityDetector(silero, 2), SeatAttribution()
    detector, finished = TurnDetector(1.0), TurnHypothesis(Transcript.typed("ord"), completeness=1)
    for start in range(0, rows.shape[1] - FRAME_SAMPLES, FRAME_SAMPLES):
        frame, end_s = rows[:, start : start + FRAME_SAMPLES], start / RATE_HZ + FRAME_S
        attribution.add(end_s, frame, labels := vad.labels(frame), None)
        for step, _, turn in detector.process(end_s, labels):
            if step is TurnStep.PAUSED:
                detector.set_hypothesis(turn.channel, finished)
            elif step is TurnStep.ENDED:
                kept_s = turn.start_s - CLIP_MARGIN_S, turn.voice_end_s + CLIP_MARGIN_S
                yield turn, attribution.is_in_doubt(turn.channel, *kept_s)


def conversation(
    speech: Sequence[Samples], first: int, overlap_db: float | None, rng: np.random.Generator
) -> Samples:
    voices = np.zeros((2, round(sum(duration_s(s) + _GAP_S for s in speech) + 5) * RATE_HZ), "f")
    at = 2 * RATE_HZ
    for number, samples in enumerate(speech, first):
        level = gain(_VOICE_DB + _SPREAD_DB * rng.standard_normal())
        voices[number % 2, at : at + len(samples)] += level * samples
        if overlap_db is not None:
            aside = speech[(number + 1) % len(speech)][: RATE_HZ * 6 // 10]
            voices[1 - number % 2, at + len(samples) // 4 :][: len(aside)] += aside * gain(
                _VOICE_DB + overlap_db
            )
        at += len(samples) + round(_GAP_S * RATE_HZ)
    return voices


def main() -> None:
    tuning, silero = (
        parser(__doc__).parse_args().tuning,
        open_silero(ModelStore(Workspace.from_environment())),
    )
    speech = []
    for clip in [*clips("commonvoice_sv", tuning), *clips("short_sv", tuning)[::3]]:
        if len(frames := np.flatnonzero(voiced_frames(silero, pad_to_frames(clip.samples)))):
            cut = clip.samples[frames[0] * FRAME_SAMPLES : (frames[-1] + 1) * FRAME_SAMPLES]
            speech.append(cut / cut.std())
    babble = noise("restaurant_babble", tuning)

    def row(name: str, table: Table) -> list[str]:
        rng = np.random.default_rng(0)
        own: list[bool] = []
        mixed: list[bool] = []
        for lesson, start in enumerate(range(0, len(speech), _TURNS)):
            voices = conversation(speech[start : start + _TURNS], lesson, table.overlap_db, rng)
            for turn, is_in_doubt in judged(silero, microphones(voices, table, rng, babble)):
                partner = voices[1 - turn.channel, round(turn.start_s * RATE_HZ) :]
                holds_partner = partner[: round((turn.voice_end_s - turn.start_s) * RATE_HZ)].any()
                (mixed if holds_partner else own).append(not is_in_doubt)
        return [name, *(share(each) if each else "-" for each in (own, mixed))]

    print_table(
        ["Microphones", "A seat's own turns taken as sure", "Turns with the partner in them"],
        (row(*each) for each in TABLES.items()),
    )


if __name__ == "__main__":
    main()
