"""Text that Whisper learned from subtitles, and writes when it hears no words."""

import re

from edge.text import plain

_CREDITS = re.compile(
    r"undertext\w* (från|av) .*|.*amara org.*|(svensk ?)?textning( .*)?"
    r"|text (av|och översättning) .*"
    r"|tack för att (du|ni) (har )?(tittade|tittat|lyssnade|lyssnat)( på (den här )?videon)?"
    r"|tack för tittandet"
)
_SOUND_NOTES = re.compile(r"\[.*\]|\(.*\)|\*.*\*")


def is_hallucination(text: str) -> bool:
    """Only a whole utterance matches: "Tack för att du tittade förbi" is real speech."""
    words = plain(text)
    return not words or bool(_CREDITS.fullmatch(words) or _SOUND_NOTES.fullmatch(text.strip()))
