"""A user's own policy can be overruled like any other, with no copying code of its own."""

from dataclasses import dataclass, field

import pytest

from edge.activities.simple import SimplePolicy
from edge.errors import PrataError
from edge.events import LearnerTurn
from edge.transcript import Transcript


@dataclass
class Score:
    answers: dict[int, list[str]] = field(default_factory=lambda: {1: []})


class Quiz(SimplePolicy):
    def __init__(self):
        super().__init__({"first": "Ett?", "second": "Två?", "goodbye": "Hej då!"}, "first")
        self.score, self.asked, self.model = Score(), 1, object()

    def reply(self, turn):
        self.score.answers[turn.seat].append(turn.transcript.text)
        self.asked += 1
        return self.say("second")


def test_a_response_on_a_fork_leaves_the_policy_as_it_was():
    quiz = Quiz()
    fork = quiz.fork()
    fork.respond([LearnerTurn(2, 1, 0, 1, Transcript.typed("ja"))])
    assert (fork.score.answers, fork.asked, fork.context().said) == ({1: ["ja"]}, 2, "Två?")
    assert (quiz.score.answers, quiz.asked, quiz.context().said) == ({1: []}, 1, "Ett?")
    assert fork.model is quiz.model


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (lambda self, turn: None, "Faulty.reply returned None; return what `say`"),
        (lambda self, turn: "Bra!", "returned a str"),
        (lambda self, turn: self.say("second", seat=0), "no seat 0"),
        (lambda self, turn: {}[turn.transcript.text], "raised KeyError at .*simple_policy.py"),
    ],
)
def test_a_mistake_in_a_reply_is_told_without_the_learners_words(reply, message):
    policy = type("Faulty", (Quiz,), {"reply": reply})()
    with pytest.raises(PrataError, match=message) as raised:
        policy.respond([LearnerTurn(2, 1, 0, 1, Transcript.typed("hemligt"))])
    assert "hemligt" not in str(raised.value)


def test_a_number_may_fill_a_slot():
    quiz = Quiz()
    SimplePolicy.__init__(quiz, {"score": "{points} poäng.", "goodbye": "Hej då!"})
    assert quiz.say("score", points=3).phrases[0].text == "3 poäng."
