"""The public API, with the real models, broker and records."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import inf
from threading import Barrier, Event

import numpy as np
import pytest

from benchmarks.classroom import HastyHead, Headsets
from edge import api
from edge.events import Mode
from edge.records.archive import open_archive
from tests.sounds import said, track
from tests.training.wizards import least_likely, led_by

AMIR = api.Learner({"name": "Amir"}, "A17", consent=api.Consent(transcripts=True))
SARA = api.Learner({"name": "Sara"}, "B42", consent=api.Consent(transcripts=True))


@pytest.fixture(scope="module")
def models(whisper):
    return api.load_models(engine=lambda context: whisper)


class OneAnswer(Headsets):
    """Speaks once both lessons have begun, and runs out once both have answered."""

    def __init__(self, speech, both):
        super().__init__()
        self._speech, self._both = speech, both
        self._is_answered = Event()

    def follow(self, turn):
        if isinstance(turn, api.LearnerTurn):
            self._is_answered.set()

    def frames(self, clock):
        self._both.wait()
        self.say(1, self._speech)
        frames = super().frames(clock)
        while not self._is_answered.is_set():
            yield next(frames)
        self._both.wait()
        for frame in frames:
            yield frame._replace(exhausted=True)


def test_two_live_lessons_share_the_models_and_see_nothing_of_each_other(
    models, workspace, tmp_path, monkeypatch
):
    # However busy the machine is, a turn waits for its words.
    monkeypatch.setattr("edge.endpointing.policy.UNHEARD_WAIT_S", inf)
    both = Barrier(2, timeout=200)

    def lead(learner, speech, topic):
        own, head = api.open_workspace(tmp_path / learner.code), HastyHead()
        source = OneAnswer(track(0.3, speech, 0.5), both)
        plan = api.Plan((learner,), topic_ids=(topic,), seed=1)
        result = api.run_lesson(
            own, models, plan, source, head=lambda _: head, speaker="none", on_turn=source.follow
        )
        return result, own, head

    with ThreadPoolExecutor() as threads:
        amirs = threads.submit(lead, AMIR, said("Det är bra med mig."), "mat")
        saras = threads.submit(lead, SARA, said("Sommar i Stockholm."), "musik")
    words = []
    for lesson, learner, other in (amirs, AMIR, SARA), (saras, SARA, AMIR):
        result, own, head = lesson.result()
        heard = [turn.transcript for turn in result.turns if isinstance(turn, api.LearnerTurn)]
        words.append({word.text for transcript in heard for word in transcript.words})
        spoken = [turn.text for turn in result.turns if isinstance(turn, api.RobotTurn)]
        assert learner.slots["name"] in spoken[0]
        assert other.slots["name"] not in " ".join(spoken)
        assert set(head.texts) <= set(spoken)
        (record,) = open_archive(own).lessons()
        assert record.header.id == result.record_id
        assert [seat.code for seat in record.seats.values()] == [learner.code]
        assert [turn.transcript.text for _, turn in record.of(api.LearnerTurn)][-1] == heard[
            -1
        ].text
        assert open_archive(own).lines_met([learner.code])
        assert not open_archive(own).lines_met([other.code])
    assert all(words)
    assert words[0].isdisjoint(words[1])
    assert not workspace.state.exists()


def test_models_are_loaded_once(whisper):
    loads = []
    models = api.load_models(engine=lambda context: loads.append(context) or whisper)
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(api.transcribe, [models] * 2, [said("Det är sommar.")] * 2)
    assert first.words
    assert first == second
    assert len(loads) == 1


def test_a_live_selector_learns_from_the_records_and_chooses(models, workspace, cafe_activity):
    open_archive(workspace).add([led_by(least_likely, cafe_activity, codes=("C1", "C2"), turns=4)])
    asked = []

    class Last:
        def __init__(self, context):
            assert [choice.lesson_id for choice in context.choices] == ["one"] * 4

        def probabilities(self, situation):
            asked.append(situation.options[-1].id)
            return np.eye(len(situation.options))[-1]

    with api.chat(workspace, models, api.Plan((AMIR,), seed=1), method=Last) as chat:
        chat.start()
        chat.say(1, "Bra, tack.")
        _, reply = chat.say(1, "Det är kallt och det regnar.")
    assert asked[-1] in [phrase.id for phrase in reply.phrases]
    assert open_archive(workspace).lines_met([AMIR.code])


class Wordy:
    is_calibrated, continuation = False, None

    def __init__(self, context):
        self.feed = self.mark_pause = lambda *_: None

    def begin(self, expected=None):
        return self

    def transcript(self):
        return "hej"


class Streamless(Wordy):
    def begin(self, expected=None):
        return None


@pytest.mark.parametrize(
    ("engine", "message"),
    [
        ("wav2vec", "names no factory"),
        (lambda context: 1 / 0, "raised ZeroDivisionError .*test_api.py"),
        (lambda context: "whisper", "returned a str, which lacks begin and is_calibrated"),
        (Streamless, "begin returned None, .* RecognitionStream"),
        (Wordy, "Wordy gave a str as its transcript; return a Transcript"),
    ],
)
def test_a_mistake_in_a_recogniser_is_told_before_any_sound(engine, message):
    with pytest.raises(api.PrataError, match=message):
        api.transcribe(api.load_models(engine), track(0.1))


@pytest.mark.parametrize(
    ("head", "message"),
    [
        ("no_such_heads:make", "There is no module no_such_heads"),
        (lambda context: 1 / 0, "raised ZeroDivisionError"),
        (lambda context: context.speaker, "lacks express, name and more"),
        (lambda context: HastyHead(name=None), "wrong kind of name or own_voice"),
    ],
)
def test_a_mistake_in_a_head_is_told(models, workspace, head, message):
    with pytest.raises(api.PrataError, match=message):
        api.run_lesson(workspace, models, api.Plan(), track(0.1), head=head, speaker="none")


def test_a_head_that_is_unplugged_says_so_in_its_own_words(models, workspace):
    def unplugged(context):
        raise api.BridgeError("Plug it in.")

    with pytest.raises(api.BridgeError, match=r"^Plug it in"):
        api.run_lesson(workspace, models, api.Plan(), track(0.1), head=unplugged, speaker="none")


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"learners": ()}, "has 0 learners"), ({"mode": Mode.WIZARD}, "needs the console")],
)
def test_a_plan_that_could_not_be_led_is_refused(models, workspace, changes, message):
    with pytest.raises(api.PrataError, match=message):
        api.chat(workspace, models, replace(api.Plan(), **changes))


@pytest.mark.parametrize(
    ("result", "message"),
    [
        (lambda: "hej", "gave a str as its transcript"),
        (lambda: api.Transcript("hej"), "no Word"),
        (lambda: api.Transcript.typed("hej", np.nan), "confidence from 0 to 1"),
        (lambda: {}["a learner's word"], "raised KeyError at line .*test_api.py"),
    ],
)
def test_a_recogniser_that_fails_only_on_speech_is_named(result, message):
    recogniser = Wordy(None)
    recogniser.transcript = api.Transcript
    stream = api.load_models(lambda context: recogniser).speech.input.recogniser.begin()
    recogniser.transcript = result
    with pytest.raises(api.PrataError, match=message):
        stream.transcript()


@pytest.mark.parametrize(
    ("members", "message"),
    [({}, "policy returned None"), ({"__init__": lambda *_: None}, "lacks plan")],
)
def test_a_mistake_in_an_activity_is_told_before_the_lesson(models, workspace, members, message):
    class Faulty(api.Activity):
        name = title = "faulty"

        def policy(self, plan, met):
            return None

    lesson = type("Lesson", (Faulty,), members)
    with (
        pytest.raises(api.PrataError, match=message),
        api.chat(workspace, models, api.Plan(), lesson=lesson),
    ):
        pass


def test_a_bug_in_a_head_is_logged_once_and_the_lesson_goes_on(models, workspace, caplog):
    head = HastyHead()
    head.express = lambda command: command.no_such_field
    result = api.run_lesson(
        workspace, models, api.Plan(), track(0.5), head=lambda context: head, speaker="none"
    )
    assert result.turns
    assert caplog.text.count("head raised AttributeError") == 1
    assert "command.no_such_field" in caplog.text
