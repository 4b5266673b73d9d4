"""The manager's actions as commands to the head."""

from edge.actions import Phrase, RobotTurn, TurnKind, spoken
from edge.audio.signal import RATE_HZ, Samples, silence, to_pcm16
from edge.tts.voice import Voice
from firmware_bridge.link import Link
from firmware_bridge.messages import DARK, Attend, Gesture, Led, Speak, Stop

_LISTENING = Led(color="#00c853")
_GESTURES = {
    TurnKind.FEEDBACK: Gesture(name="nod"),
    TurnKind.CLOSING: Gesture(name="smile"),
    TurnKind.CLARIFY: Gesture(name="brow_raise"),
}


class HeadController:
    """Gives a turn its sound, gaze, light and gesture, and sends them over the link."""

    def __init__(self, link: Link, voice: Voice, murmur: Phrase) -> None:
        self._link, self._voice, self._murmur = link, voice, murmur

    def say(self, turn: RobotTurn) -> tuple[str, Samples]:
        """Returns the id that the head will report on, and the sound, if it is ours."""
        self._look_at(turn.addressee)
        sent = self._speak(turn.phrases, turn.slowness, turn.translation)
        self._link.send(DARK)
        if gesture := _GESTURES.get(turn.kind):
            self._link.send(gesture)
        return sent

    def nod(self) -> None:
        self._link.send(Gesture(name="nod"))

    def murmur(self) -> tuple[str, Samples]:
        return self._speak((self._murmur,), slowness=0, caption=False)

    def prepare(self, phrases: list[Phrase], slowness: int) -> None:
        if not self._has_own_voice():
            self._voice.prepare([self._murmur, *phrases], slowness)

    def stop(self) -> None:
        self._link.send(Stop())

    def listen(self, seat: int | None) -> None:
        self._look_at(seat)
        self._link.send(_LISTENING)

    def rest(self) -> None:
        self.stop()
        self._link.send(DARK)

    def _look_at(self, seat: int | None) -> None:
        self._link.send(Attend.model_validate({"seat": seat}))

    def _has_own_voice(self) -> bool:
        return bool((head := self._link.head) and head.own_voice)

    def _speak(
        self,
        phrases: tuple[Phrase, ...],
        slowness: int,
        translation: str = "",
        caption: bool = True,
    ) -> tuple[str, Samples]:
        text = spoken(phrases)
        if self._has_own_voice():
            text, samples = self._voice.respelt(text), silence(0)
        else:
            samples = self._voice.say(phrases, slowness)
        line = Speak(
            text=text,
            pcm=to_pcm16(samples),
            rate_hz=RATE_HZ,
            translation=translation,
            caption=caption,
        )
        return self._link.send(line), samples
