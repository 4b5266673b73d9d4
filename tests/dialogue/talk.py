"""Typed turns, understood by a real NLU and put to the core."""

from dataclasses import replace

from edge.actions import RobotTurn
from edge.decisions import Decision
from edge.events import ButtonPressed, KeyPressed, LearnerTurn, RobotFinished, Tick
from edge.transcript import Transcript


class Talk:
    """Each step returns what the robot then says, if anything."""

    def __init__(self, manager, nlu):
        self.core, self._nlu = manager, nlu
        self._now_s, self.entries = 0.0, []
        self.greeting = self._send(Tick(0))

    def says(self, text, confidence=1.0, seat=None, **nlu):
        context, heard = self.core.context(), Transcript.typed(text, confidence)
        seat, self._now_s = seat or context.seat, self._now_s + 2
        result = replace(self._nlu.understand(heard, seat, context), **nlu)
        self.entries.append(
            LearnerTurn(self._now_s, seat, self._now_s - 1, self._now_s, heard, result)
        )
        return self._send(self.entries[-1])

    def waits(self):
        self._now_s = max(self._now_s, self.core.due_s)
        return self._send(Tick(self._now_s))

    def presses(self, shortcut, text=""):
        (key,) = [key for key in self.panel if key.shortcut == shortcut]
        return self._send(KeyPressed(self._now_s, key.id, text))

    def orders(self, order):
        return self._send(ButtonPressed(self._now_s, order))

    @property
    def panel(self):
        return self.core.keys()

    @property
    def turn(self):
        return [each for each in self.entries if isinstance(each, RobotTurn)][-1]

    @property
    def decisions(self):
        return [(d.point, d.chosen_id) for d in self.entries if isinstance(d, Decision)]

    def _send(self, event):
        output = [e for e in self.core.handle(event) if isinstance(e, RobotTurn | Decision)]
        self.entries += output
        if not any(isinstance(each, RobotTurn) for each in output):
            return None
        self.core.handle(RobotFinished(self._now_s))
        return self.turn.text
