"""Choosing one of a Furhat's own voices."""

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.furhat import api
from firmware_bridge.heads.furhat.connection import FurhatConnection

ANY = "any"
_STATUS = "response.voice.status"


def choose_swedish_voice(connection: FurhatConnection, wanted: str) -> None:
    """`wanted` is a part of a voice's id, or `ANY`, which prefers the voice that is in use."""
    status = connection.ask(api.VOICE_STATUS, _STATUS)
    voices = [
        api.FurhatVoice(voice_id=each) if isinstance(each, str) else each
        for each in status.voice_list or ()
    ]
    swedish = [voice.voice_id for voice in voices if _is_swedish(voice)]
    if not swedish:
        raise BridgeError("The Furhat has no Swedish voice; add one, or leave --own-voice out.")
    fitting = [each for each in swedish if wanted == ANY or wanted.casefold() in each.casefold()]
    if not fitting:
        raise BridgeError(
            f"The Furhat has no Swedish voice called {wanted!r}; choose among {', '.join(swedish)}."
        )
    chosen = next((each for each in fitting if each == status.voice_id), fitting[0])
    if connection.ask(api.voice_config(chosen), _STATUS).voice_id not in (chosen, None):
        raise BridgeError(f"The Furhat does not take the voice {chosen}; choose another.")


def _is_swedish(voice: api.FurhatVoice) -> bool:
    return voice.language.startswith("sv") if voice.language else "sv-SE" in voice.voice_id
