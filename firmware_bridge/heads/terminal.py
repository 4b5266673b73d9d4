"""A head for any computer: it shows the robot's lines in the terminal, and plays them."""

from threading import Event

from rich.console import Console
from rich.text import Text

from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart, Speaker


class TerminalHead:
    name = "terminal"
    own_voice = False

    def __init__(self, speaker: Speaker, console: Console) -> None:
        self._speaker, self._console = speaker, console
        self._seat: int | None = None

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        speaker = f"Prata → {self._seat}" if self._seat else "Prata"
        caption = Text.assemble((f"{speaker:<11}", "bold cyan"), (_printable(line.text), "cyan"))
        if line.translation:
            caption.append(f"  ({_printable(line.translation)})", "dim")
        if line.caption:
            self._console.print(caption, soft_wrap=True)
        self._speaker.play(line, started, stop)
        if line.caption and stop.is_set():
            self._console.print(Text(f"{'':<11}(stops)", "dim"))

    def express(self, command: Attend | Gesture | Led) -> None:
        if isinstance(command, Attend):
            self._seat = command.seat

    def close(self) -> None:
        self._speaker.close()


def _printable(text: str) -> str:
    """Without the control characters that would let a line steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
