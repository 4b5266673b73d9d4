"""Whole lessons with a seeded, simulated pair of learners, whose texts are model-written.

Their words reach the robot with 41% word errors, and every word with the same confidence, so
nothing tells it which are wrong.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from random import Random
from typing import NamedTuple

from edge import DATA_DIR
from edge.actions import RobotTurn
from edge.activities.cafe.activity import CafeActivity
from edge.lesson.schema import Line
from edge.nlu_result import DialogueAct
from edge.records.record import TRANSCRIPT, Entry, Header, LessonRecord, Note, Seat
from edge.runtime.chat import Chat, Turn
from edge.settings import Consent, Learner, Level
from edge.spreadsheets import read_table
from edge.training.asr_noise import WORD_ERROR_RATE, AsrNoise
from edge.transcript import Transcript

PEOPLE = (
    {
        "name": "Amir",
        "country": "Syrien",
        "language": "arabiska",
        "interest": "fotboll",
        "town": "Malmö",
    },
    {
        "name": "Olena",
        "country": "Ukraina",
        "language": "ukrainska",
        "interest": "musik",
        "town": "Uppsala",
    },
)
FACT_PHRASES = {
    "country": "jag kommer från {}",
    "language": "jag talar {}",
    "interest": "jag gillar {}",
    "town": "jag bor i {}",
}
_SILENT_SHARE, _REQUEST_SHARE = 0.05, 0.12
_REQUESTS = [
    act.value for act in DialogueAct if act not in (DialogueAct.STATEMENT, DialogueAct.GOODBYE)
]
_MAX_TURNS = 1000
_DO_YOU_WANT_TO_STOP = "slut.fraga"


@dataclass(frozen=True)
class SimulatedTurn:
    """What a simulated learner said and meant, before any ASR noise."""

    seat: int
    text: str
    meaning: str
    """An act, or yes, no, dont_know, remark or answer."""


class SimulatedPair:
    """Two learners who answer from pools of written replies, and sometimes stay silent."""

    def __init__(self, phrasings: Iterable[tuple[str, str]] | None = None) -> None:
        """Each is a meaning, or the id of the line that it answers, and a way to say it."""
        if phrasings is None:
            table = read_table(DATA_DIR / "learners.tsv")
            phrasings = zip(table.texts("meaning"), table.texts("text"), strict=True)
        self._pools: dict[str, list[str]] = {}
        for meaning, text in phrasings:
            self._pools.setdefault(meaning, []).append(text)
        requests = [text for name in _REQUESTS for text in self._pools[name]]
        others = self._texts_where(lambda key: key not in list(DialogueAct))
        request_count = round(len(others) * _REQUEST_SHARE / (1 - _REQUEST_SHARE))
        self.texts = others + Random(0).sample(requests, request_count)
        """Wrong words are drawn from these, in which requests are as common as in their talk."""

    def decline(self, seat: int, rng: Random) -> SimulatedTurn:
        return SimulatedTurn(seat, rng.choice(self._pools["no"]), "no")

    def react(self, line: Line | None, seat: int, rng: Random) -> SimulatedTurn | None:
        """None is silence. They never say goodbye, so every lesson should run its full time."""
        chance = rng.random()
        if chance < _SILENT_SHARE or (not (line and line.asks) and chance > 0.5):
            return None
        if chance < _SILENT_SHARE + _REQUEST_SHARE:
            meaning = rng.choice(_REQUESTS)
        elif line is None or not line.asks:
            meaning = "remark"
        elif line.hears:
            fact = PEOPLE[seat - 1][line.hears].lower()
            return SimulatedTurn(seat, FACT_PHRASES[line.hears].format(fact), "answer")
        elif line.asks == "yes_no":
            meaning = rng.choices(["yes", "no", "dont_know"], [5, 4, 1])[0]
        else:
            topic = line.id.split(".")[0]
            same_topic = self._texts_where(lambda key: key.split(".")[0] == topic)
            answers = self._pools.get(line.id) or same_topic or self._pools["remark"]
            return SimulatedTurn(seat, rng.choice(answers), "answer")
        return SimulatedTurn(seat, rng.choice(self._pools[meaning]), meaning)

    def _texts_where(self, is_wanted: Callable[[str], bool]) -> list[str]:
        return [text for key, pool in self._pools.items() if is_wanted(key) for text in pool]


class SimulatedLesson(NamedTuple):
    record: LessonRecord
    turns: list[RobotTurn | SimulatedTurn]


def simulate(
    activity: CafeActivity, pair: SimulatedPair, seed: int, blank: bool = False
) -> SimulatedLesson:
    """One or two learners at any level, as the seed has it. `blank` loses all their words."""
    rng = Random(seed)
    noise = AsrNoise(pair.texts, rng)
    known = rng.choice([(), ("name",), ("name", "country", "language", "interest")])
    people = PEOPLE[: rng.choice([1, 2, 2, 2])]
    learners = tuple(Learner({key: person[key] for key in known}) for person in people)
    plan = replace(activity.plan, learners=learners, level=rng.choice(list(Level)), seed=seed)
    entries: list[Entry] = []
    turns: list[RobotTurn | SimulatedTurn] = []
    notes = []
    chat = Chat(activity.converse(plan), activity.nlu, entries.append)
    actions, seat = list[Turn](chat.start()), 1
    for _ in range(_MAX_TURNS):
        spoken = [turn for turn in actions if isinstance(turn, RobotTurn)]
        turns += spoken
        if chat.manager.finished:
            break
        line = activity.lesson.lines.get(chat.manager.context().line_id or "")
        if spoken:
            seat = spoken[-1].addressee or rng.choice(plan.seats)
            reply = pair.react(line if chat.manager.context().asks else None, seat, rng)
            if spoken[-1].id == _DO_YOU_WANT_TO_STOP:
                reply = pair.decline(seat, rng)
        else:  # the robot is keeping out, and the partner may take the turn
            seat = seat % len(people) + 1
            reply = pair.react(line, seat, rng) if rng.random() < 0.6 else None
        if reply is None:
            actions = list(chat.keep_silent())
        else:
            turns.append(reply)
            notes.append(Note(TRANSCRIPT, reply.text, len(entries) + 1, seat))
            heard = Transcript.typed("" if blank else noise.garble(reply.text), 1 - WORD_ERROR_RATE)
            actions = list(chat.say(seat, heard, len(reply.text.split())))
    name, now = f"simulated-{plan.strategy}-{seed}", datetime.now(timezone.utc)
    title, versions = activity.lesson.frame.title, {"recogniser": "simulated", **activity.versions}
    header = Header(name, now, title, plan.strategy, plan.level, versions, simulated=True)
    seats = {seat: Seat(f"{name}-{seat}", Consent(True, False, True)) for seat in plan.seats}
    record = LessonRecord(header, seats, dict(enumerate(entries, 1)), tuple(notes))
    return SimulatedLesson(record, turns)
