"""Which lines are permitted from where the conversation stands in the lesson."""

from collections.abc import Iterator, Sequence

from edge.activities.cafe.dialogue.exchange import LearnerReply, Offer
from edge.activities.cafe.dialogue.state import CafeSetup, CafeState
from edge.lesson.check import MAX_LINES
from edge.lesson.schema import START, Audience, Line, Topic
from edge.settings import Strategy
from edge.text import contains


def first_agenda(setup: CafeSetup) -> list[str]:
    """The teacher's order, or else a random one with the topics that were least met first."""
    topics = setup.lesson.topics
    agenda = list(topics)
    if not setup.plan.topic_ids:
        setup.rng.shuffle(agenda)
        agenda.sort(key=lambda name: sum(setup.met.get(x.id, 0) for x in topics[name].lines))
    return agenda


class Script:
    """Filters the lesson's lines down to those that may be said now. It chooses none of them."""

    def __init__(self, setup: CafeSetup, state: CafeState) -> None:
        self._lesson, self._strategy, self._met = setup.lesson, setup.plan.strategy, setup.met
        self._group, self._state = state.group, state.script

    @property
    def topic(self) -> Topic | None:
        return self._state.topic

    @property
    def is_between_threads(self) -> bool:
        return self._state.node == START

    def follow_ups(self, reply: LearnerReply) -> list[Offer]:
        if self.topic is None or self.is_between_threads:
            return []
        return self._permitted(self.topic.states[self._state.node], reply)

    def openers(self, topic: Topic | None, affirmed: tuple[str, ...] = ()) -> list[Offer]:
        lines = topic.states[START] if topic else ()
        offers = self._permitted(lines, LearnerReply(self._group.next_seat(), affirmed=affirmed))
        least_met = min((self._met.get(offer.line.id, 0) for offer in offers), default=0)
        return [o for o in offers if o.grounded or self._met.get(o.line.id, 0) == least_met]

    def for_wizard(self, reply: LearnerReply) -> dict[int, Offer]:
        """By a line's lasting place on the panel. What it assumes is for the wizard to judge."""
        if self.topic is None:
            return {}
        opening = LearnerReply(self._group.next_seat(), affirmed=reply.affirmed)
        for state in dict.fromkeys([self._state.node, START]):
            lines = self._suitable(self.topic.states[state])
            offers = self._sayable(lines, opening if state == START else reply)
            if offers:
                return {lines.index(offer.line) % MAX_LINES: offer for offer in offers}
        return {}

    def upcoming_topics(self) -> Iterator[Topic]:
        return (self._lesson.topics[name] for name in self._state.agenda if self.can_enter(name))

    def can_enter(self, topic_id: str, seat: int | None = None) -> bool:
        """With a question to `seat`, or else to whoever is next."""
        if (topic := self._lesson.topics.get(topic_id)) is None or topic is self.topic:
            return False
        opening = LearnerReply(seat or self._group.next_seat())
        has_way_in = self.has_visited(topic) or self._permitted(topic.intros, opening)
        return bool(has_way_in and self._permitted(topic.states[START], opening))

    def next_topic(self, preferring: Topic | None = None) -> Topic | None:
        if preferring and self.can_enter(preferring.id):
            return preferring
        return next(self.upcoming_topics(), None)

    def intros(self, topic: Topic) -> list[Line]:
        offers = self._permitted(topic.intros, LearnerReply(self._group.next_seat()))
        return [offer.line for offer in offers]

    def enter(self, topic: Topic, intro: Line | None = None) -> None:
        """A topic goes to the back of the agenda, to be taken up again if all others run out."""
        self._state.agenda.remove(topic.id)
        self._state.agenda.append(topic.id)
        if intro:
            self._state.said.add(intro.id)
        self._state.open_to_partner.clear()
        self._state.topic, self._state.node, self._state.threads = topic, START, 0

    def has_visited(self, topic: Topic) -> bool:
        return any(map(self.was_said, topic.intros))

    def was_said(self, line: Line) -> bool:
        return line.id in self._state.said

    def say(self, offer: Offer) -> None:
        line = offer.line
        if self._is_opener(line):
            self._state.threads += 1
            if line.to is Audience.ONE:
                self._group.note_thread(offer.seat)
                if line.asks and self._strategy is Strategy.INTERVIEWER:
                    self._state.open_to_partner.add(line.id)
        self._state.said.add(line.id)
        self._group[offer.seat].asked.add(line.id)
        self._state.node = line.next

    def give_up(self, line: Line, may_conclude: bool) -> None:
        """With `may_conclude`, what is only left to tell is still told: a quiz's solution."""
        self._state.open_to_partner.discard(line.id)
        ahead = self.topic.states[self._state.node] if self.topic else ()
        if not may_conclude or any(each.asks for each in ahead):
            self.drop_thread()

    def skip(self, offer: Offer) -> None:
        """Nobody should have to pass twice on a sensitive subject."""
        if self.topic and not self.topic.sensitive and self._is_opener(offer.line):
            others = [each for each in self._state.skipped if each[1].line is not offer.line]
            self._state.skipped = [*others, (self.topic, offer)]

    def decline(self, offer: Offer, seat: int) -> None:
        """Whoever says so may be speaking for the one who was asked."""
        self._state.declined |= {(offer.line.id, offer.seat), (offer.line.id, seat)}

    def take_skipped(self, but: Line) -> tuple[Topic, Offer] | None:
        """It is new again. The partner gets it, unless they have had it too."""
        for topic, skipped in self._state.skipped:
            line, partner = skipped.line, self._group.partner(skipped.seat)
            is_new_to_partner = line.id not in self._group[partner].asked
            seat = partner if is_new_to_partner and self._can_say(line, partner) else skipped.seat
            hearers = (seat,) if line.addressee(seat) else (partner, skipped.seat)
            is_declined = any((line.id, each) in self._state.declined for each in hearers)
            if line is not but and not is_declined and self._can_say(line, seat):
                self._state.skipped.remove((topic, skipped))
                self._state.said.discard(line.id)
                return topic, Offer(line, seat)
        return None

    def drop_thread(self) -> None:
        self._state.node = START

    def lines_in_reach(self) -> list[Line]:
        """All that the next turn may hold, whatever the learner says, short of a new subject."""
        lines = [*self.topic.states[self._state.node]] if self.topic else []
        if self.is_between_threads and (upcoming := self.next_topic()):
            lines += [*upcoming.intros, *upcoming.states[START]]
        return self._suitable(lines)

    def _suitable(self, lines: Sequence[Line]) -> list[Line]:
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
        is_open = line.id in self._state.open_to_partner and line.id not in self._group[seat].asked
        return is_open or not self.was_said(line)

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
