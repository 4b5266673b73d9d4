"""A lesson without its head or its microphones: it waits, then pauses, and at last gives up."""

import logging

from edge.audio.sources import AudioFrame
from edge.dialogue.manager import DialogueManager
from edge.errors import Fault, PrataError
from edge.events import Button, Mode
from firmware_bridge.link import Link

log = logging.getLogger(__name__)

PAUSE_AFTER_S = 30.0
GIVE_UP_AFTER_S = 600.0


class Outages:
    def __init__(self, link: Link, conversation: DialogueManager, can_pause: bool) -> None:
        """A recording cannot pause, so its lesson gives up where another would."""
        self._link, self._conversation, self._can_pause = link, conversation, can_pause
        self._head_trouble = ""
        self._since_s = 0.0
        self._has_paused = False
        self.is_on = False

    def watch(self, frame: AudioFrame) -> Button | None:
        """The order that the lesson should give itself, if any."""
        core = self._conversation
        self._watch_head()
        # A wizard can lead by ear.
        self.is_on = bool(self._head_trouble) or (frame.is_deaf and core.mode is not Mode.WIZARD)
        if core.is_paused != self._has_paused:  # a person is in charge, and may take their time
            self._since_s, self._has_paused = frame.end_s, False
        if not self.is_on:
            self._since_s = frame.end_s
            return Button.RESUME if self._has_paused else None
        lasted_s = frame.end_s - self._since_s
        if lasted_s > (limit_s := GIVE_UP_AFTER_S if self._can_pause else PAUSE_AFTER_S):
            raise self._given_up(limit_s)
        if lasted_s > PAUSE_AFTER_S and not self._has_paused:
            log.warning("The lesson is paused, and goes on by itself once the fault is mended.")
            self._has_paused = True
            return Button.PAUSE
        return None

    def _watch_head(self) -> None:
        head = self._link.head
        trouble = head.trouble if head else "The head or its broker is out of reach."
        if trouble != self._head_trouble:
            log.warning("%s", trouble or "The head is back.")
        self._head_trouble = trouble

    def _given_up(self, after_s: float) -> PrataError:
        if not self._head_trouble:
            return PrataError(
                f"No microphone has sent sound for {after_s:.0f} s; check the cables.",
                Fault.MICROPHONES_LOST,
            )
        if self._link.head:
            return PrataError(
                f"The head has been unable to speak for {after_s:.0f} s; "
                "mend what it reports above.",
                Fault.HEAD_MUTE,
            )
        return PrataError(
            f"The head has been out of reach for {after_s:.0f} s; "
            "check that the broker and `prata bridge` are running.",
            Fault.HEAD_LOST,
        )
