"""The core's actions as commands to the head."""

from edge.audio.signal import RATE_HZ, Samples, silence, to_pcm16
from edge.events import Kind, Phrase, RobotTurn
from edge.speech.voice import Voice
from firmware_bridge.link import Link
from firmware_bridge.messages import Attend, Gesture, Led, Speak, Stop

LISTENING, NOT_LISTENING = Led(color="#00c853"), Led(color="#000000")
_GESTURES = {
    Kind.FEEDBACK: Gesture(name="nod"),
    Kind.CLOSING: Gesture(name="smile"),
    Kind.CLARIFY: Gesture(name="brow_raise"),
}


class Body:
    def __init__(self, link: Link, voice: Voice) -> None:
        self._link, self._voice = link, voice

    def say(self, turn: RobotTurn) -> tuple[str, Samples]:
        """Returns the id that the head will report on, and the sound, if it is ours."""
        self.look_at(turn.addressee)
        spoken = self._speak(turn.phrases, turn.slow, turn.translation)
        self._link.send(NOT_LISTENING)
        if gesture := _GESTURES.get(turn.kind):
            self._link.send(gesture)
        return spoken

    def nod(self) -> None:
        self._link.send(Gesture(name="nod"))

    def murmur(self, phrase: Phrase) -> tuple[str, Samples]:
        return self._speak((phrase,), slow=False)

    def stop(self) -> None:
        self._link.send(Stop())

    def listen(self, seat: int | None) -> None:
        self.look_at(seat)
        self._link.send(LISTENING)

    def rest(self) -> None:
        self.stop()
        self._link.send(NOT_LISTENING)

    def look_at(self, seat: int | None) -> None:
        self._link.send(Attend.model_validate({"seat": seat}))

    def _speak(
        self, phrases: tuple[Phrase, ...], slow: bool, translation: str = ""
    ) -> tuple[str, Samples]:
        head, text = self._link.head, " ".join(phrase.text for phrase in phrases)
        if head and head.own_voice:
            return self._link.send(
                Speak(text=self._voice.respelt(text), translation=translation)
            ), silence(0)
        samples = self._voice.say(phrases, slow)
        command = Speak(text=text, pcm=to_pcm16(samples), rate_hz=RATE_HZ, translation=translation)
        return self._link.send(command), samples
