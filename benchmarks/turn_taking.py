"""Response time against cut-offs, beside fixed timers, on real clips with pauses spliced in.

A pause is cut off if the turn is taken to be over before speech goes on. A spliced one lasts 0.3 to
4 s, past the longest wait, and a quarter of those inside a sentence follow a synthetic filler. The
clips' own pauses are counted beside them. A timer is given the length of each silence, and answers
in just its own time. Clipped endings are as abrupt as a splice, and show how much of the response
is owed to hearing that a word was not cut. Exits with 1 if the default patience misses a target.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from benchmarks.common import PUBLIC_DATA, interval, noise, parser, print_table, share
from benchmarks.room import listen, no_time, open_input
from edge.audio.signal import FRAME_S, RATE_HZ, Samples, duration_s, silence
from edge.endpointing.turn import TurnHypothesis
from edge.endpointing.turn_detector import TurnDetector, TurnSignal, TurnStep
from edge.events import LearnerStarted, LearnerTurn
from edge.nlu_result import DialogueContext
from edge.pipeline.input_pipeline import InputConfig
from edge.vad.labels import VadLabel
from models.recipes.material.splicing import SPEECH_SETS, clipped, cuts, faded, in_room

TIMERS_S = 0.5, 0.8, 1.0, 1.5, 2.0
PATIENCES = 0.5, 0.75, 1.0, 1.5
SPLICED_PAUSES_S = 0.3, 4.0
MAX_CUT_OFF_PERCENT, MAX_MEDIAN_RESPONSE_MS = 15, 450
_MIN_OWN_PAUSE_S = 0.25
_SHORT_PAUSE_S = 2.0
_LEAD_S = 2.0
_BABBLE_ALLOWANCE_S = 0.2
_CUTS_PER_CLIP = {"commonvoice_sv": 4, "asterisk_sv": 2}
_HEADER = (
    "Set",
    "Setting",
    "Cut off, spliced inside a sentence",
    "Of those up to 2 s",
    "Spliced between sentences",
    "The clips' own pauses",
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


def spliced_pause_s(rng: np.random.Generator) -> float:
    """Even on a log scale, as short pauses are the commoner."""
    return float(np.exp(rng.uniform(*np.log(SPLICED_PAUSES_S))))


def trials(name: str, tuning: bool, rng: np.random.Generator) -> Iterator[Trial]:
    for *inner, whole in cuts(PUBLIC_DATA, name, tuning):
        if whole.ends_sentence:
            yield Trial("end", whole.before, 4.0, silence(0))
            yield Trial("clipped end", clipped(whole.before), 4.0, silence(0))
        inside = [cut for cut in inner if not cut.ends_sentence]
        for index in rng.permutation(len(inside))[: _CUTS_PER_CLIP[name]]:
            hesitation = [silence(0.05), filler(rng)] if rng.random() < 0.25 else []
            speech = np.concatenate([inside[index].before, *hesitation])
            yield Trial("inside", speech, spliced_pause_s(rng), inside[index].after)
        for cut in inner:
            if cut.ends_sentence:
                yield Trial("between", cut.before, spliced_pause_s(rng), cut.after)


class _Tape(TurnDetector):
    """Notes what it is told, so that another patience can be tried without recognising again."""

    def __init__(self) -> None:
        super().__init__(patience=1.0)
        self._calls: list[Callable[[TurnDetector], list[TurnSignal]]] = []
        self._voiced_s: list[float] = []

    def process(
        self, end_s: float, labels: Sequence[VadLabel], robot_is_speaking: bool = False
    ) -> list[TurnSignal]:
        self._calls.append(lambda detector: detector.process(end_s, labels, robot_is_speaking))
        if any(labels):
            self._voiced_s.append(end_s)
        return super().process(end_s, labels, robot_is_speaking)

    def set_hypothesis(self, channel: int, hypothesis: TurnHypothesis) -> list[TurnSignal]:
        self._calls.append(lambda detector: detector.set_hypothesis(channel, hypothesis))
        return super().set_hypothesis(channel, hypothesis)

    def own_pauses_s(self) -> list[tuple[float, float]]:
        """The start and end of each silence between two stretches of voice."""
        gaps_s = ((last_s, next_s - FRAME_S) for last_s, next_s in pairwise(self._voiced_s))
        return [(start_s, end_s) for start_s, end_s in gaps_s if end_s - start_s > _MIN_OWN_PAUSE_S]

    def replay(self, patience: float) -> Iterator[LearnerStarted | LearnerTurn]:
        detector = TurnDetector(patience)
        for call in self._calls:
            for step, at_s, turn in call(detector):
                if step is TurnStep.STARTED:
                    yield LearnerStarted(at_s, 1)
                elif step is TurnStep.ENDED:
                    yield LearnerTurn(at_s, 1, turn.start_s, turn.voice_end_s)


class Outcome(NamedTuple):
    trial: Trial
    wait_s: float
    """From the end of the speech to the end of the turn, or infinite if the turn goes on."""
    own_pauses_cut: list[bool]


class Run(NamedTuple):
    trial: Trial
    tape: _Tape

    def with_patience(self, patience: float) -> Outcome:
        ends_s = [each.at_s for each in self.tape.replay(patience) if isinstance(each, LearnerTurn)]
        # An earlier end belongs to one of the recording's own pauses, not to the one under test.
        waits_s = (at_s - self.trial.end_s for at_s in ends_s if at_s > self.trial.end_s)
        own_pauses_cut = [
            any(start_s < at_s < end_s + FRAME_S / 2 for at_s in ends_s)
            for start_s, end_s in self.tape.own_pauses_s()
        ]
        return Outcome(self.trial, next(waits_s, np.inf), own_pauses_cut)

    def with_timer(self, timer_s: float) -> Outcome:
        return Outcome(
            self.trial,
            timer_s if timer_s < self.trial.pause_s else np.inf,
            [timer_s < end_s - start_s for start_s, end_s in self.tape.own_pauses_s()],
        )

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
    config: InputConfig, clock: Callable[[], float], trial: Trial, babble: Samples | None = None
) -> Run:
    parts = silence(_LEAD_S), trial.speech, silence(trial.pause_s), trial.rest[: RATE_HZ // 3]
    samples = in_room(np.concatenate(parts), np.random.default_rng(len(trial.speech)), babble)
    tape = _Tape()
    list(listen(config, samples[None], DialogueContext(asks="open"), detector=tape, clock=clock))
    return Run(trial, tape)


def summary(outcomes: Sequence[Outcome]) -> tuple[list[str], tuple[float, float]]:
    """The table's cells, and the plot's point: the percentage cut off and the median in ms."""

    def waits_s(kind: str, longest_s: float = np.inf) -> list[float]:
        return [o.wait_s for o in outcomes if o.trial.kind == kind and o.trial.pause_s <= longest_s]

    inside, between = (np.isfinite(waits_s(kind)) for kind in ("inside", "between"))
    short = np.isfinite(waits_s("inside", _SHORT_PAUSE_S))
    own = [cut for each in outcomes if each.trial.kind == "end" for cut in each.own_pauses_cut]
    whole_ms, clipped_ms = (_percentiles_ms(waits_s(kind)) for kind in ("end", "clipped end"))
    cells = [
        "{:.0%} [{:.0%}, {:.0%}] of {}".format(inside.mean(), *interval(inside), len(inside)),
        *(
            f"{np.mean(cut):.0%} of {len(cut)}" if len(cut) else "-"
            for cut in (short, between, own)
        ),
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
    arguments.add_argument(
        "--untimed", action="store_true", help="let recognition take no time, for a busy machine"
    )
    options = arguments.parse_args()
    clock = time.thread_time if options.tuning else time.perf_counter
    play = partial(run, open_input(), no_time if options.untimed else clock)
    babble = noise("restaurant_babble", options.tuning)
    figure, rows, babble_rows = Figure((9, 3.6), layout="constrained"), [], []
    own_pause_rows, misses = [], []
    for name, axes in zip(SPEECH_SETS, figure.subplots(1, 2, sharey=True), strict=True):
        runs = [play(trial) for trial in trials(name, options.tuning, np.random.default_rng(0))]
        curves = {
            "Prata, patience": {
                patience: [each.with_patience(patience) for each in runs] for patience in PATIENCES
            },
            "timer, s": {
                timer_s: [each.with_timer(timer_s) for each in runs] for timer_s in TIMERS_S
            },
        }
        for label, curve in curves.items():
            results = {setting: summary(outcomes) for setting, outcomes in curve.items()}
            rows += [[name, f"{label} {key}", *cells] for key, (cells, _) in results.items()]
            draw(axes, label, {setting: point for setting, (_, point) in results.items()})
        axes.set_title(name)
        ends = [each for each in runs if each.trial.kind == "end"]
        clips_cut = [any(each.with_patience(1.0).own_pauses_cut) for each in ends]
        own_pause_rows.append([name, share(clips_cut)])
        _, (cut_off_percent, response_ms) = summary(curves["Prata, patience"][1.0])
        if cut_off_percent > MAX_CUT_OFF_PERCENT or response_ms > MAX_MEDIAN_RESPONSE_MS:
            misses.append(f"{name}, {cut_off_percent:.0f}% and {response_ms:.0f} ms")
        noisy = [play(each.trial, babble) for each in ends]
        babble_rows.append([name, *later_in_babble(ends, noisy)])
    print_table(_HEADER, rows)
    print_table(["Set", "Whole clips cut off at a pause of their own"], own_pause_rows)
    print_table(_BABBLE_HEADER, babble_rows)
    if options.plot:
        figure.axes[0].set(ylabel="Median response (ms)", ylim=(0, 2200))
        figure.axes[0].legend()
        figure.savefig(options.plot, dpi=100)
    if misses:
        raise SystemExit(
            f"The targets are {MAX_CUT_OFF_PERCENT}% cut off inside a sentence and a median of "
            f"{MAX_MEDIAN_RESPONSE_MS} ms. Missed: {'; '.join(misses)}."
        )


if __name__ == "__main__":
    main()
