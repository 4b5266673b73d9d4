"""The bridge's commands as changes to the scene."""

import time
from collections.abc import Callable
from threading import Event

from firmware_bridge.heads.face.scene import SceneStore
from firmware_bridge.heads.face.server import PageServer
from firmware_bridge.heads.mouth import LipSync, play_with_lip_sync
from firmware_bridge.heads.seats import SEAT_ANGLE_DEG, bearing_deg
from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart, Speaker


class FaceHead:
    """A face in a browser. The sound is played here, so that echo cancellation knows its timing."""

    name = "face"
    own_voice = False

    def __init__(
        self,
        port: int,
        speaker: Speaker,
        admits: Callable[[str], bool],
        seat_angle_deg: float = SEAT_ANGLE_DEG,
    ) -> None:
        """`admits` tells whether a code that a browser gives is the face's."""
        self._speaker, self._seat_angle_deg = speaker, seat_angle_deg
        self._scenes = SceneStore()
        self._server = PageServer(port, self._scenes, admits)
        self.url = f"http://localhost:{self._server.port}/"

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        def show(lip_sync: LipSync | None) -> None:
            caption = {"text": line.text, "translation": line.translation} if line.caption else {}
            self._scenes.change(lip_sync=lip_sync, **caption)

        play_with_lip_sync(self._speaker, line, started, stop, show)

    def express(self, command: Attend | Gesture | Led) -> None:
        match command:
            case Attend(seat=seat):
                self._scenes.change(gaze_deg=bearing_deg(seat, self._seat_angle_deg))
            case Led(color=color):
                self._scenes.change(color=color)
            case Gesture(name=name):
                self._scenes.change(gesture=name, gesture_began_s=time.monotonic())

    def clear_caption(self) -> None:
        self._scenes.change(text="", translation="")

    def close(self) -> None:
        self._server.close()
        self._speaker.close()
