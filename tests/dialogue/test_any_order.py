"""What must hold of the core whatever comes, in whatever order: each seed is one wild lesson."""

import io
import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from edge.actions import (
    Answer,
    EndReason,
    EndTurns,
    GiveUp,
    RobotTurn,
    StandBy,
    StopSpeaking,
    TurnKind,
)
from edge.activities.library.dialogue.desk import MAX_BOOKS
from edge.decisions import FREE_TEXT, Decision
from edge.dialogue.outages import PAUSE_AFTER_S
from edge.dialogue.queue import MAX_QUEUED
from edge.dialogue.states import Closing, CutOff, Quiet
from edge.dialogue.wizard import MAX_WAIT_FOR_WORDS_S
from edge.events import (
    Button,
    ButtonPressed,
    DeviceStatus,
    KeyPressed,
    KeyWithdrawn,
    LastLine,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    Outage,
    Press,
    RecognitionStatus,
    RobotCutOff,
    RobotFinished,
    RobotStarted,
    Steering,
    TextDrafted,
    Tick,
    TurnsEnded,
)
from edge.lesson.schema import Purpose, Static
from edge.nlu_result import Addressee, DialogueAct, DialogueContext, Polarity
from edge.settings import Learner, Level, Plan, Strategy
from edge.text import plain
from edge.transcript import Transcript

SEEDS, EVENTS = 60, 200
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
def heard(activity, text, confidence, wants):
    """Read for another moment than the one at which it is sent, as a late turn is."""
    transcript = Transcript.typed(text, confidence)
    context = DialogueContext(said="Sa du Syrien?", names={2: "Sara"}, wants=wants)
    return transcript, activity.nlu.understand(transcript, 1, context)


class Storm:
    """A lesson's events. Most follow from what the robot does, and a seed's share do not."""

    def __init__(self, activity, seed):
        self.activity, self.rng = activity, (rng := Random(seed))
        self.is_cafe = hasattr(activity, "lesson")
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
        self.core = activity.converse(self.plan)
        self.now_s, self.sent = 0.0, []
        self._outage = {}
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
            lambda: rng.choice([RobotStarted(at_s), RobotCutOff(at_s, rng.random())]),
            lambda: rng.choice([RecognitionStatus(at_s, rng.random() < 0.7), TurnsEnded(at_s)]),
            lambda: self._device_status(at_s),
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
        transcript, nlu = heard(self.activity, text, rng.choice([0.5, 1]), wants)
        if rng.random() < 0.15:
            rises = replace(nlu, rises=True)
            corrects = replace(nlu, repair=replace(nlu.repair, corrects=True))
            to_partner = replace(nlu, addressee=nlu.addressee | Addressee.PARTNER)
            nlu = rng.choice([rises, corrects, to_partner])
        return LearnerTurn(at_s, seat, at_s - rng.choice([1, 6]), at_s - 0.4, transcript, nlu)

    def _expected(self):
        core, rng, at_s = self.core, self.rng, self.now_s
        if self._outage and rng.random() < 0.7:
            self.now_s += rng.choice([0, PAUSE_AFTER_S / 2, PAUSE_AFTER_S])
            return self._device_status(self.now_s, lasts=rng.random() < 0.7)
        if isinstance(core.state, CutOff):
            return self._device_status(at_s)
        if core.is_paused:
            return ButtonPressed(at_s, Button.RESUME)
        if core.wizard.presses and not core.talkers.talking:
            return TurnsEnded(at_s)
        if core.talkers.talking:
            if rng.random() < 0.2:
                return rng.choice([RecognitionStatus(at_s, is_busy=True), self._pick(at_s)])
            return self.turn(at_s, rng.choice(sorted(core.talkers.talking)))
        if core.speaking:
            end = RobotFinished(at_s) if rng.random() < 0.9 else RobotCutOff(at_s, rng.random() / 2)
            return end if rng.random() < 0.7 else self._pick(at_s)
        if core.wizard.mode is not Mode.AUTONOMOUS and rng.random() < 0.6:
            return self._pick(at_s)
        if rng.random() < 0.7:
            return LearnerStarted(at_s, rng.choice([core.context().seat, *self.plan.seats]))
        self.now_s = max(at_s, core.due_s)
        return Tick(self.now_s)

    def _device_status(self, at_s, lasts=False):
        rng = self.rng
        faults = {"head": Outage.HEAD_LOST}, {"head": Outage.HEAD_MUTE}, {"is_deaf": True}
        self._outage = self._outage if lasts else rng.choice([*faults, *[{}] * 5])
        last_line, can_pause = rng.choice(list(LastLine)), rng.random() < 0.95
        return DeviceStatus(at_s, **self._outage, last_line=last_line, can_pause=can_pause)

    def _pick(self, at_s):
        key_id = self.rng.choice([*(key.id for key in self.core.keys()), "gone"])  # noqa: SIM118
        return KeyPressed(at_s, key_id, self.rng.choice(["Stöld", "Stöld", " ", "\0\ud800", "?"]))


class Witness:
    """Knows only what went in and what came out, as someone in the room does."""

    def __init__(self, storm):
        self._storm, self._core, self._plan = storm, storm.core, storm.plan
        self.outputs, self.speaking, self.talking = [], None, set()
        self._is_open = self._is_paused = self._has_closed = self._goes_back = False
        self._heard_by, self._last_new = set(), None
        self._results, self._results_before = [], []
        """Since the last new line, and what led up to that."""
        self._shortcuts = {}
        self.unanswered, self._cut_off, self._is_out = [], None, False

    def send(self, event):
        core, wizard = self._core, self._core.wizard
        was_finished, mode, queued = core.finished, wizard.mode, list(wizard.queue.waiting)
        refusal, moment = isinstance(event, Steering) and core.refusal(event), wizard.moments.now
        self.outputs.append(output := core.handle(event))
        if was_finished:
            assert (output, core.finished) == ([], True)
            return
        assert all(each.at_s == event.at_s for each in output)
        answers = self._judge_answers(event, output)
        turns = [each for each in output if isinstance(each, RobotTurn)]
        if turns and not self._is_open:
            self._is_open, self.speaking = True, turns[0]
            output = [each for each in output if each is not turns[0]]
        elif [each.press.steering for each in answers] == [event]:
            assert answers[0].refusal == refusal
            self._judge_press(event, refusal, moment, queued, output)
        is_queued = self._judge_queue(answers, queued, output)
        is_typing = mode is Mode.ASSISTED and wizard.is_typing(event.at_s)
        if isinstance(event, DeviceStatus):
            self._is_out = bool(event.head) or (event.is_deaf and mode is not Mode.WIZARD)
        if isinstance(event, Tick) and self._is_out:
            assert output == [], "it goes on during an outage"
        press = None
        if not isinstance(event, Steering):
            self._note(event)
        for each in output:
            if isinstance(each, Answer) and not each.refusal:
                self._note(press := each.press.steering)
            elif isinstance(each, StopSpeaking):
                assert self.speaking
                self.speaking = self._cut_off = None
            elif isinstance(each, StandBy):
                assert (self._is_paused, each.by_outage) == (True, isinstance(event, DeviceStatus))
            elif isinstance(each, EndTurns):
                assert self.talking
                assert (self.speaking, type(self.unanswered[0])) == (None, KeyPressed)
            elif isinstance(each, GiveUp):
                assert core.finished
                assert self._is_out or event.unheard
                return
            elif isinstance(each, RobotTurn) and self._cut_off:
                assert (each.kind, self._is_out) == (TurnKind.REPEAT, False)
                assert self._cut_off.text.endswith(f" {each.text}"), "it starts over"
                self._cut_off = None
            elif isinstance(each, RobotTurn):
                is_steered = isinstance(press, ButtonPressed | KeyPressed) or is_queued
                assert (self.speaking, self._is_paused, self._has_closed) == (None, False, False)
                assert is_steered or not self.talking, "it talks over a learner"
                if (mode is Mode.WIZARD or is_typing) and not is_steered:
                    assert each.kind in (TurnKind.REPEAT, TurnKind.CLOSING)
                self._judge(each, by_wizard=isinstance(press, KeyPressed) or is_queued)
                self.speaking, self._has_closed = each, each.kind is TurnKind.CLOSING
            elif isinstance(each, Decision):
                assert len(each.scores) == len(each.situation.options)
                assert sum(each.scores) == pytest.approx(1)
                ids = [option.id for option in each.situation.options]
                assert each.chosen_id in (*ids, FREE_TEXT)
                assert len(set(ids)) == len(ids)
        assert core.finished or (core.speaking, core.is_paused) == (self.speaking, self._is_paused)
        assert bool(core.ending) == (core.finished or isinstance(core.state, Closing))
        if isinstance(core.state, Quiet):
            assert core.due_s <= self._storm.now_s + LONGEST_SILENCE_S
        if core.ending is EndReason.TIME_IS_UP:
            assert core.remaining_s(self._storm.now_s) <= 10 or self._storm.now_s < event.at_s

    def _judge_answers(self, event, output):
        """Each press gets one, in turn. Only a key makes presses wait, and not for long."""
        answers = [each for each in output if isinstance(each, Answer)]
        if isinstance(event, Steering):
            self.unanswered.insert(0 if isinstance(event, TextDrafted) else EVENTS, event)
        if not isinstance(event, DeviceStatus):  # which may give orders of its own
            for each in answers:
                assert each.press == Press(self.unanswered.pop(0)).made_at(event.at_s)
        if self.unanswered and isinstance(event, RecognitionStatus):
            is_held = event.is_busy and event.at_s < self.unanswered[0].at_s + MAX_WAIT_FOR_WORDS_S
            assert is_held or isinstance(output[-1], EndTurns)
        return answers

    def _judge_press(self, press, refusal, moment, queued, output):
        """It is refused and does nothing, or it is taken, and then only once."""
        core, turns = self._core, [each for each in output if isinstance(each, RobotTurn)]
        if refusal:
            assert (output[1:], core.wizard.moments.now) == ([], moment)
            assert core.wizard.queue.waiting == queued
        elif isinstance(press, KeyPressed):
            assert (
                turns
                or len(core.wizard.queue.waiting) == len(queued) + 1
                or not self._storm.is_cafe
            )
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

    def _judge_queue(self, answers, before, output):
        """Whether a key from it was said. Each that leaves is said, withdrawn or shown dropped."""
        queue = self._core.wizard.queue
        assert len(queue.waiting) <= MAX_QUEUED
        gone = [each for each in before if each not in queue.waiting + queue.dropped]
        presses = [each.press.steering for each in answers]
        if withdrawn := {each.number for each in presses if isinstance(each, KeyWithdrawn)}:
            assert {each.number for each in gone} <= withdrawn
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
        assert all(phrase.text for phrase in core.policy.likely_phrases())

    def _note(self, event):
        match event:
            case RobotFinished() | RobotCutOff() | DeviceStatus() if self.speaking:
                self._note_playback(event)
            case ButtonPressed(order=Button.PAUSE):
                self._is_paused, self.talking = True, set()
            case ButtonPressed(order=Button.RESUME):
                self._is_paused = False
            case LearnerStarted() if event.seat in self._plan.seats and not self._is_paused:
                self.talking.add(event.seat)
                if event.resumes:  # which may take the last line back, even a farewell
                    self._heard_by.discard(self._last_new)
                    self._results, self._results_before = (
                        self._results_before + self._results,
                        [],
                    )
                    self._has_closed &= self._core.speaking is not None
            case LearnerTurn() | LearnerSilent():
                self.talking.discard(event.seat)
                self._results += [event.nlu] if isinstance(event, LearnerTurn) else []

    def _note_playback(self, event):
        """A turn that a fault has cut off is still the robot's, until the rest has been said."""
        if isinstance(self._core.state, CutOff):
            assert self._cut_off or not isinstance(event, DeviceStatus)
            self._cut_off = self.speaking
        elif not isinstance(event, DeviceStatus):
            self.speaking = self._cut_off = None
        elif self._cut_off and not self._core.finished and not self._core.is_paused:
            assert not self._is_out
            if event.last_line is LastLine.SAID:
                self.speaking = self._cut_off = None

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
        line = self._storm.activity.lesson.lines.get(turn.id)
        lesson, ids = self._storm.activity.lesson, {phrase.id for phrase in turn.phrases}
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
                assert Polarity(line.assumes) in [each.polarity for each in self._results]
            self._results, self._results_before = [], self._results
        if turn.kind is TurnKind.ANSWER and turn.id in list(Static) and not by_wizard:
            assert turn.id in (Static.DONT_KNOW, Static.MAYBE)
            assert any(
                each.act in (DialogueAct.QUESTION, DialogueAct.AND_YOU) for each in self._results
            )


def weather(activity, seed):
    storm = Storm(activity, seed)
    witness = Witness(storm)
    for event in storm:
        witness.send(event)
        if storm.rng.random() < 0.3:
            witness.look()

    again = activity.converse(storm.plan)
    assert [again.handle(event) for event in storm.sent] == witness.outputs

    # The room falls silent, and the robot leads on by itself to a close.
    at_s, core = storm.now_s, storm.core
    witness.send(DeviceStatus(at_s))
    witness.send(RecognitionStatus(at_s, is_busy=False))
    for _ in witness.unanswered[:]:
        witness.send(TurnsEnded(at_s))
    assert core.finished or not witness.unanswered
    witness.send(ButtonPressed(at_s, Button.RESUME))
    witness.send(ModeSet(at_s, Mode.AUTONOMOUS))
    for seat in sorted(witness.talking):
        witness.send(LearnerSilent(at_s, seat))
    end_s = at_s + core.remaining_s(at_s) + (2 + len(core.wizard.queue.waiting)) * LONGEST_SILENCE_S
    while not core.finished:
        witness.send(DeviceStatus(at_s))
        witness.send(RobotFinished(at_s))
        at_s = storm.now_s = at_s + LONGEST_SILENCE_S
        witness.send(Tick(at_s))
        assert core.finished or (witness.speaking and at_s < end_s)


@pytest.fixture(params=["cafe_activity", "library"])
def any_activity(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_order_of_events_breaks_a_rule(any_activity, seed):
    weather(any_activity, seed)


def size_of(core):
    """Of its own state, without the lesson and the models."""

    class OwnState(pickle.Pickler):
        def persistent_id(self, thing):
            shared = "edge.lesson", "edge.nlu", "edge.selection"
            return 0 if type(thing).__module__.startswith(shared) else None

    OwnState(file := io.BytesIO()).dump(core)
    return file.tell()


@pytest.mark.parametrize("mode", Mode)
def test_a_flood_that_gets_no_answer_leaves_nothing_behind(any_activity, mode):
    storm, sizes = Storm(any_activity, 0), []
    core = any_activity.converse(Plan(mode=mode, duration_s=1e6, seed=0))
    core.handle(LearnerStarted(0, 2))  # who never stops
    turns = [storm.turn(at_s, 1) for at_s in range(50)]
    for _ in range(6):
        for turn in turns:
            core.handle(LearnerStarted(turn.start_s, 1))
            core.handle(turn)
        sizes.append(size_of(core))
    assert sizes[-1] == sizes[2]
