"""What must hold of the core whatever comes, in whatever order: each seed is one wild lesson."""

import io
import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from edge.activities.library.dialogue.desk import MAX_BOOKS
from edge.decisions import FREE_TEXT, Decision
from edge.dialogue.queue import MAX_QUEUED
from edge.events import (
    Addressee,
    Button,
    ButtonPressed,
    DialogueAct,
    DialogueContext,
    EndReason,
    KeyPressed,
    KeyWithdrawn,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    Polarity,
    RobotFinished,
    RobotTurn,
    Steering,
    StopSpeaking,
    Strategy,
    TextDrafted,
    Tick,
    Transcript,
    TurnKind,
)
from edge.lesson.schema import Purpose, Static
from edge.settings import Learner, Level, Plan
from edge.text import plain

SEEDS, EVENTS = 60, 150
REQUESTS = (
    "va|långsammare|vänta|prata fortare|jag förstår inte|vad betyder det|pass"
    "|vad heter du|Sara vad tycker du"
)
ANSWERS = "|ja|ja|nej|nej|vet inte|brmpf|det var inte det jag sa|min buss går snart"
AT_THE_CAFE = (
    "jag kommer från Syrien|jag kommer från Afkanistam|nej jag sa Serbien|jag heter Lina|arabiska"
    "|ja och du|jag har en hund|vi kan prata om familj|vad betyder krydda|gillar du pizza"
)
AT_THE_LIBRARY = (
    "4711|4711|19850101 1234|Stöld|Kallocain|1984|Hemsöborna|Lindgren|Tove Jansson|lejon järta"
    "|nummer|en titel|inte den|nästa|nej jag sa Björnstad|det var allt"
)
LONGEST_SILENCE_S = 13


@cache
def heard(mind, text, confidence, wants):
    """Read for another moment than the one at which it is sent, as a late turn is."""
    transcript = Transcript.typed(text, confidence)
    context = DialogueContext(said="Sa du Syrien?", names={2: "Sara"}, wants=wants)
    return transcript, mind.reader.understand(transcript, 1, context)


class Storm:
    """A lesson's events. Most follow from what the robot does, and a seed's share do not."""

    def __init__(self, mind, seed):
        self.mind, self.rng = mind, (rng := Random(seed))
        self.is_cafe = hasattr(mind, "lesson")
        people = Learner(), Learner({"name": "Amir", "country": "Chile"}), Learner({"name": "Sara"})
        self.plan = Plan(
            tuple(rng.choices(people, k=rng.randint(1, 2))),
            rng.choice(list(Strategy)),
            rng.choice(list(Level)),
            duration_s=rng.choice([40, 250, 250]),
            topic_ids=rng.choice([(), ("sprak",), ("mat", "djur")]),
            seed=seed,
            mode=rng.choice(list(Mode)),
        )
        self.core = mind.converse(self.plan)
        self.now_s, self.sent = 0.0, []
        self._wildness = rng.choice([0.05, 0.3, 1])

    def __iter__(self):
        while len(self.sent) < EVENTS:
            self.now_s += self.rng.choice([0, 0, 0.3, 1, 3])
            is_wild = self.rng.random() < self._wildness
            self.sent.append(self.anything() if is_wild else self._expected())
            yield self.sent[-1]

    def anything(self):
        rng, at_s = self.rng, self.now_s - self.rng.choice([0, 0, 0, 0.1, 2])
        seat = rng.choice([1, 1, 1, 2, 2, 2, 3])
        makers = [
            lambda: Tick(at_s),
            lambda: LearnerStarted(at_s, seat, resumes=rng.random() < 0.5),
            lambda: LearnerSilent(at_s, seat),
            lambda: self.turn(at_s, seat),
            lambda: RobotFinished(at_s, unheard=rng.random() < 0.3),
            lambda: ModeSet(at_s, rng.choice(list(Mode))),
            lambda: ButtonPressed(
                at_s, rng.choice([each for each in Button if each is not Button.STOP])
            ),
            lambda: ButtonPressed(at_s, Button.STOP if rng.random() < 0.05 else Button.RESUME),
            lambda: self._pick(at_s),
            lambda: KeyWithdrawn(at_s, rng.randint(1, 5)),
            lambda: TextDrafted(at_s, rng.choice([FREE_TEXT, "gone"]), "Hej", rng.random() < 0.6),
            lambda: rng.choice(self.sent[-rng.choice([1, 10]) :] or [Tick(at_s)]),
        ]
        return rng.choice(makers)()

    def turn(self, at_s, seat):
        rng, own = self.rng, AT_THE_CAFE if self.is_cafe else AT_THE_LIBRARY
        text = rng.choice(rng.choice([REQUESTS, ANSWERS, ANSWERS, own, own]).split("|"))
        wants = rng.choice([None, "language" if self.is_cafe else "number"])
        transcript, nlu = heard(self.mind, text, rng.choice([0.5, 1]), wants)
        if rng.random() < 0.15:
            rises = replace(nlu, rises=True)
            corrects = replace(nlu, repair=replace(nlu.repair, corrects=True))
            to_partner = replace(nlu, addressee=nlu.addressee | Addressee.PARTNER)
            nlu = rng.choice([rises, corrects, to_partner])
        return LearnerTurn(at_s, seat, at_s - rng.choice([1, 6]), at_s - 0.4, transcript, nlu)

    def _expected(self):
        core, rng, at_s = self.core, self.rng, self.now_s
        if core.is_paused:
            return ButtonPressed(at_s, Button.RESUME)
        if core.talking:
            return self.turn(at_s, rng.choice(sorted(core.talking)))
        if core.speaking:
            return RobotFinished(at_s) if rng.random() < 0.7 else self._pick(at_s)
        if core.mode is not Mode.AUTONOMOUS and rng.random() < 0.6:
            return self._pick(at_s)
        if rng.random() < 0.7:
            return LearnerStarted(at_s, rng.choice([core.context().seat, *self.plan.seats]))
        self.now_s = max(at_s, core.due_s)
        return Tick(self.now_s)

    def _pick(self, at_s):
        key_id = self.rng.choice([*(key.id for key in self.core.keys()), "gone"])  # noqa: SIM118
        return KeyPressed(at_s, key_id, self.rng.choice(["Stöld", "Stöld", " ", "\0\ud800", "?"]))


class Witness:
    """Knows only what went in and what came out, as someone in the room does."""

    def __init__(self, storm):
        self._storm, self._core, self._plan = storm, storm.core, storm.plan
        self.outputs, self.speaking, self.talking = [], None, set()
        self._is_paused = self._has_closed = self._goes_back = False
        self._heard_by, self._last_new = set(), None
        self._readings, self._readings_before = [], []
        """Since the last new line, and what led up to that."""
        self._shortcuts = {}

    def send(self, event):
        core = self._core
        was_finished, mode, queued = core.finished, core.mode, list(core.queue.waiting)
        refusal, moment = isinstance(event, Steering) and core.refusal(event), core.moment
        self.outputs.append(output := core.handle(event))
        if was_finished:
            assert (output, self._core.finished) == ([], True)
            return
        if len(self.outputs) == 1:
            self.speaking, *output = output
        elif isinstance(event, Steering):
            self._judge_press(event, refusal, moment, queued, output)
        is_queued = self._judge_queue(event, queued, output)
        is_steered = isinstance(event, ButtonPressed | KeyPressed) or is_queued
        is_typing = mode is Mode.ASSISTED and core.is_typing(event.at_s)
        self._note(event)
        for each in output:
            assert each.at_s == event.at_s
            if isinstance(each, StopSpeaking):
                assert self.speaking
                self.speaking = None
            elif isinstance(each, RobotTurn):
                assert (self.speaking, self._is_paused, self._has_closed) == (None, False, False)
                assert is_steered or not self.talking, "it talks over a learner"
                if (mode is Mode.WIZARD or is_typing) and not is_steered:
                    assert each.kind in (TurnKind.REPEAT, TurnKind.CLOSING)
                self._judge(each, by_wizard=isinstance(event, KeyPressed) or is_queued)
                self.speaking, self._has_closed = each, each.kind is TurnKind.CLOSING
            elif isinstance(each, Decision):
                assert len(each.scores) == len(each.situation.options)
                assert sum(each.scores) == pytest.approx(1)
                ids = [option.id for option in each.situation.options]
                assert each.chosen_id in (*ids, FREE_TEXT)
                assert len(set(ids)) == len(ids)
        assert self._core.speaking == self.speaking or self._core.finished
        assert self._core.is_paused == self._is_paused
        assert bool(core.ending) == (core.finished or core.is_closing)
        if core.ending is EndReason.TIME_IS_UP:
            assert core.remaining_s(self._storm.now_s) <= 10 or self._storm.now_s < event.at_s

    def _judge_press(self, press, refusal, moment, queued, output):
        """It is refused and does nothing, or it is taken, and then only once."""
        core, turns = self._core, [each for each in output if isinstance(each, RobotTurn)]
        if refusal:
            assert (output, core.moment, core.queue.waiting) == ([], moment, queued)
        elif isinstance(press, KeyPressed):
            assert turns or len(core.queue.waiting) == len(queued) + 1 or not self._storm.is_cafe
            assert core.refusal(press, moment)
        elif isinstance(press, ButtonPressed) and press.order in (
            Button.AGAIN,
            Button.SLOWER,
            Button.PASS,
        ):
            (turn,) = turns
            assert core.refusal(press, moment)
            if press.order is not Button.PASS:
                assert turn.kind is (
                    TurnKind.REPEAT if press.order is Button.AGAIN else TurnKind.SLOWER
                )

    def _judge_queue(self, event, before, output):
        """Whether a key from it was said. Each that leaves is said, withdrawn or shown dropped."""
        queue = self._core.queue
        assert len(queue.waiting) <= MAX_QUEUED
        gone = [each for each in before if each not in queue.waiting + queue.dropped]
        if isinstance(event, KeyWithdrawn):
            assert [each.number for each in gone] in ([], [event.number])
            return False
        turns = [each for each in output if isinstance(each, RobotTurn)]
        if gone and self._storm.is_cafe:
            ((said,), (turn,)) = gone, turns
            assert said.key.group in ("change", "static") or turn.id == said.key.id
        return bool(gone)

    def look(self):
        """As the console and the runtime do, at any moment."""
        core = self._core
        keys = core.keys()
        assert len({key.id for key in keys}) == len({key.shortcut for key in keys}) == len(keys)
        assert sum(key.group in ("topic", "change") for key in keys) <= 10
        if self._storm.is_cafe:
            assert sum(key.group == "static" for key in keys) == len(Static)
            for key in (each for each in keys if each.group in ("topic", "static")):
                assert self._shortcuts.setdefault(key.id, key.shortcut) == key.shortcut
        assert 0 <= core.remaining_s(self._storm.now_s) <= self._plan.duration_s
        assert core.context().seat in self._plan.seats
        assert all(phrase.text for phrase in core.likely_phrases())

    def _note(self, event):
        match event:
            case RobotFinished():
                self.speaking = None
            case ButtonPressed(order=Button.PAUSE) if not self._has_closed:
                self._is_paused, self.talking = True, set()
            case ButtonPressed(order=Button.RESUME):
                self._is_paused = False
            case LearnerStarted() if event.seat in self._plan.seats and not self._is_paused:
                self.talking.add(event.seat)
                if event.resumes:  # which may take the last line back, even a farewell
                    self._heard_by.discard(self._last_new)
                    self._readings, self._readings_before = (
                        self._readings_before + self._readings,
                        [],
                    )
                    self._has_closed &= self._core.speaking is not None
            case LearnerTurn() | LearnerSilent():
                self.talking.discard(event.seat)
                self._readings += [event.nlu] if isinstance(event, LearnerTurn) else []

    def _judge(self, turn, by_wizard):
        assert turn.addressee in (None, *self._plan.seats)
        assert all(phrase.text.isprintable() and phrase.text for phrase in turn.phrases)
        assert "{" not in turn.text
        assert "19850101" not in plain(turn.text).replace(" ", "")
        if not self._storm.is_cafe:
            summaries = [phrase.text for phrase in turn.phrases if phrase.id.endswith("summary")]
            assert all(text.count(", ") < MAX_BOOKS for text in summaries)
            return
        assert not turn.id.startswith(("familj.", "halsa."))
        line = self._storm.mind.lesson.lines.get(turn.id)
        lesson, ids = self._storm.mind.lesson, {phrase.id for phrase in turn.phrases}
        self._goes_back |= any(each.id in ids for each in lesson.phrases(Purpose.BACK_TO_SKIPPED))
        if self._goes_back:
            self._heard_by.discard((turn.id, turn.addressee))
        is_return = line in lesson.phrases(Purpose.BACK_TO_TOPIC)
        if line and turn.kind in (TurnKind.TOPIC, TurnKind.PASS) and not is_return:
            assert line.suits(self._plan.strategy, len(self._plan.seats))
            self._last_new = line.id, turn.addressee
            assert self._last_new not in self._heard_by
            self._heard_by.add(self._last_new)
            if line.assumes and not by_wizard:
                assert Polarity(line.assumes) in [each.polarity for each in self._readings]
            self._readings, self._readings_before = [], self._readings
        if turn.kind is TurnKind.ANSWER and turn.id in list(Static) and not by_wizard:
            assert turn.id in (Static.DONT_KNOW, Static.MAYBE)
            assert any(
                each.act in (DialogueAct.QUESTION, DialogueAct.AND_YOU) for each in self._readings
            )


def weather(mind, seed):
    storm = Storm(mind, seed)
    witness = Witness(storm)
    for event in storm:
        witness.send(event)
        if storm.rng.random() < 0.3:
            witness.look()

    again = mind.converse(storm.plan)
    assert [again.handle(event) for event in storm.sent] == witness.outputs

    # The room falls silent, and the robot leads on by itself to a close.
    at_s, core = storm.now_s, storm.core
    witness.send(ButtonPressed(at_s, Button.RESUME))
    witness.send(ModeSet(at_s, Mode.AUTONOMOUS))
    for seat in sorted(witness.talking):
        witness.send(LearnerSilent(at_s, seat))
    end_s = at_s + core.remaining_s(at_s) + 2 * LONGEST_SILENCE_S
    while not core.finished:
        witness.send(RobotFinished(at_s))
        witness.send(Tick(at_s := at_s + LONGEST_SILENCE_S))
        assert core.finished or (witness.speaking and at_s < end_s)


@pytest.fixture(params=["mind", "library"])
def any_mind(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_order_of_events_breaks_a_rule(any_mind, seed):
    weather(any_mind, seed)


def size_of(core):
    """Of its own state, without the lesson and the models."""

    class OwnState(pickle.Pickler):
        def persistent_id(self, thing):
            shared = "edge.lesson", "edge.nlu", "edge.selection"
            return 0 if type(thing).__module__.startswith(shared) else None

    OwnState(file := io.BytesIO()).dump(core)
    return file.tell()


@pytest.mark.parametrize("mode", Mode)
def test_a_flood_that_gets_no_answer_leaves_nothing_behind(any_mind, mode):
    storm, sizes = Storm(any_mind, 0), []
    core = any_mind.converse(Plan(mode=mode, duration_s=1e6, seed=0))
    core.handle(LearnerStarted(0, 2))  # who never stops
    turns = [storm.turn(at_s, 1) for at_s in range(50)]
    for _ in range(6):
        for turn in turns:
            core.handle(LearnerStarted(turn.start_s, 1))
            core.handle(turn)
        sizes.append(size_of(core))
    assert sizes[-1] == sizes[2]
