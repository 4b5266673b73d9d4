"""Whole lessons with a seeded, simulated pair of learners, audited against what they really meant.

Their words reach the robot with 41% word errors, and every word with the same confidence, so
nothing tells it which are wrong.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from benchmarks.common import OWN_DATA, parser, print_table
from edge.events import Act, Kind, RobotTurn, Strategy, Transcript
from edge.lesson.lesson import Lesson, load_lesson
from edge.lesson.schema import Line
from edge.runtime.chat import Chat
from edge.runtime.mind import Mind
from edge.settings import Learner, Level, Plan
from edge.text import contains
from edge.training.corpora import half, read_table
from edge.training.word_errors import RATE, WordErrors

_PEOPLE = (
    {"name": "Amir", "country": "Syrien", "language": "arabiska", "interest": "fotboll"},
    {"name": "Olena", "country": "Ukraina", "language": "ukrainska", "interest": "musik"},
)
_TELLING = {
    "country": "jag kommer från {}",
    "language": "jag talar {}",
    "interest": "jag gillar {}",
}
_SILENT_SHARE, _REQUEST_SHARE = 0.05, 0.12
_REQUESTS = [act.value for act in Act if act not in (Act.STATEMENT, Act.GOODBYE)]
_REPEATS = Kind.REPEAT, Kind.SLOWER, Kind.SIMPLER
_MAX_TURNS = 1000
_DO_YOU_WANT_TO_STOP = "slut.fraga"


@dataclass(frozen=True)
class Meant:
    seat: int
    text: str
    meaning: str
    """An act, or yes, no, dont_know, remark or answer."""


class SimulatedPair:
    def __init__(self, tuning: bool) -> None:
        self._pools: dict[str, list[str]] = {}
        for file, key, text in (
            ("learner_replies", "meaning", "text"),
            ("phrasings", "act", "text"),
            ("answers", "line_id", "answer"),
        ):
            for row in half(read_table(OWN_DATA / f"{file}.tsv"), tuning):
                self._pools.setdefault(row[key], []).append(row[text])
        requests = [text for name in _REQUESTS for text in self._pools[name]]
        others = [
            text for key, pool in self._pools.items() if key not in list(Act) for text in pool
        ]
        self.texts = others + Random(0).sample(
            requests, round(len(others) * _REQUEST_SHARE / (1 - _REQUEST_SHARE))
        )
        """Wrong words are drawn from these, in which requests are as common as in their talk."""

    def decline(self, seat: int, rng: Random) -> Meant:
        return Meant(seat, rng.choice(self._pools["no"]), "no")

    def react(self, line: Line | None, seat: int, rng: Random) -> Meant | None:
        """None is silence. They never say goodbye, so every lesson should run its full time."""
        chance = rng.random()
        if chance < _SILENT_SHARE or (not (line and line.asks) and chance > 0.5):
            return None
        if chance < _SILENT_SHARE + _REQUEST_SHARE:
            meaning = rng.choice(_REQUESTS)
        elif line is None or not line.asks:
            meaning = "remark"
        elif line.hears:
            return Meant(
                seat, _TELLING[line.hears].format(_PEOPLE[seat - 1][line.hears].lower()), "answer"
            )
        elif line.asks == "yes_no":
            meaning = rng.choices(["yes", "no", "dont_know"], [5, 4, 1])[0]
        else:
            same_topic = [
                t
                for key, pool in self._pools.items()
                if key.split(".")[0] == line.id.split(".")[0]
                for t in pool
            ]
            return Meant(
                seat,
                rng.choice(self._pools.get(line.id) or same_topic or self._pools["remark"]),
                "answer",
            )
        return Meant(seat, rng.choice(self._pools[meaning]), meaning)


@dataclass
class Audit:
    lesson: Lesson
    counts: Counter[str]
    _said_to: dict[str, set[int | None]] = field(default_factory=dict)

    def note(self, turn: RobotTurn, since_line: list[Meant], since_turn: list[Meant]) -> None:
        """The learners' turns since the script's last line, and since the robot last spoke."""
        counts, line = self.counts, self.lesson.lines.get(turn.id)
        counts["robot turns"] += 1
        counts["unfilled slots"] += "{" in turn.text
        counts["sensitive lines"] += any(
            topic.sensitive is not None and turn.id.startswith(f"{topic.id}.")
            for topic in self.lesson.topics.values()
        )
        if turn.kind in _REPEATS:
            statements = {"yes", "no", "dont_know", "remark", "answer"}
            misheard = bool(since_turn) and all(each.meaning in statements for each in since_turn)
            counts["repetitions after a statement misheard as a request"] += misheard
        elif line and turn.kind in (Kind.TOPIC, Kind.PASS):
            hearers = self._said_to.setdefault(line.id, set())
            twice = bool(hearers) and (
                turn.addressee is None or bool(hearers & {turn.addressee, None})
            )
            counts["questions put twice to one learner" if line.asks else "lines told twice"] += (
                twice
            )
            hearers.add(turn.addressee)
            counts["script lines"] += 1
            counts["lines that build on what was heard"] += bool(line.assumes or line.mentions)
            counts["contradictions"] += self._contradicts(line, turn, since_line)

    def _contradicts(self, line: Line, turn: RobotTurn, meant: list[Meant]) -> bool:
        if line.assumes and line.assumes not in [each.meaning for each in meant]:
            return True
        words = " ".join(each.text for each in meant).split()
        if line.mentions and not any(contains(words, word) for word in line.mentions):
            return True
        facts = line.slots & _TELLING.keys()
        told = [_PEOPLE[turn.addressee - 1]] if turn.addressee else _PEOPLE
        said = turn.phrases[-1].text.lower()
        is_used = {
            slot: f"{{{slot}}}" in line.text and f"{{{slot}}}" in (line.easy or line.text)
            for slot in facts
        }
        return any(
            is_used[slot] and not any(person[slot].lower() in said for person in told)
            for slot in facts
        )


def converse(
    mind: Mind, pair: SimulatedPair, seed: int, blank: bool
) -> Iterator[RobotTurn | Meant]:
    rng = Random(seed)
    errors = WordErrors(pair.texts, rng)
    known = rng.choice([(), ("name",), ("name", "country", "language", "interest")])
    people = _PEOPLE[: rng.choice([1, 2, 2, 2])]
    learners = tuple(Learner({key: person[key] for key in known}) for person in people)
    plan = replace(mind.plan, learners=learners, level=rng.choice(list(Level)), seed=seed)
    chat = Chat(mind.converse(plan), mind.reader)
    turns, seat = list(chat.start()), 1
    for _ in range(_MAX_TURNS):
        spoken = [turn for turn in turns if isinstance(turn, RobotTurn)]
        yield from spoken
        if chat.conversation.finished:
            return
        line = mind.lesson.lines.get(chat.conversation.context().line_id or "")
        if spoken:
            seat = spoken[-1].addressee or rng.choice(plan.seats)
            meant = pair.react(line if chat.conversation.context().asks else None, seat, rng)
            if spoken[-1].id == _DO_YOU_WANT_TO_STOP:
                meant = pair.decline(seat, rng)
        else:  # the robot is keeping out, and the partner may take the turn
            seat = seat % len(people) + 1
            meant = pair.react(line, seat, rng) if rng.random() < 0.6 else None
        if meant is None:
            turns = list(chat.keep_silent())
        else:
            yield meant
            heard = Transcript() if blank else Transcript.typed(errors.garble(meant.text), 1 - RATE)
            turns = list(chat.say(seat, heard, len(meant.text.split())))


def audit(
    lesson: Lesson, minds: list[Mind], pair: SimulatedPair, lessons: int, blank: bool
) -> Counter[str]:
    counts: Counter[str] = Counter(lessons=lessons)
    for seed in range(lessons):
        auditor = Audit(lesson, counts)
        since_line: list[Meant] = []
        since_turn: list[Meant] = []
        for happening in converse(minds[seed % len(minds)], pair, seed, blank):
            if isinstance(happening, Meant):
                since_line, since_turn = [*since_line, happening], [*since_turn, happening]
                continue
            auditor.note(last := happening, since_line, since_turn)
            since_line, since_turn = [] if last.kind in (Kind.TOPIC, Kind.PASS) else since_line, []
        on_time = abs(last.at_s - Plan.duration_s) <= 30
        said_goodbye = last.id.startswith("hejda.")
        counts["dead ends"] += last.kind is not Kind.CLOSING
        counts["lessons closed more than 30 s off time"] += not (on_time or said_goodbye)
        counts["lessons ended by a misheard goodbye"] += said_goodbye
    return counts


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--lessons", type=int, default=1000)
    arguments.add_argument(
        "--show", type=int, metavar="SEED", help="print one conversation instead"
    )
    options = arguments.parse_args()
    lesson, pair = load_lesson(), SimulatedPair(options.tuning)
    minds = [Mind(lesson, Plan(strategy=strategy)) for strategy in Strategy]
    if options.show is not None:
        for each in converse(minds[options.show % len(minds)], pair, options.show, blank=False):
            print(
                f"    {each.seat}: {each.text}"
                if isinstance(each, Meant)
                else f"{each.kind} → {each.addressee or 'all'}: {each.text}"
            )
        return
    noisy = audit(lesson, minds, pair, options.lessons, blank=False)
    blank = audit(lesson, minds, pair, options.lessons // 5, blank=True)
    rows = ([name, noisy[name], blank[name]] for name in sorted(noisy))
    print_table(["Simulated", "41% word errors", "Blank transcripts"], rows)


if __name__ == "__main__":
    main()
