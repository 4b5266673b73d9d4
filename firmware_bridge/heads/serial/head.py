"""The bridge's commands as a steady stream of poses, which is also the keep-alive."""

import math
import time
from threading import Event

from firmware_bridge.heads.mouth import FRAME_S, LipSync, play_with_lip_sync
from firmware_bridge.heads.reconnector import Reconnector
from firmware_bridge.heads.seats import SEAT_ANGLE_DEG, bearing_deg
from firmware_bridge.heads.serial import motion
from firmware_bridge.heads.serial.port import Port
from firmware_bridge.heads.serial.protocol import Pose
from firmware_bridge.messages import DARK, Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart, Speaker


class SerialHead:
    """A home-built head. The sound does not go through it, so a lesson goes on without it."""

    name = "serial"
    own_voice = False

    def __init__(
        self, device: str, speaker: Speaker, seat_angle_deg: float = SEAT_ANGLE_DEG
    ) -> None:
        self._device, self._speaker, self._seat_angle_deg = device, speaker, seat_angle_deg
        self._pose = Pose()
        self._gaze_deg, self._color = 0.0, DARK.color
        self._gesture = "nod", -math.inf  # which, and when it began
        self._lip_sync: LipSync | None = None
        self._reconnector = Reconnector(f"The head on {device}", self._connect, self._poll)

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        play_with_lip_sync(self._speaker, line, started, stop, self._move_jaw)

    def express(self, command: Attend | Gesture | Led) -> None:
        match command:
            case Attend(seat=seat):
                self._gaze_deg = bearing_deg(seat, self._seat_angle_deg)
            case Led(color=color):
                self._color = color
            case Gesture(name=name):
                self._gesture = name, time.monotonic()

    def close(self) -> None:
        self._reconnector.close()
        self._speaker.close()

    def _move_jaw(self, lip_sync: LipSync | None) -> None:
        self._lip_sync = lip_sync

    def _connect(self) -> Port:
        self._pose = Pose()  # where the firmware has gone in the meantime
        return Port(self._device)

    def _poll(self, port: Port) -> None:
        port.poll()
        # One frame's worth of motion however late we are, so that a stall causes no lurch.
        self._pose = motion.step(self._pose, self._target(time.monotonic()), FRAME_S)
        port.send(self._pose.frame(self._color))
        time.sleep(FRAME_S)

    def _target(self, now_s: float) -> Pose:
        (gesture, began_s), lip_sync = self._gesture, self._lip_sync
        offset = motion.gesture_offset(gesture, now_s - began_s)
        jaw = lip_sync.opening(now_s) if lip_sync else offset.jaw
        return Pose(self._gaze_deg + offset.pan_deg, offset.tilt_deg, jaw)
