"""How long a topic lasts, from its script alone.

The times are fitted to simulated learners, whose answers are short. `python -m benchmarks.duration`
holds the estimate against other simulated lessons.
"""

from statistics import fmean

from edge.lesson.lesson import Lesson
from edge.lesson.schema import START, Audience, Line, Topic
from edge.settings import Plan, Strategy

_LETTERS_PER_S = 13
_ANSWER_S, _DISCUSSION_S, _REMARK_S = 6.5, 21.0, 3.0
"""After a question to one, a question to both, and something told. Repeats and help are in them."""
_USUAL_SLOTS = frozenset(["name", "other", "topic"])
_ENOUGH = 0.8
"""Of a lesson's length. Learners differ by more than the rest."""


def minutes_by_topic(lesson: Lesson, plan: Plan) -> dict[str, float]:
    """Of the plan, only the strategy and the number of learners count."""
    return {name: _topic_s(topic, plan) / 60 for name, topic in lesson.topics.items()}


def shortfall(lesson: Lesson, plan: Plan) -> str | None:
    """A warning, if the plan's topics will not fill its time."""
    minutes = sum(minutes_by_topic(lesson.for_plan(plan), plan).values())
    if minutes >= _ENOUGH * plan.duration_s / 60:
        return None
    return (
        f"The topics last for about {max(1, round(minutes))} of the lesson's "
        f"{plan.duration_s / 60:g} minutes; choose more of them, or it will end early."
    )


def _topic_s(topic: Topic, plan: Plan) -> float:
    """Every opener is said, and of each state after it one line. No line is said twice."""
    seats = len(plan.learners)
    states = {
        name: [
            line
            for line in lines
            if line.prior and line.suits(plan.strategy, seats) and line.slots <= _USUAL_SLOTS
        ]
        for name, lines in topic.states.items()
    }
    if not states[START]:
        return 0.0
    total_s = fmean(len(intro.text) for intro in topic.intros) / _LETTERS_PER_S
    visits = dict.fromkeys(states, 0.0)
    for line in states[START]:
        is_put_to_each = plan.strategy is Strategy.INTERVIEWER and line.addressee(1)
        times = seats if is_put_to_each else 1
        total_s += times * _line_s(line)
        visits[line.next] += times
    left = {
        name: float(sum(not (line.assumes or line.mentions) or 0.3 for line in lines))
        for name, lines in states.items()
    } | {START: 0.0}
    while name := next((each for each in states if min(visits[each], left[each]) > 0.01), None):
        lines, said = states[name], min(visits[name], left[name])
        visits[name], left[name] = 0.0, left[name] - said
        for line in lines:
            share = said * line.prior / sum(each.prior for each in lines)
            total_s += share * _line_s(line)
            visits[line.next] += share
    return total_s


def _line_s(line: Line) -> float:
    after_s = _DISCUSSION_S if line.to is Audience.BOTH else _ANSWER_S
    return len(line.text) / _LETTERS_PER_S + (after_s if line.asks else _REMARK_S)
