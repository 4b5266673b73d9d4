"""Each method on the Swedish lesson, before any wizard has been logged."""

import numpy as np
import pytest

from benchmarks.activities import open_cafe
from edge.decisions import Option, OptionRole, Situation
from edge.lesson.lesson import load_lesson
from edge.lesson.priors import TOPIC_CHANGE
from edge.nlu_result import NluResult
from edge.runtime.chat import Chat
from edge.selection.fused import FusedSelector, LineEvidence
from edge.selection.method import Method
from edge.selection.repertoire import Repertoire
from edge.settings import Plan, Strategy
from edge.transcript import Transcript
from tests.lessons import TOPIC

MM, CHANGE = Option("mm", OptionRole.STATIC), Option(TOPIC_CHANGE, OptionRole.TOPIC_CHANGE)
TEA = Option("te.sort"), Option("te.vatten")  # with priors of 2 and 0.01
FOOD = Option("mat.frukost"), Option("resor.bo"), Option("mat.lagar")


@pytest.fixture
def fused(tmp_path):
    (tmp_path / "te.yaml").write_text(TOPIC, encoding="utf-8")
    lesson, fits = load_lesson(tmp_path / "te.yaml"), {"te.dricker": {"te.sort": 0, "te.vatten": 5}}
    return FusedSelector(Repertoire.of_lesson(lesson, Strategy.INTERVIEWER, {}, fits))


def first(selector, situation):
    chances = selector.probabilities(situation)
    assert chances.max() == pytest.approx(1)
    return situation.options[chances.argmax()].id


@pytest.mark.parametrize("confidence", [0, 0.5, 1])
@pytest.mark.parametrize("said", [["te.dricker"], ["te.dricker", "mm"]])
def test_untrained_it_is_the_priors_shifted_by_next_sentence_scores(fused, confidence, said):
    nlu = NluResult(line_scores={"te.sort": 0, "te.vatten": 2})
    heard = Situation(said, TEA, transcript=Transcript.typed("hej", confidence), nlu=nlu)
    sort, water = fused.probabilities(heard)
    shift = confidence * 2 + (1 - confidence) * 0.2 * 5
    assert water / sort == pytest.approx(0.01 / 2 * np.exp(shift), rel=1e-4)


def test_the_reasons_add_up_to_the_log_odds(fused):
    options = Option("te.sort"), Option("te.vatten", grounded=True)
    situation = Situation(["te.dricker"], options, transcript=Transcript.typed("ja"))
    reasons = dict(fused.why(situation, "te.vatten"))
    assert reasons == pytest.approx(
        {LineEvidence.GROUNDED: 3.5, LineEvidence.PRIORS: np.log(0.01 / 2)}
    )
    assert next(iter(reasons)) == LineEvidence.GROUNDED
    assert fused.why(Situation([], TEA[:1]), "te.sort") == fused.why(situation, "other") == []


def test_random_favours_nothing(cafe):
    chances = open_cafe(cafe, Plan(), Method.RANDOM).selector.probabilities(
        Situation([], [*FOOD, MM])
    )
    assert chances.tolist() == [0.25] * 4


def test_predefined_has_one_follower_whatever_is_heard_or_murmured(cafe, cafe_activity):
    lines = [
        x
        for x in cafe_activity.lesson.topics["mat"].states["start"]
        if x.suits(cafe_activity.plan.strategy, 2)
    ]
    options = [MM, *(Option(line.id) for line in lines)]
    selector = open_cafe(cafe, Plan(), Method.PREDEFINED).selector
    chosen = {
        first(selector, Situation(said, options, transcript=Transcript.typed(words)))
        for said in (["mat.intro"], ["mat.intro", "mm"])
        for words in ("", "jag gillar stark mat")
    }
    assert chosen == {max(lines, key=lambda line: line.prior).id}


def test_the_next_sentence_methods_follow_the_learner_or_the_robot(cafe):
    words = Transcript.typed("på morgonen äter jag frukost")
    situation = Situation(["resor.planera"], [*FOOD, MM, CHANGE], transcript=words)
    assert first(open_cafe(cafe, Plan(), Method.NSP_LEARNER).selector, situation) == "mat.frukost"
    assert first(open_cafe(cafe, Plan(), Method.NSP_ROBOT).selector, situation) == "resor.bo"


@pytest.mark.parametrize("method", Method)
def test_each_method_leads_a_conversation(cafe, method):
    cafe_activity = open_cafe(cafe, Plan(), method)
    chat = Chat(cafe_activity.converse(), cafe_activity.nlu)
    list(chat.start())
    said = [list(chat.say(1, Transcript.typed("det gör jag ofta")))[-1].id for _ in range(6)]
    assert len(set(said) - {"mm", "mhm"}) >= 3
    assert cafe_activity.versions == {"method": method.value, "selector": "priors"}
