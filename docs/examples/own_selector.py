"""A selector of your own: the built-in one, with a strong liking for short lines.

python own_selector.py [WIZARD_LOG]
prata replay --method own_selector:Brief --method fused
prata run --method own_selector:Brief
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge import api


class Brief:
    def __init__(self, context: api.SelectorContext) -> None:
        self._texts = context.texts
        self._fused = context.built_in("fused")

    def probabilities(self, situation: api.Situation) -> NDArray[np.float64]:
        """A weight for each line on offer. Each word halves it."""
        words = [len(self._texts.get(option.id, "").split()) for option in situation.options]
        return self._fused.probabilities(situation) * np.power(0.5, words)


def talk(workspace: api.Workspace) -> None:
    plan = api.Plan((api.Learner({"name": "Amir"}),), seed=1)
    with api.chat(workspace, api.load_models(), plan, method=Brief) as chat:
        print("Prata:", chat.start()[-1].text)
        for answer in "Det är bra, tack.", "Jag vet inte riktigt.", "Ja, det tycker jag.":
            print("Amir: ", answer)
            for turn in chat.say(1, answer):
                if isinstance(turn, api.RobotTurn):
                    print("Prata:", turn.text)


def compare(workspace: api.Workspace, log: Path) -> None:
    evaluation = api.replay(workspace, ["fused", Brief], log)
    for name, agreement in evaluation.methods.items():
        print(f"{name} chose as the wizard did in {agreement.top[0].value:.0%} of the turns.")


if __name__ == "__main__":
    with api.temporary_workspace() as workspace:
        if len(sys.argv) > 1:
            compare(workspace, Path(sys.argv[1]))
        else:
            talk(workspace)
