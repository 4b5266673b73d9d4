"""Response time against cut-offs, beside fixed timers, on real clips with pauses spliced in.

A pause lasts 0.3 to 2 s, and is cut off if the turn is taken to be over before speech goes on. A
quarter of those inside a sentence follow a synthetic filler. A timer is given the true length of
each silence, and answers in just its own time. Clipped endings are as abrupt as a splice, and show
how much of the response is owed to hearing that a word was not cut.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from benchmarks.common import PUBLIC_DATA, interval, noise, parser, print_table, share
from benchmarks.room import listen, open_senses
from edge.audio.signal import RATE_HZ, Samples, duration_s, silence
from edge.endpointing.policy import TurnHypothesis
from edge.endpointing.turn_detector import PauseBegan, Signal, TurnDetector
from edge.events import DialogueContext, LearnerStarted, LearnerTurn, VadLabel
from edge.pipeline.input_pipeline import InputModels
from models.recipes.material.splicing import SPEECH_SETS, clipped, cuts, faded, in_room

TIMERS_S = 0.5, 0.8, 1.0, 1.5, 2.0
PATIENCES = 0.5, 0.75, 1.0, 1.5
_LEAD_S = 2.0
_BABBLE_ALLOWANCE_S = 0.2
_CUTS_PER_CLIP = {"commonvoice_sv": 4, "asterisk_sv": 2}
_HEADER = (
    "Set",
    "Setting",
    "Cut off inside a sentence",
    "Between sentences",
    "Response p50 / p95 ms",
    "To clipped endings",
)
_BABBLE_HEADER = (
    "Later in babble, p50 / p95 ms",
    "Start",
    "End of speech",
    "Response",
    "Over 200 ms later",
    "Stray turns",
)


class Trial(NamedTuple):
    kind: str
    """A pause "inside" a sentence or "between" two, or a reply's "end" or "clipped end"."""
    speech: Samples
    pause_s: float
    rest: Samples

    @property
    def end_s(self) -> float:
        return _LEAD_S + duration_s(self.speech)


def filler(rng: np.random.Generator) -> Samples:
    """A steady "öh" of about half a second: pulses shaped by a neutral vowel's three formants."""
    times_s = np.arange(round(rng.uniform(0.35, 0.6) * RATE_HZ)) / RATE_HZ
    harmonics_hz = rng.uniform(110, 190) * np.arange(1, 18)
    gains = sum(1 / (1 + ((harmonics_hz - formant) / 120) ** 2) for formant in (480, 1450, 2450))
    phases = 2 * np.pi * harmonics_hz * (times_s - 0.03 * times_s**2)[:, None]
    vowel = (np.sin(phases) * gains / harmonics_hz).sum(axis=1)
    return faded((0.035 * vowel / vowel.std()).astype(np.float32))


def trials(name: str, tuning: bool, rng: np.random.Generator) -> Iterator[Trial]:
    for *inner, whole in cuts(PUBLIC_DATA, name, tuning):
        if whole.ends_sentence:
            yield Trial("end", whole.before, 4.0, silence(0))
            yield Trial("clipped end", clipped(whole.before), 4.0, silence(0))
        inside = [cut for cut in inner if not cut.ends_sentence]
        for index in rng.permutation(len(inside))[: _CUTS_PER_CLIP[name]]:
            hesitation = [silence(0.05), filler(rng)] if rng.random() < 0.25 else []
            speech = np.concatenate([inside[index].before, *hesitation])
            yield Trial("inside", speech, rng.uniform(0.3, 2), inside[index].after)
        for cut in inner:
            if cut.ends_sentence:
                yield Trial("between", cut.before, rng.uniform(0.3, 2), cut.after)


class _Tape(TurnDetector):
    """Notes what it is told, so that another patience can be tried without recognising again."""

    def __init__(self) -> None:
        super().__init__(patience=1.0)
        self._told: list[tuple[float, list[VadLabel]] | TurnHypothesis] = []
        self._pause: PauseBegan | None = None

    def frame(self, end_s: float, sounds: list[VadLabel]) -> list[Signal]:
        self._told.append((end_s, sounds))
        signals = super().frame(end_s, sounds)
        self._pause = _latest_pause(signals, self._pause)
        return signals

    def hear(self, pause: PauseBegan, heard: TurnHypothesis) -> list[Signal]:
        if pause == self._pause:
            self._told.append(heard)
        return super().hear(pause, heard)

    def replay(self, patience: float) -> Iterator[Signal]:
        floor, pause = TurnDetector(patience), None
        floor.asked = self.asked
        for told in self._told:
            if not isinstance(told, TurnHypothesis):
                yield from (signals := floor.frame(*told))
                pause = _latest_pause(signals, pause)
            elif pause:
                yield from floor.hear(pause, told)


def _latest_pause(signals: list[Signal], so_far: PauseBegan | None) -> PauseBegan | None:
    return next((each for each in signals if isinstance(each, PauseBegan)), so_far)


class Run(NamedTuple):
    trial: Trial
    tape: _Tape

    def wait_s(self, patience: float) -> float:
        """From the end of the speech to the end of the turn, or infinite if the turn goes on."""
        turns = (each for each in self.tape.replay(patience) if isinstance(each, LearnerTurn))
        # An earlier end belongs to one of the recording's own pauses, not to the one under test.
        end_s = self.trial.end_s
        return next((turn.at_s - end_s for turn in turns if turn.at_s > end_s), np.inf)

    @property
    def is_cut_at_own_pause(self) -> bool:
        turns = (each for each in self.tape.replay(1.0) if isinstance(each, LearnerTurn))
        return any(turn.at_s < self.trial.end_s for turn in turns)

    def edges_s(self) -> tuple[list[float], int]:
        """When the turn was seen to start, its speech to end and it to be over; and stray turns."""
        signals = list(self.tape.replay(1.0))
        starts_s = [each.at_s for each in signals if isinstance(each, LearnerStarted)]
        turns = [each for each in signals if isinstance(each, LearnerTurn)]
        own = [turn for turn in turns if turn.end_s > _LEAD_S and turn.start_s < self.trial.end_s]
        first_s = next((at_s for at_s in starts_s if at_s > _LEAD_S), _LEAD_S)
        edges_s = [first_s, own[-1].end_s, own[-1].at_s] if own else [np.inf] * 3
        return edges_s, len(turns) - len(own)


def run(
    senses: InputModels, clock: Callable[[], float], trial: Trial, babble: Samples | None = None
) -> Run:
    parts = silence(_LEAD_S), trial.speech, silence(trial.pause_s), trial.rest[: RATE_HZ // 3]
    samples = in_room(np.concatenate(parts), np.random.default_rng(len(trial.speech)), babble)
    tape = _Tape()
    list(listen(senses, samples[None], DialogueContext(asks="open"), floor=tape, clock=clock))
    return Run(trial, tape)


def summary(group: list[Trial], waits_s: list[float]) -> tuple[list[str], tuple[float, float]]:
    def of(kind: str) -> list[float]:
        return [wait for trial, wait in zip(group, waits_s, strict=True) if trial.kind == kind]

    inside, between = (np.isfinite(of(kind)) for kind in ("inside", "between"))
    whole_ms, clipped_ms = (_percentiles_ms(of(kind)) for kind in ("end", "clipped end"))
    cells = [
        "{:.0%} [{:.0%}, {:.0%}] of {}".format(inside.mean(), *interval(inside), len(inside)),
        f"{between.mean():.0%} of {len(between)}" if len(between) else "-",
        *("{:.0f} / {:.0f}".format(*each) for each in (whole_ms, clipped_ms)),
    ]
    return cells, (float(inside.mean()) * 100, float(whole_ms[0]))


def later_in_babble(quiet: list[Run], noisy: list[Run]) -> list[str]:
    edges_s, strays = zip(*(each.edges_s() for each in noisy), strict=True)
    shifts_s = np.subtract(edges_s, [each.edges_s()[0] for each in quiet])
    return [
        *("{:+.0f} / {:+.0f}".format(*_percentiles_ms(each)) for each in shifts_s.T),
        share((shifts_s[:, -1] > _BABBLE_ALLOWANCE_S).tolist()),
        f"{sum(strays)} in {len(noisy)}",
    ]


def _percentiles_ms(times_s: ArrayLike) -> list[float]:
    return list(np.percentile(np.asarray(times_s), [50, 95], method="nearest") * 1000)


def draw(axes: Axes, label: str, points: dict[float, tuple[float, float]]) -> None:
    axes.plot(*zip(*points.values(), strict=True), "o-", label=label)
    for setting, point in points.items():
        axes.annotate(str(setting), point, xytext=(4, 4), textcoords="offset points", fontsize=8)
    axes.set(xlabel="Spliced pauses inside a sentence that are cut off (%)", xlim=(-3, 100))


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--plot", type=Path, help="draw the curves here")
    options = arguments.parse_args()
    play = partial(run, open_senses(), time.thread_time if options.tuning else time.perf_counter)
    babble = noise("restaurant_babble", options.tuning)
    figure, rows, babble_rows = Figure((9, 3.6), layout="constrained"), [], []
    own_pause_rows = []
    for name, axes in zip(SPEECH_SETS, figure.subplots(1, 2, sharey=True), strict=True):
        group = list(trials(name, options.tuning, np.random.default_rng(0)))
        runs = [play(trial) for trial in group]
        curves = {
            "Prata, patience": {
                patience: [each.wait_s(patience) for each in runs] for patience in PATIENCES
            },
            "timer, s": {
                timer_s: [timer_s if timer_s < trial.pause_s else np.inf for trial in group]
                for timer_s in TIMERS_S
            },
        }
        for label, curve in curves.items():
            results = {setting: summary(group, waits_s) for setting, waits_s in curve.items()}
            rows += [[name, f"{label} {key}", *cells] for key, (cells, _) in results.items()]
            draw(axes, label, {setting: point for setting, (_, point) in results.items()})
        axes.set_title(name)
        ends = [each for each in runs if each.trial.kind == "end"]
        own_pause_rows.append([name, share([each.is_cut_at_own_pause for each in ends])])
        noisy = [play(each.trial, babble) for each in ends]
        babble_rows.append([name, *later_in_babble(ends, noisy)])
    print_table(_HEADER, rows)
    print_table(["Set", "Whole clips cut off at a pause of their own"], own_pause_rows)
    print_table(_BABBLE_HEADER, babble_rows)
    if options.plot:
        figure.axes[0].set(ylabel="Median response (ms)", ylim=(0, 2200))
        figure.axes[0].legend()
        figure.savefig(options.plot, dpi=100)


if __name__ == "__main__":
    main()
