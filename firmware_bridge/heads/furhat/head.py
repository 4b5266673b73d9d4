"""The bridge's commands as requests to a Furhat."""

import time
from collections.abc import Callable
from threading import Event

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.furhat import api
from firmware_bridge.heads.furhat.connection import FurhatConnection, with_port
from firmware_bridge.heads.furhat.utterance import FurhatUtterance
from firmware_bridge.heads.furhat.voices import choose_swedish_voice
from firmware_bridge.heads.reconnector import Reconnector
from firmware_bridge.heads.seats import SEAT_ANGLE_DEG, bearing_deg
from firmware_bridge.messages import DARK, Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart

_POLL_S = 0.01
# Long enough for one new attempt, so that the line after a dropped one is said.
_RECONNECTION_S = 1.0


class FurhatHead:
    """A Furhat robot, which plays the lines on its own loudspeaker."""

    name = "furhat"

    def __init__(
        self,
        address: str,
        key: str | None = None,
        voice: str | None = None,
        seat_angle_deg: float = SEAT_ANGLE_DEG,
        check_route: Callable[[str], None] = lambda _: None,
    ) -> None:
        """With a `voice` the robot is sent text, and without one audio.

        `check_route` gets the robot's IP address at each connection, and may refuse it before the
        key or any line is sent.
        """
        self.own_voice = voice is not None
        self._address, self._key, self._voice = with_port(address), key, voice
        self._seat_angle_deg, self._check_route = seat_angle_deg, check_route
        self._utterance: FurhatUtterance | None = None
        # Gaze and light are states, which each new connection has to be told of.
        self._wanted = {"gaze": api.attend(0), "light": api.led(DARK.color)}
        self._told: dict[str, api.Request] = {}
        self._reconnector = Reconnector("The Furhat", self._connect, self._poll)

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        if not (line.pcm or self.own_voice):
            raise BridgeError("The line has no audio; send some, or start with --own-voice.")
        connection = self._reconnector.connection(_RECONNECTION_S)
        if stop.is_set():
            return
        self._utterance = utterance = FurhatUtterance(line, time.monotonic())

        def wait_until(reached: Callable[[float], bool]) -> None:
            while not (stop.is_set() or utterance.has_ended() or reached(time.monotonic())):
                connection.check_open()
                stop.wait(_POLL_S)

        if line.pcm:
            self._stream(connection, line, utterance.id, started, stop)
        else:
            connection.send(api.speak_text(line.text), utterance.id)
            wait_until(utterance.has_begun)
            if not stop.is_set():
                started()
        wait_until(utterance.is_overdue)
        if stop.is_set() or not utterance.has_ended():
            connection.send(api.SPEAK_STOP)

    def express(self, command: Attend | Gesture | Led) -> None:
        match command:
            case Attend(seat=seat):
                self._wanted["gaze"] = api.attend(bearing_deg(seat, self._seat_angle_deg))
            case Led(color=color):
                self._wanted["light"] = api.led(color)
            case Gesture():
                self._reconnector.connection().send(api.gesture(command))

    def close(self) -> None:
        self._reconnector.close()

    @staticmethod
    def _stream(
        connection: FurhatConnection, line: Speak, line_id: str, started: OnStart, stop: Event
    ) -> None:
        connection.send(api.AUDIO_START, line_id)
        # Streamed audio is said to bring no speak.start, and waiting for one would misdate it.
        started()
        for chunk in api.audio_data(line):
            if stop.is_set():
                break
            connection.send(chunk)
        connection.send(api.AUDIO_END, line_id)

    def _connect(self) -> FurhatConnection:
        connection = FurhatConnection(self._address)
        try:
            self._check_route(connection.peer)
            if not connection.ask(api.auth(self._key), "response.auth").access:
                raise BridgeError(
                    f"The Furhat at {self._address} refuses us; "
                    "put the key for its Realtime API in PRATA_FURHAT_KEY."
                )
            if self._voice is not None:
                choose_swedish_voice(connection, self._voice)
            # It may still be saying a line whose connection was lost.
            connection.send(api.SPEAK_STOP)
        except BridgeError:
            connection.disconnect()
            raise
        self._told = {}
        return connection

    def _poll(self, connection: FurhatConnection) -> None:
        for state, request in self._wanted.items():
            if self._told.get(state) is not request:
                connection.send(request)
                self._told[state] = request
        if (response := connection.receive(_POLL_S)) and self._utterance:
            self._utterance.note(response, time.monotonic())
