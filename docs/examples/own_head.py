"""A head of your own, which writes a screenplay of what the robot says and does.

python own_head.py
prata run --head own_head:Screenplay
prata bridge --head own_head:Screenplay
"""

from threading import Event

from edge import api


class Screenplay:
    name = "screenplay"
    own_voice = True
    """So Prata sends text only. To play its audio, say False and call `context.speaker.play`."""

    def __init__(self, context: api.HeadContext) -> None:
        self._console, self._speaker = context.console, context.speaker

    def speak(self, line: api.Speak, started: api.OnStart, stop: Event) -> None:
        """A head that takes time over a line must fall silent when `stop` is set."""
        started()
        self._console.print(f"PRATA: {line.text}", markup=False, soft_wrap=True)

    def express(self, command: api.Attend | api.Gesture | api.Led) -> None:
        match command:
            case api.Attend(seat=int(seat)):
                self._console.print(f"(looks at seat {seat})")
            case api.Gesture(name=name):
                self._console.print(f"({name})")

    def close(self) -> None:
        self._speaker.close()


if __name__ == "__main__":
    models, plan = api.load_models(), api.Plan((api.Learner({"name": "Amir"}),), seed=1)
    answer = api.synthesise(models, "Det är bra med mig.")
    with api.temporary_workspace() as workspace:
        api.run_lesson(workspace, models, plan, answer, head=Screenplay, speaker="none")
