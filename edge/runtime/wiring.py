"""Putting a live lesson together."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from rich.console import Console
from rich.progress import track

from edge.actions import Phrase
from edge.errors import PrataError
from edge.lesson.lesson import Lesson
from edge.model_store.installed import ModelStore
from edge.settings import Plan
from edge.tts.engines import open_synthesiser
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser, Voice
from edge.workspace import Workspace
from firmware_bridge.address import Address
from firmware_bridge.bridge import HEARTBEAT_S, Bridge
from firmware_bridge.broker import embedded_broker
from firmware_bridge.heads import Head
from firmware_bridge.link import Link

log = logging.getLogger(__name__)

_HEAD_START_S = 5.0


@contextmanager
def head_link(
    broker: Address | None, open_head: Callable[[], Head], may_start: bool = True
) -> Iterator[Link]:
    """To the head that is on the broker already, or else to one that is started in this process."""
    with ExitStack() as stack:
        address = broker or stack.enter_context(embedded_broker())
        link = stack.enter_context(Link(address))
        if broker and (present := link.wait_for_head(2.5 * HEARTBEAT_S)):
            log.info("Using the %s head on %s.", present.driver, address)
        elif may_start:
            if broker:
                log.info("No head is on %s, so one is started here.", address)
            stack.enter_context(Bridge(address, stack.enter_context(closing(open_head()))))
            if not link.wait_for_head(_HEAD_START_S):
                raise PrataError(
                    f"The broker at {address} passes no messages on; check its access rules."
                )
        yield link


def open_voice(plan: Plan, synthesiser: Synthesiser, workspace: Workspace) -> Voice:
    names = {
        each.slots["name"]: each.said_as
        for each in plan.learners
        if each.said_as and "name" in each.slots
    }
    # espeak-ng renders a line in the time that it takes to read one from an SD card.
    return Voice(
        synthesiser,
        plan.manner.pace,
        names,
        None if isinstance(synthesiser, Espeak) else workspace.cache,
    )


def render_ahead(lesson: Lesson, plan: Plan, workspace: Workspace) -> None:
    """Put every text without a slot into the voice's cache, at the level's pace and slowly."""
    texts = [text for line in lesson.lines.values() for text in (line.text, line.easy, line.answer)]
    texts += [fact.text for fact in lesson.facts.values()] + [
        gloss.sv for gloss in lesson.glossary.values()
    ]
    phrases = [Phrase("", text) for text in dict.fromkeys(texts) if text and "{" not in text]
    with closing(open_voice(plan, open_synthesiser(ModelStore(workspace)), workspace)) as voice:
        for phrase in track(phrases, "Rendering the lines", console=Console(stderr=True)):
            for slowness in 0, 1:
                voice.say([phrase], slowness)
