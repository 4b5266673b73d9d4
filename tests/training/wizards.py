"""Scripted wizards, who lead the real core and leave real records."""

from dataclasses import replace
from datetime import datetime, timezone
from random import Random

from edge.actions import TurnKind
from edge.activities.cafe.dialogue.policy import CafePolicy
from edge.events import LearnerTurn
from edge.records.record import Header, LessonRecord, Seat
from edge.settings import Consent
from edge.transcript import Transcript

WILLING = Consent(transcripts=True, training=True)
ANSWERS = "det tycker jag mycket om", "jag gör det ibland på helgen", "det var länge sedan nu"


def led_by(
    wizard, cafe_activity, name="one", codes=("A17", "B52"), turns=20, consent=WILLING, **plan
):
    """`wizard(lines, said_ids, words)` gives the id of a key. `lines` are the topic's on offer."""
    plan = replace(cafe_activity.plan, seed=sum(name.encode()), **plan)
    policy, rng, decisions = (
        CafePolicy.start(cafe_activity.lesson, plan, cafe_activity.selector),
        Random(name),
        [],
    )
    policy.say_again(TurnKind.TOPIC)
    for number in range(turns):
        words = rng.choice(ANSWERS)
        turn = LearnerTurn(
            number + 0.9, 1 + number % 2, number, number + 0.5, Transcript.typed(words)
        )
        policy.hear(turn, [])
        keys = policy.keys([turn])
        lines = [cafe_activity.lesson.lines[key.id] for key in keys if key.group == "topic"]
        change = next(key.id for key in keys if key.group == "change")
        chosen = wizard(lines, policy.said_ids, words) if lines else change
        policy.obey(next(key for key in keys if key.id == chosen), "Jaha.", [turn])
        decisions += policy.take_decisions()
    header = Header(name, datetime.now(timezone.utc), "Café", plan.strategy, plan.level)
    seats = {number: Seat(code, consent) for number, code in enumerate(codes, 1)}
    return LessonRecord(header, seats, dict(enumerate(decisions, 1)))


def by_priors(seed):
    rng = Random(seed)
    return lambda lines, *_: rng.choices(lines, [line.prior for line in lines])[0].id


def least_likely(lines, *_):
    return min(lines, key=lambda line: line.prior).id
