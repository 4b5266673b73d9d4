"""An activity of your own: a quiz on opposites, in which the learners take turns.

python own_activity.py
prata chat --lesson own_activity:Opposites
prata run --lesson own_activity:Opposites
"""

from collections.abc import Mapping

from edge import api

PAIRS = [("stor", "liten"), ("varm", "kall"), ("dag", "natt")]
LINES = {
    "welcome": "Hej! Nu övar vi på motsatser.",
    "ask": "Vad är motsatsen till {word}?",
    "right": "Rätt!",
    "wrong": "Det är {opposite}.",
    "goodbye": "Tack för i dag!",
}


class Opposites(api.Activity):
    name = "opposites"
    title = "Motsatser"
    lines = LINES

    def policy(self, plan: api.Plan, met: Mapping[str, int]) -> api.SimplePolicy:
        return Quiz(len(plan.learners))


class Quiz(api.SimplePolicy):
    """`SimplePolicy` sees to "va?", silence and goodbyes, so only answers arrive here."""

    def __init__(self, seats: int) -> None:
        super().__init__(LINES, "welcome")
        self._seats, self._number = seats, 0
        self.say("welcome", "ask", seat=1, word=PAIRS[0][0])

    def reply(self, turn: api.LearnerTurn) -> api.Utterance:
        _, opposite = PAIRS[self._number]
        verdict = "right" if opposite in turn.transcript.text.lower() else "wrong"
        self._number += 1
        if self._number == len(PAIRS):
            return self.finish(verdict, opposite=opposite)
        word, seat = PAIRS[self._number][0], self._number % self._seats + 1
        return self.say(verdict, "ask", seat=seat, word=word, opposite=opposite)


if __name__ == "__main__":
    with (
        api.temporary_workspace() as workspace,
        api.chat(workspace, api.load_models(), api.Plan(), lesson=Opposites) as chat,
    ):
        print("Prata: ", chat.start()[-1].text)
        for seat, answer in (1, "Liten."), (2, "Va?"), (2, "Het."), (1, "Natt."):
            print(f"Seat {seat}: {answer}")
            for turn in chat.say(seat, answer):
                if isinstance(turn, api.RobotTurn):
                    print("Prata: ", turn.text)
