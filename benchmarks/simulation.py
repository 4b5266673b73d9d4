"""Whole lessons with the simulated learners, audited against what they really meant.

The learners that Prata ships with speak the tuning half of the benchmarks' texts. For reporting
they speak the other half, on which nothing is trained.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from benchmarks.activities import open_cafe
from benchmarks.common import OWN_DATA, parser, print_table
from edge.actions import RobotTurn, TurnKind
from edge.activities.cafe.activity import CafeActivity
from edge.lesson.lesson import Lesson, load_lesson
from edge.settings import Plan, Strategy
from edge.study.simulation.audit import SCRIPT_KINDS, audit
from edge.study.simulation.learners import SimulatedPair, SimulatedTurn, simulate
from models.recipes.material.corpora import half, read_table

_TEXTS = (
    ("learner_replies", "meaning", "text"),
    ("phrasings", "act", "text"),
    ("answers", "line_id", "answer"),
)


def sayings(tuning: bool) -> list[tuple[str, str]]:
    return [
        (row[meaning], row[text])
        for file, meaning, text in _TEXTS
        for row in half(read_table(OWN_DATA / f"{file}.tsv"), tuning)
    ]


def faults_in(lesson: Lesson, turns: Sequence[RobotTurn | SimulatedTurn]) -> Counter[str]:
    """What `prata compare --simulated` measures, and the faults that no lesson should have."""
    spoken = [turn for turn in turns if isinstance(turn, RobotTurn)]
    measures, last = audit(lesson, turns), spoken[-1]
    sensitive = tuple(f"{t.id}." for t in lesson.topics.values() if t.sensitive is not None)
    on_time, said_goodbye = abs(last.at_s - Plan.duration_s) <= 30, last.id.startswith("hejda.")
    counts = {
        "lessons": 1,
        "robot turns": len(spoken),
        "script lines": measures["contradictions"][1],
        "lines that build on what was heard": measures["builds_on_heard"][0],
        "contradictions": measures["contradictions"][0],
        "repetitions after a statement misheard as a request": measures["needless_repeats"][0],
        "unfilled slots": sum("{" in turn.text for turn in spoken),
        "sensitive lines": sum(turn.id.startswith(sensitive) for turn in spoken),
        "dead ends": last.kind is not TurnKind.CLOSING,
        "lessons closed more than 30 s off time": not (on_time or said_goodbye),
        "lessons ended by a misheard goodbye": said_goodbye,
    }
    faults = Counter({name: int(count) for name, count in counts.items()})
    said_to: defaultdict[str, set[int | None]] = defaultdict(set)
    for turn in spoken:
        if turn.kind in SCRIPT_KINDS and (line := lesson.lines.get(turn.id)):
            earlier, now = said_to[line.id], turn.addressee
            is_twice = bool(earlier if now is None else earlier & {now, None})
            name = "questions put twice to one learner" if line.asks else "lines told twice"
            faults[name] += is_twice
            earlier.add(now)
    return faults


def audited(
    lesson: Lesson, minds: list[CafeActivity], pair: SimulatedPair, lessons: int, blank: bool
) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seed in range(lessons):
        counts.update(
            faults_in(lesson, simulate(minds[seed % len(minds)], pair, seed, blank).turns)
        )
    return counts


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--lessons", type=int, default=1000)
    arguments.add_argument(
        "--show", type=int, metavar="SEED", help="print one conversation instead"
    )
    options = arguments.parse_args()
    lesson, pair = load_lesson(), SimulatedPair(sayings(options.tuning))
    minds = [open_cafe(lesson, Plan(strategy=strategy)) for strategy in Strategy]
    if options.show is not None:
        for each in simulate(minds[options.show % len(minds)], pair, options.show).turns:
            print(
                f"    {each.seat}: {each.text}"
                if isinstance(each, SimulatedTurn)
                else f"{each.kind} → {each.addressee or 'all'}: {each.text}"
            )
        return
    noisy = audited(lesson, minds, pair, options.lessons, blank=False)
    blank = audited(lesson, minds, pair, options.lessons // 5, blank=True)
    rows = ([name, noisy[name], blank[name]] for name in sorted(noisy))
    print_table(["Simulated", "41% word errors", "Blank transcripts"], rows)


if __name__ == "__main__":
    main()
