"""How the head may move: its limits, and the gestures."""

from dataclasses import dataclass

import numpy as np

from firmware_bridge.heads.serial.protocol import Pose


@dataclass(frozen=True)
class Axis:
    lowest: float
    highest: float
    speed_per_s: float

    def step(self, position: float, target: float, step_s: float) -> float:
        reach = self.speed_per_s * step_s
        allowed = min(max(target, self.lowest), self.highest)
        return min(max(allowed, position - reach), position + reach)


PAN_DEG, TILT_DEG, JAW = Axis(-60, 60, 120), Axis(-20, 20, 90), Axis(0, 1, 10)

_BEAT_S = 0.2
# One pose for each beat, from rest and back to it. With no lips or brows, the neck does their work.
_GESTURES = {
    "nod": [Pose(tilt_deg=-10), Pose(tilt_deg=2), Pose(tilt_deg=-6)],
    "shake": [Pose(pan_deg=10), Pose(pan_deg=-10), Pose(pan_deg=6)],
    "smile": [Pose(tilt_deg=4, jaw=0.25)] * 4,
    "brow_raise": [Pose(tilt_deg=8)] * 3,
}


def gesture_offset(name: str, elapsed_s: float) -> Pose:
    poses = [Pose(), *_GESTURES[name], Pose()]
    beats_s = np.arange(len(poses)) * _BEAT_S
    axes = zip(*((pose.pan_deg, pose.tilt_deg, pose.jaw) for pose in poses), strict=True)
    return Pose(*(float(np.interp(elapsed_s, beats_s, axis)) for axis in axes))


def step(pose: Pose, target: Pose, step_s: float) -> Pose:
    """As far towards `target` as the limits allow."""
    return Pose(
        PAN_DEG.step(pose.pan_deg, target.pan_deg, step_s),
        TILT_DEG.step(pose.tilt_deg, target.tilt_deg, step_s),
        JAW.step(pose.jaw, target.jaw, step_s),
    )
