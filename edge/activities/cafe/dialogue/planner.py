"""Leading the conversation on: the next line of the script, to the right learner."""

from edge.actions import EndReason, Phrase, TurnKind
from edge.activities.cafe.dialogue.choice import Chooser, Move
from edge.activities.cafe.dialogue.exchange import Exchange, LearnerReply, Offer
from edge.activities.cafe.dialogue.script import Script
from edge.activities.cafe.dialogue.state import CafeSetup, CafeState
from edge.activities.cafe.dialogue.wording import Wording
from edge.dialogue.policy import Utterance
from edge.events import LearnerTurn
from edge.lesson.schema import Audience, Line, Purpose, Static, Topic
from edge.nlu_result import ActSubtype, NluResult

_MIN_THREADS = 3
"""In a topic, before the robot thinks of leaving it."""
_MIN_FEEDBACK_S = 1.5
"""An answer shorter than this is complete as it stands, and "mm" would only stall."""
_LINES_BETWEEN_INVITATIONS = 8
_LINES_BETWEEN_DETOURS = 4
_ENDINGS = {
    Purpose.FAREWELL: EndReason.GOODBYE,
    Purpose.OUT_OF_QUESTIONS: EndReason.OUT_OF_QUESTIONS,
}


class TopicPlanner:
    """Decides when to follow up, open a thread or change the topic, and whom to ask."""

    def __init__(self, setup: CafeSetup, state: CafeState) -> None:
        self.lesson, self._rng, self._state = setup.lesson, setup.rng, state
        self.group, self.script = state.group, Script(setup, state)
        self.chooser, self.wording = Chooser(setup, state), Wording(setup, state)

    @property
    def exchange(self) -> Exchange:
        return self._state.exchange

    @property
    def _lines_said(self) -> int:
        return len(self._state.history.said_ids)

    def greet(self) -> None:
        seat = min(self.group.names, default=1)
        greeting = self.wording.pick(Purpose.GREETING, seat)
        self._state.history.said_ids.append(greeting.id)
        self._open(greeting, seat)

    def take_answer(self, turn: LearnerTurn) -> None:
        """Whoever has answered is not asked the same again, even if it was out of turn."""
        self.exchange.take(turn)
        self.group[turn.seat].asked.add(self.exchange.line.id)

    def close(self, purpose: Purpose) -> Utterance:
        phrase = self.wording.phrase(purpose, seat=1)
        return Utterance(TurnKind.CLOSING, (phrase,), None, ending=_ENDINGS.get(purpose))

    def advance(self, may_acknowledge: bool = False) -> Utterance:
        return self._next_line(TurnKind.TOPIC, (), may_acknowledge)

    def acknowledge(self, feedback: Static, seat: int | None) -> Utterance:
        self.exchange.acknowledged = True
        return Utterance(TurnKind.FEEDBACK, (self.wording.static(feedback),), seat)

    def move_on(self, purpose: Purpose) -> Utterance:
        """Leave a line that got no answer, and any follow-up that would have built on one."""
        self.script.give_up(self.exchange.line, may_conclude=purpose is Purpose.MOVE_ON)
        self.exchange.reply = self.exchange.heard = None
        return self._next_line(TurnKind.PASS, (self.wording.phrase(purpose, self.exchange.seat),))

    def leave_topic(self, turn: LearnerTurn) -> Utterance:
        """For the topic that the learner names, or else for the next one."""
        nlu, current = turn.nlu, self.script.topic
        if self.exchange.reply is None:
            self.script.skip(offer := Offer(self.exchange.line, self.exchange.seat))
            if nlu.subtype is not ActSubtype.BY_TEACHER:
                self.script.decline(offer, turn.seat)
        wished_for = self._brought_up(nlu)
        names_one = nlu.subtype is ActSubtype.TOPIC_WISH
        stays = names_one and current is not None and current.id in nlu.entities.topic_ids
        topic = wished_for or (None if stays else self.script.next_topic())
        if topic is None:
            return self.move_on(Purpose.SKIP)
        if wished_for and self.script.can_enter(wished_for.id, turn.seat):
            self.group.turn_to(turn.seat)
        purpose = Purpose.NO_SUCH_TOPIC if names_one and not wished_for else Purpose.SKIP
        lead_in = (self.wording.phrase(purpose, turn.seat),)
        return self._change_topic(topic, None, TurnKind.PASS, lead_in)

    def _next_line(
        self, kind: TurnKind, lead_in: tuple[Phrase, ...], may_acknowledge: bool = False
    ) -> Utterance:
        heard = self.exchange.heard
        moves, wished_for = self._moves()
        if not moves:
            return self._go_back(kind, lead_in) or self.close(Purpose.OUT_OF_QUESTIONS)
        if may_acknowledge and self._invites_feedback():
            moves += self.chooser.statics(Static.MM, Static.MHM)
        move = self.chooser.choose(moves, heard, wished_for)
        if isinstance(move, Static):
            return self.acknowledge(move, heard.seat if heard else None)
        if isinstance(move, Offer):
            return self.say(move, kind, lead_in)
        if move is wished_for:
            self._state.next_detour = self._lines_said + _LINES_BETWEEN_DETOURS
        return self._change_topic(move, heard if move is wished_for else None, kind, lead_in)

    def _go_back(self, kind: TurnKind, lead_in: tuple[Phrase, ...]) -> Utterance | None:
        """To something that was skipped, so that passing does not use the lesson up."""
        if not (skipped := self.script.take_skipped(but=self.exchange.line)):
            return None
        topic, offer = skipped
        self._enter(topic, None)
        if not self._state.has_gone_back:
            lead_in += (self.wording.phrase(Purpose.BACK_TO_SKIPPED, offer.seat),)
        self._state.has_gone_back = True
        return self.say(self.chooser.choose([offer], None), kind, lead_in)

    def _moves(self) -> tuple[list[Move], Topic | None]:
        """The topic lines and changes on offer, and which change the learner has prompted."""
        script, exchange = self.script, self.exchange
        reply = exchange.reply or LearnerReply(exchange.seat)
        if not (offers := script.follow_ups(reply)):
            script.drop_thread()
            offers = script.openers(script.topic, reply.affirmed)
        nlu = exchange.heard.nlu if exchange.heard else NluResult()
        mentioned = self._brought_up(nlu)
        if mentioned and not script.has_visited(mentioned):
            self._state.wished_for = mentioned
        wished_for = self._state.wished_for
        if wished_for and self._may_detour(nlu, offers) and script.can_enter(wished_for.id):
            # A follow-up may still come first, but a new thread does not.
            return [wished_for] if script.is_between_threads else [*offers, wished_for], wished_for
        may_leave = not offers or (
            script.is_between_threads and self._state.script.threads >= _MIN_THREADS
        )
        if may_leave and (upcoming := script.next_topic(preferring=wished_for)):
            return [*offers, upcoming], None
        return [*offers], None

    def _may_detour(self, nlu: NluResult, offers: list[Offer]) -> bool:
        """Not while the learner keeps to this topic, or a line picks up their own word."""
        topic = self.script.topic
        keeps_to_topic = topic is not None and topic.id in nlu.entities.topic_ids
        picked_up = any(offer.line.mentions for offer in offers)
        is_due = self._lines_said >= self._state.next_detour
        return is_due and not (keeps_to_topic or picked_up)

    def _brought_up(self, nlu: NluResult) -> Topic | None:
        name = next(filter(self.script.can_enter, nlu.entities.topic_ids), None)
        return self.lesson.topics[name] if name else None

    def _invites_feedback(self) -> bool:
        exchange, heard = self.exchange, self.exchange.heard
        return (
            heard is not None
            and self.script.topic is not None
            and not (exchange.acknowledged or exchange.aside)
            and heard.end_s - heard.start_s >= _MIN_FEEDBACK_S
        )

    def _change_topic(
        self, topic: Topic, prompt: LearnerTurn | None, kind: TurnKind, lead_in: tuple[Phrase, ...]
    ) -> Utterance:
        """`prompt` is the turn that brought the topic up."""
        lead_in += self.introduce(topic).phrases
        openers = self.script.openers(topic, prompt.nlu.entities.affirmed if prompt else ())
        return self.say(self.chooser.choose(openers, prompt), kind, lead_in)

    def introduce(self, topic: Topic) -> Utterance:
        """The first topic gets its first introduction, as a later one may speak of a change."""
        wording, seat = self.wording, self.group.next_seat()
        intros, is_first = self.script.intros(topic), self.script.topic is None
        intro = self._rng.choice(intros[:1] if is_first else intros) if intros else None
        self._enter(topic, intro)
        self._open(intro or wording.pick(Purpose.BACK_TO_TOPIC, seat), seat)
        has_preface = is_first and wording.options(Purpose.FIRST_TOPIC, seat)
        preface = (wording.phrase(Purpose.FIRST_TOPIC, seat),) if has_preface else ()
        return Utterance(TurnKind.TOPIC, (*preface, self.exchange.wording), None)

    def _enter(self, topic: Topic, intro: Line | None) -> None:
        self.script.enter(topic, intro)
        self._state.wished_for = None
        self.chooser.note_new_topic((intro or topic.intros[0]).id)

    def say(
        self, offer: Offer, kind: TurnKind = TurnKind.TOPIC, lead_in: tuple[Phrase, ...] = ()
    ) -> Utterance:
        if purpose := self._address(offer, may_invite=not lead_in):
            lead_in += (self.wording.phrase(purpose, offer.seat),)
        self.script.say(offer)
        self._open(offer.line, offer.seat)
        return Utterance(kind, (*lead_in, self.exchange.wording), self.exchange.addressee)

    def _address(self, offer: Offer, may_invite: bool) -> Purpose | None:
        """How to turn to the learner who gets the line, if that needs saying."""
        line, seat, exchange = offer.line, offer.seat, self.exchange
        if len(self.group) == 1 or line.addressee(seat) is None or "name" in line.slots:
            return None
        if self.script.was_said(line):
            return Purpose.SAME_QUESTION
        last_seat = exchange.reply.seat if exchange.reply else exchange.addressee
        # A line for the other learner turns to them in its own words.
        if line.to is Audience.OTHER or seat == last_seat:
            return None
        is_due = self._lines_said >= self._state.next_invitation
        if may_invite and is_due and self.group.is_quiet(seat):
            self._state.next_invitation = self._lines_said + _LINES_BETWEEN_INVITATIONS
            return Purpose.INVITE
        return Purpose.TURN_TO if self.wording.options(Purpose.TURN_TO, seat) else None

    def _open(self, line: Line, seat: int) -> None:
        wording, easier = self.wording.line(line, seat), self.wording.line(line, seat, easy=True)
        self._state.exchange = Exchange(line, seat, wording, easier)
