"""Drives the pure core. No model runs: the NLU results are given."""

from edge.actions import RobotTurn
from edge.activities.cafe.dialogue.policy import CafePolicy
from edge.decisions import Decision
from edge.dialogue.manager import DialogueManager
from edge.events import ButtonPressed, KeyPressed, LearnerStarted, LearnerTurn, RobotFinished, Tick
from edge.nlu_result import DialogueAct
from edge.selection.fused import FusedSelector
from edge.selection.repertoire import Repertoire
from edge.settings import Learner, Plan
from edge.transcript import Transcript
from tests.nlu.results import understood

ALONE = (Learner(),)
PAIR = Learner({"name": "Amir"}), Learner({"name": "Sara"})


class Classroom:
    """Keeps the time, and lets the robot take three seconds over each turn."""

    def __init__(self, lesson, met=None, **plan):
        self.lesson, self.plan = lesson, Plan(**{"learners": ALONE, "seed": 0} | plan)
        self._selector = FusedSelector(Repertoire.of_lesson(lesson, self.plan.strategy, {}, {}))
        self.situations = []
        self.core = DialogueManager(CafePolicy.start(lesson, self.plan, self, met), self.plan)
        self.now_s, self.turns, self.decisions = 0.0, [], []
        self.send(Tick(0))

    def probabilities(self, situation):
        self.situations.append(situation)
        return self._selector.probabilities(situation)

    def send(self, event, finish=True):
        output = self.core.handle(event)
        self.decisions += [each for each in output if isinstance(each, Decision)]
        for action in output:
            if isinstance(action, RobotTurn):
                self.turns.append(action)
                if finish:
                    self.now_s += 3
                    self.core.handle(RobotFinished(self.now_s))
                return action
        return None

    def says(self, act=DialogueAct.STATEMENT, seat=None, seconds=1, finish=True, **nlu):
        seat, start_s = seat or self.turns[-1].addressee or 1, self.now_s + 1
        self.core.handle(LearnerStarted(start_s, seat))
        self.now_s = start_s + seconds + 0.4
        turn = LearnerTurn(
            self.now_s,
            seat,
            start_s,
            start_s + seconds,
            Transcript.typed("ord"),
            understood(act, **nlu),
        )
        return self.send(turn, finish)

    def waits(self, seconds):
        self.now_s += seconds
        return self.send(Tick(self.now_s))

    def talks_until(self, done, **how):
        while not (done() or self.core.finished):
            self.says(**how) or self.waits(10)
        return self.turns[-1]

    def to_the_end(self, **how):
        self.talks_until(lambda: False, **how)
        return self.turns

    @property
    def line(self):
        return self.lesson.lines.get(self.turns[-1].id)


class Steered(Classroom):
    def keys(self, group):
        panel = self.core.keys()
        return [key for key in panel if key.group == group]

    def picks(self, key_id, text="", **how):
        return self.send(KeyPressed(self.now_s, key_id, text), **how)

    def orders(self, order, **how):
        return self.send(ButtonPressed(self.now_s, order), **how)
