"""Whole lessons with the simulated learners, audited against what they really meant.

The learners that Prata ships with speak the tuning half of the benchmarks' texts. For reporting
they speak the other half, on which nothing is trained.
"""

from collections import Counter

from benchmarks.common import OWN_DATA, parser, print_table
from edge.activities.cafe.activity import CafeActivity
from edge.lesson.lesson import Lesson, load_lesson
from edge.settings import Plan, Strategy
from edge.study.simulation.audit import audit
from edge.study.simulation.learners import Meant, SimulatedPair, simulate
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


def audited(
    lesson: Lesson, minds: list[CafeActivity], pair: SimulatedPair, lessons: int, blank: bool
) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seed in range(lessons):
        counts.update(
            audit(lesson, simulate(minds[seed % len(minds)], pair, seed, blank).happenings)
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
    minds = [CafeActivity(lesson, Plan(strategy=strategy)) for strategy in Strategy]
    if options.show is not None:
        for each in simulate(minds[options.show % len(minds)], pair, options.show).happenings:
            print(
                f"    {each.seat}: {each.text}"
                if isinstance(each, Meant)
                else f"{each.kind} → {each.addressee or 'all'}: {each.text}"
            )
        return
    noisy = audited(lesson, minds, pair, options.lessons, blank=False)
    blank = audited(lesson, minds, pair, options.lessons // 5, blank=True)
    rows = ([name, noisy[name], blank[name]] for name in sorted(noisy))
    print_table(["Simulated", "41% word errors", "Blank transcripts"], rows)


if __name__ == "__main__":
    main()
