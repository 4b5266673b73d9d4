"""What spoken Swedish is like, for the stages that come before understanding."""

import re

SYLLABLE = re.compile(r"[aeiouyåäöé\d]", re.IGNORECASE)
"""Each vowel makes one, and a digit counts as one."""
OPENING_WORDS = frozenset("ja jo nej nä nja okej jaha tja alltså oj".split())
"""Those that often only begin an answer."""
TOPIC_ANNOUNCEMENT = re.compile(
    r"(\w+ ){0,3}((prata|pratar|tala) (vi )?(lite )?om|byt(a|er) (vi )?ämne|nästa ämne|apropå"
    r"|förresten|en annan sak|går vi (vidare|över))\b"
)
"""How a speaker opens a new topic."""
SUBTITLE_CREDITS = re.compile(
    r"undertext\w* (från|av) .*|.*amara org.*|(svensk ?)?textning( .*)?"
    r"|text (av|och översättning) .*"
    r"|tack för att (du|ni) (har )?(tittade|tittat|lyssnade|lyssnat)( på (den här )?videon)?"
    r"|tack för tittandet"
)
"""Whisper has learned them from films, and writes them when it hears no words."""
