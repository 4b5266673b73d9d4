"""Where the conversation stands in the lesson, and which lines are permitted from there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from edge.activities.cafe.dialogue.group import Group
from edge.events import Polarity, Strategy
from edge.lesson.check import MAX_LINES
from edge.lesson.lesson import Lesson
from edge.lesson.schema import START, Audience, Line, Topic
from edge.settings import Plan
from edge.text import contains


@dataclass(frozen=True)
class LearnerReply:
    """What is known of the answer to the line under discussion."""

    seat: int
    polarity: Polarity | None = None
    affirmed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Offer:
    line: Line
    seat: int
    """Whose slots fill it in, and who is asked unless the line is for both."""
    grounded: bool = False


class Script:
    def __init__(
        self, lesson: Lesson, plan: Plan, group: Group, met: Mapping[str, int], rng: Random
    ) -> None:
        """`met` counts how often these learners have heard each line in earlier lessons."""
        self._lesson, self._strategy, self._group, self._met = lesson, plan.strategy, group, met
        self._agenda = list(lesson.topics)
        if not plan.topic_ids:
            rng.shuffle(self._agenda)
            self._agenda.sort(
                key=lambda name: sum(met.get(x.id, 0) for x in lesson.topics[name].lines)
            )
        self._said: set[str] = set()
        self._open_to_partner: set[str] = set()
        """Opening questions that an interviewer may put to the second learner too."""
        self._skipped: list[tuple[Topic, Offer]] = []
        """Openers that were passed over, the earliest first."""
        self._declined: set[tuple[str, int]] = set()
        """A line's id, and a seat that it is never put to again."""
        self.topic: Topic | None = None
        self.state = START
        self.threads = 0
        """Opened within this topic."""

    def follow_ups(self, reply: LearnerReply) -> list[Offer]:
        if self.topic is None or self.state == START:
            return []
        return self._permitted(self.topic.states[self.state], reply)

    def openers(self, topic: Topic | None, affirmed: tuple[str, ...] = ()) -> list[Offer]:
        lines = topic.states[START] if topic else ()
        offers = self._permitted(lines, LearnerReply(self._group.next_leader(), affirmed=affirmed))
        least_met = min((self._met.get(offer.line.id, 0) for offer in offers), default=0)
        return [o for o in offers if o.grounded or self._met.get(o.line.id, 0) == least_met]

    def for_wizard(self, reply: LearnerReply) -> dict[int, Offer]:
        """By a line's lasting place on the panel. What it assumes is for the wizard to judge."""
        if self.topic is None:
            return {}
        opening = LearnerReply(self._group.next_leader(), affirmed=reply.affirmed)
        for state in dict.fromkeys([self.state, START]):
            lines = [
                x for x in self.topic.states[state] if x.suits(self._strategy, len(self._group))
            ]
            offers = self._sayable(lines, opening if state == START else reply)
            if offers:
                return {lines.index(offer.line) % MAX_LINES: offer for offer in offers}
        return {}

    def upcoming_topics(self) -> Iterator[Topic]:
        return (self._lesson.topics[name] for name in self._agenda if self.can_enter(name))

    def can_enter(self, topic_id: str, seat: int | None = None) -> bool:
        """With `seat` in the lead, or else whoever is next."""
        if (topic := self._lesson.topics.get(topic_id)) is None or topic is self.topic:
            return False
        opening = LearnerReply(seat or self._group.next_leader())
        has_way_in = self.has_visited(topic) or self._permitted(topic.intros, opening)
        return bool(has_way_in and self._permitted(topic.states[START], opening))

    def next_topic(self, preferring: Topic | None = None) -> Topic | None:
        if preferring and self.can_enter(preferring.id):
            return preferring
        return next(self.upcoming_topics(), None)

    def intros(self, topic: Topic) -> list[Line]:
        return [
            offer.line
            for offer in self._permitted(topic.intros, LearnerReply(self._group.next_leader()))
        ]

    def enter(self, topic: Topic, intro: Line | None = None) -> None:
        """A topic goes to the back of the agenda, to be taken up again if all others run out."""
        self._agenda.remove(topic.id)
        self._agenda.append(topic.id)
        if intro:
            self._said.add(intro.id)
        self._open_to_partner.clear()
        self.topic, self.state, self.threads = topic, START, 0

    def has_visited(self, topic: Topic) -> bool:
        return any(map(self.was_said, topic.intros))

    def was_said(self, line: Line) -> bool:
        return line.id in self._said

    def say(self, offer: Offer) -> None:
        line = offer.line
        if self._is_opener(line):
            self.threads += 1
            if line.to is Audience.ONE:
                self._group.lead(offer.seat)
                if line.asks and self._strategy is Strategy.INTERVIEWER:
                    self._open_to_partner.add(line.id)
        self._said.add(line.id)
        self._group[offer.seat].asked.add(line.id)
        self.state = line.next

    def give_up(self, line: Line, may_conclude: bool) -> None:
        """With `may_conclude`, what is only left to tell is still told: a quiz's solution."""
        self._open_to_partner.discard(line.id)
        ahead = self.topic.states[self.state] if self.topic else ()
        if not may_conclude or any(each.asks for each in ahead):
            self.drop_thread()

    def skip(self, offer: Offer) -> None:
        """Nobody should have to pass twice on a sensitive subject."""
        if self.topic and not self.topic.sensitive and self._is_opener(offer.line):
            self._skipped = [each for each in self._skipped if each[1].line is not offer.line]
            self._skipped.append((self.topic, offer))

    def decline(self, offer: Offer, seat: int) -> None:
        """Whoever says so may be speaking for the one who was asked."""
        self._declined |= {(offer.line.id, offer.seat), (offer.line.id, seat)}

    def take_skipped(self, but: Line) -> tuple[Topic, Offer] | None:
        """It is new again. The partner gets it, unless they have had it too."""
        for topic, skipped in self._skipped:
            line, partner = skipped.line, self._group.partner(skipped.seat)
            is_for_partner = line.id not in self._group[partner].asked and self._can_say(
                line, partner
            )
            seat = partner if is_for_partner else skipped.seat
            hearers = (seat,) if line.addressee(seat) else (partner, skipped.seat)
            is_declined = any((line.id, each) in self._declined for each in hearers)
            if line is not but and not is_declined and self._can_say(line, seat):
                self._skipped.remove((topic, skipped))
                self._said.discard(line.id)
                return topic, Offer(line, seat)
        return None

    def drop_thread(self) -> None:
        self.state = START

    def lines_in_reach(self) -> list[Line]:
        """All that the next turn may hold, whatever the learner says, short of a new subject."""
        lines = [*self.topic.states[self.state]] if self.topic else []
        if self.state == START and (upcoming := self.next_topic()):
            lines += [*upcoming.intros, *upcoming.states[START]]
        return [line for line in lines if line.suits(self._strategy, len(self._group))]

    def _is_opener(self, line: Line) -> bool:
        return self.topic is not None and any(line is each for each in self.topic.states[START])

    def _permitted(self, lines: Sequence[Line], reply: LearnerReply) -> list[Offer]:
        offers = self._sayable(lines, reply)
        return [offer for offer in offers if _assumptions_hold(offer.line, reply)][:MAX_LINES]

    def _sayable(self, lines: Sequence[Line], reply: LearnerReply) -> list[Offer]:
        offers = []
        for line in lines:
            seat = self._group.partner(reply.seat) if line.to is Audience.OTHER else reply.seat
            if self._is_new(line, seat) and self._can_say(line, seat):
                grounded = bool(line.assumes or line.mentions) and _assumptions_hold(line, reply)
                offers.append(Offer(line, seat, grounded))
        return offers

    def _is_new(self, line: Line, seat: int) -> bool:
        is_for_partner = line.id in self._open_to_partner and line.id not in self._group[seat].asked
        return line.id not in self._said or is_for_partner

    def _can_say(self, line: Line, seat: int) -> bool:
        group, slots = self._group, self._group.slots(seat)
        present = 1 if group.is_away(1) != group.is_away(group.partner(1)) else len(group)
        return (
            line.prior > 0
            and line.suits(self._strategy, present)
            and line.slots <= {*slots, "topic"}
            and line.hears not in slots
        )


def _assumptions_hold(line: Line, reply: LearnerReply) -> bool:
    if line.assumes and line.assumes != reply.polarity:
        return False
    return not line.mentions or any(contains(reply.affirmed, word) for word in line.mentions)
