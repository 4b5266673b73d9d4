"""What the face's page shows. Each message holds all of it, so a page can join at any time."""

import json
from dataclasses import dataclass, replace
from threading import Condition
from typing import Any

from firmware_bridge.heads.mouth import FRAME_S, LipSync
from firmware_bridge.messages import DARK


@dataclass(frozen=True)
class FaceScene:
    text: str = ""
    translation: str = ""
    gaze_deg: float = 0.0
    color: str = DARK.color
    gesture: str | None = None
    gesture_began_s: float = 0.0
    lip_sync: LipSync | None = None

    def to_json(self, now_s: float) -> str:
        """Times are given as ages, since the page has a clock of its own."""
        gesture = self.gesture and {"name": self.gesture, "age_s": now_s - self.gesture_began_s}
        lip_sync = self.lip_sync and {
            "openings": [round(opening, 2) for opening in self.lip_sync.openings],
            "frame_s": FRAME_S,
            "age_s": now_s - self.lip_sync.began_s,
        }
        return json.dumps(
            {
                "text": self.text,
                "translation": self.translation,
                "gaze_deg": self.gaze_deg,
                "color": self.color,
                "gesture": gesture,
                "mouthing": lip_sync,
            }
        )


class SceneStore:
    """Holds the current scene. Pages watch it on their own threads, and cannot delay the head."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._scene = FaceScene()

    def change(self, **fields: Any) -> None:
        with self._changed:
            self._scene = replace(self._scene, **fields)
            self._changed.notify_all()

    def scene_after(self, seen: FaceScene | None, timeout_s: float) -> FaceScene | None:
        with self._changed:
            is_new = self._changed.wait_for(lambda: self._scene is not seen, timeout_s)
            return self._scene if is_new else None
