"""The part of the Realtime API that Prata uses.

Requests have the fields and the defaults of the official client, furhat-realtime-api 0.1.3.
"""

import math
from base64 import b64encode
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
import soxr
from pydantic import BaseModel

from firmware_bridge.messages import Gesture, Speak

Request: TypeAlias = dict[str, Any]

PORT, PATH = 9000, "/v1/events"
# The official client's default, and so the one rate that is known to be accepted.
RATE_HZ = 24_000
_CHUNK_SAMPLES = RATE_HZ // 10
_SEAT_DISTANCE_M = 1.0
_GESTURES = {"nod": "Nod", "shake": "Shake", "smile": "Smile", "brow_raise": "BrowRaise"}

VOICE_STATUS: Request = {"type": "request.voice.status", "voice_id": True, "voice_list": True}
AUDIO_START: Request = {
    "type": "request.speak.audio.start",
    "sample_rate": RATE_HZ,
    "lipsync": True,
}
AUDIO_END: Request = {"type": "request.speak.audio.end"}
SPEAK_STOP: Request = {"type": "request.speak.stop"}


class FurhatVoice(BaseModel):
    voice_id: str
    language: str | None = None


class Response(BaseModel):
    """Every kind of response in one, since any field may be missing."""

    type: str
    request_id: str | None = None
    access: bool | None = None
    aborted: bool | None = None
    failed: bool | None = None
    voice_id: str | None = None
    voice_list: list[FurhatVoice | str] | None = None


def auth(key: str | None) -> Request:
    return {"type": "request.auth"} | ({"key": key} if key else {})


def voice_config(voice_id: str) -> Request:
    return {"type": "request.voice.config", "voice_id": voice_id, "input_language": True}


def speak_text(text: str) -> Request:
    return {"type": "request.speak.text", "text": text, "abort": True, "monitor_words": False}


def audio_data(line: Speak) -> Iterator[Request]:
    samples = soxr.resample(np.frombuffer(line.pcm, "<i2"), line.rate_hz, RATE_HZ)
    for start in range(0, len(samples), _CHUNK_SAMPLES):
        pcm = samples[start : start + _CHUNK_SAMPLES].tobytes()
        yield {"type": "request.speak.audio.data", "audio": b64encode(pcm).decode()}


def attend(bearing_deg: float) -> Request:
    bearing_rad = math.radians(bearing_deg)
    x_m, z_m = (round(_SEAT_DISTANCE_M * part(bearing_rad), 3) for part in (math.sin, math.cos))
    return {"type": "request.attend.location", "x": x_m, "y": 0.0, "z": z_m}


def gesture(command: Gesture) -> Request:
    return {
        "type": "request.gesture.start",
        "name": _GESTURES[command.name],
        "intensity": 1.0,
        "duration": 1.0,
        "monitor": False,
    }


def led(color: str) -> Request:
    return {"type": "request.led.set", "color": color}
