"""Text that Whisper learned from subtitles, and writes when it hears no words."""

import re

from edge.swedish.speech import SUBTITLE_CREDITS
from edge.text import plain

_SOUND_NOTES = re.compile(r"\[.*\]|\(.*\)|\*.*\*")


def is_hallucination(text: str) -> bool:
    """Only a whole utterance matches: "Tack för att du tittade förbi" is real speech."""
    words = plain(text)
    return not words or bool(
        SUBTITLE_CREDITS.fullmatch(words) or _SOUND_NOTES.fullmatch(text.strip())
    )
