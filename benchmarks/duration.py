"""The start form's estimate of how long topics last, against simulated lessons that run out."""

from collections import defaultdict
from random import Random

import numpy as np

from benchmarks.activities import open_cafe
from benchmarks.common import parser, print_table
from benchmarks.simulation import sayings
from edge.actions import RobotTurn
from edge.activities.cafe.dialogue.duration import minutes_by_topic
from edge.lesson.lesson import load_lesson
from edge.settings import Plan, Strategy
from edge.study.simulation.learners import SimulatedPair, simulate

_TOPICS_PER_LESSON = 3
_AMPLE_S = 3600


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--plans", type=int, default=32)
    arguments.add_argument("--lessons", type=int, default=6, help="of each plan")
    options = arguments.parse_args()
    cafe, pair = load_lesson(), SimulatedPair(sayings(options.tuning))
    # Neither the topics nor the learners' words that it was fitted on are reported on.
    topic_ids = list(cafe.topics)[not options.tuning :: 2]
    rng, ratios = Random(options.tuning), defaultdict(list)
    for number in range(options.plans):
        strategy = list(Strategy)[number % len(Strategy)]
        chosen = tuple(rng.sample(topic_ids, _TOPICS_PER_LESSON))
        activity = open_cafe(cafe, Plan(strategy=strategy, topic_ids=chosen, duration_s=_AMPLE_S))
        for _ in range(options.lessons):
            record = simulate(activity, pair, rng.getrandbits(32)).record
            turns = [turn for _, turn in record.of(RobotTurn)]
            plan = Plan(activity.plan.learners[: len(record.seats)], strategy)
            estimate = sum(minutes_by_topic(activity.lesson, plan).values())
            for group in strategy.value, "all":
                ratios[group].append(turns[-1].at_s / 60 / estimate)
    print_table(
        ["Simulated length / estimate", "Lessons", "p10", "Median", "p90"],
        (
            [group, len(each), *(f"{ratio:.2f}" for ratio in np.percentile(each, [10, 50, 90]))]
            for group, each in sorted(ratios.items())
        ),
    )


if __name__ == "__main__":
    main()
