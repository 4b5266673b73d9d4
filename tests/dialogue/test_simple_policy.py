"""A user's own policy can be overruled like any other, with no copying code of its own."""

from dataclasses import dataclass, field

from edge.activities.simple import SimplePolicy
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
