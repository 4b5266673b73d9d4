"""Response time against cut-offs, beside fixed timers, on real clips with pauses spliced in.

A pause lasts 0.3 to 2 s, and is cut off if the turn is taken to be over before speech goes on. A
quarter of those inside a sentence follow a synthetic filler. A timer is given the true length of
each silence, and answers in just its own time.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from benchmarks.common import PUBLIC_DATA, interval, noise, parser, print_table
from benchmarks.room import listen, open_senses
from edge.audio.signal import RATE_HZ, Samples, duration_s, silence
from edge.events import LearnerStarted, LearnerTurn
from edge.runtime.ears import Senses
from edge.training.splicing import SPEECH_SETS, cuts, faded, in_room

TIMERS_S = 0.5, 0.8, 1.0, 1.5, 2.0
PATIENCES = 0.5, 1.0, 1.5
_LEAD_S = 2.0
_CUTS_PER_CLIP = {"commonvoice_sv": 4, "asterisk_sv": 2}


class Trial(NamedTuple):
    kind: str
    """A pause "inside" a sentence or "between" two, or the "end" of a complete reply."""
    speech: Samples
    pause_s: float
    rest: Samples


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
        inside = [cut for cut in inner if not cut.ends_sentence]
        for index in rng.permutation(len(inside))[: _CUTS_PER_CLIP[name]]:
            hesitation = [silence(0.05), filler(rng)] if rng.random() < 0.25 else []
            speech = np.concatenate([inside[index].before, *hesitation])
            yield Trial("inside", speech, rng.uniform(0.3, 2), inside[index].after)
        for cut in inner:
            if cut.ends_sentence:
                yield Trial("between", cut.before, rng.uniform(0.3, 2), cut.after)


def staged(trial: Trial, rng: np.random.Generator, babble: Samples | None = None) -> Samples:
    samples = np.concatenate(
        [silence(_LEAD_S), trial.speech, silence(trial.pause_s), trial.rest[: RATE_HZ // 3]]
    )
    return in_room(samples, rng, babble)[None]


def wait_s(senses: Senses, trial: Trial, rng: np.random.Generator) -> float:
    """From the end of the speech to the end of the turn, or infinite if the turn goes on."""
    end_s = _LEAD_S + duration_s(trial.speech)
    turns = (each for each in listen(senses, staged(trial, rng)) if isinstance(each, LearnerTurn))
    # An earlier end belongs to one of the recording's own pauses, and not to the one under test.
    return next((turn.at_s - end_s for turn in turns if turn.at_s > end_s), np.inf)


def summary(group: list[Trial], waits_s: list[float]) -> tuple[list[str], tuple[float, float]]:
    def of(kind: str) -> list[tuple[Trial, float]]:
        return [
            (trial, wait) for trial, wait in zip(group, waits_s, strict=True) if trial.kind == kind
        ]

    inside, between = ([wait < np.inf for _, wait in of(kind)] for kind in ("inside", "between"))
    p50, p95 = np.percentile([wait for _, wait in of("end")], [50, 95], method="nearest") * 1000
    cells = [
        "{:.0%} [{:.0%}, {:.0%}] of {}".format(
            sum(inside) / len(inside), *interval(inside), len(inside)
        ),
        f"{np.mean(between):.0%} of {len(between)}" if between else "-",
        f"{p50:.0f} / {p95:.0f}",
    ]
    return cells, (float(np.mean(inside)) * 100, float(p50))


def in_babble(
    senses: Senses, group: list[Trial], babble: Samples, rng: np.random.Generator
) -> list[str]:
    """How much later than in quiet a turn is seen to start, and its speech to end."""
    shifts_ms, stray = [], 0
    for trial in (each for each in group if each.kind == "end"):
        edges_s = []
        for background in None, babble:
            noticed = list(listen(senses, staged(trial, rng, background)))
            starts = [each.at_s for each in noticed if isinstance(each, LearnerStarted)]
            turns = [each for each in noticed if isinstance(each, LearnerTurn)]
            own = [
                turn
                for turn in turns
                if turn.end_s > _LEAD_S and turn.start_s < _LEAD_S + duration_s(trial.speech)
            ]
            stray += len(turns) - len(own)
            first_s = next((at_s for at_s in starts if at_s > _LEAD_S), _LEAD_S)
            edges_s.append([first_s, own[-1].end_s, own[-1].at_s] if own else [np.inf] * 3)
        shifts_ms.append(np.subtract(edges_s[1], edges_s[0]) * 1000)
    percentiles = np.percentile(shifts_ms, [50, 95], axis=0, method="nearest").T
    return [
        *("{:+.0f} / {:+.0f}".format(*each) for each in percentiles),
        f"{stray} in {len(shifts_ms)}",
    ]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument(
        "--plot", type=Path, help="try other patiences too, and draw the curves here"
    )
    options = arguments.parse_args()
    senses, figure, rows, babble_rows = (
        open_senses(),
        Figure((9, 3.6), layout="constrained"),
        [],
        [],
    )
    for name, axes in zip(SPEECH_SETS, figure.subplots(1, 2, sharey=True), strict=True):
        rng = np.random.default_rng(0)
        group = list(trials(name, options.tuning, rng))
        curves = {
            "Prata, patience": {
                patience: [
                    wait_s(replace(senses, patience=patience), trial, rng) for trial in group
                ]
                for patience in (PATIENCES if options.plot else [1.0])
            },
            "timer, s": {
                timer_s: [timer_s if timer_s < trial.pause_s else np.inf for trial in group]
                for timer_s in TIMERS_S
            },
        }
        for label, curve in curves.items():
            results = {setting: summary(group, waits_s) for setting, waits_s in curve.items()}
            rows += [
                [name, f"{label} {setting}", *cells] for setting, (cells, _) in results.items()
            ]
            axes.plot(
                *zip(*(point for _, point in results.values()), strict=True), "o-", label=label
            )
            for setting, (_, point) in results.items():
                axes.annotate(
                    str(setting), point, xytext=(4, 4), textcoords="offset points", fontsize=8
                )
        axes.set(
            title=name,
            xlabel="Spliced pauses inside a sentence that are cut off (%)",
            xlim=(-3, 100),
        )
        babble_rows.append(
            [name, *in_babble(senses, group, noise("restaurant_babble", options.tuning), rng)]
        )
    print_table(
        [
            "Set",
            "Setting",
            "Cut off inside a sentence",
            "Between sentences",
            "Response p50 / p95 ms",
        ],
        rows,
    )
    print_table(
        ["Later in babble, p50 / p95 ms", "Start", "End of speech", "Response", "Stray turns"],
        babble_rows,
    )
    if options.plot:
        figure.axes[0].set(ylabel="Median response (ms)", ylim=(0, 2200))
        figure.axes[0].legend()
        figure.savefig(options.plot, dpi=100)


if __name__ == "__main__":
    main()
