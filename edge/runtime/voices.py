"""The voice that a lesson's plan asks for."""

from contextlib import closing

from rich.console import Console
from rich.progress import track

from edge.actions import Phrase
from edge.lesson.lesson import Lesson
from edge.model_store.installed import ModelStore
from edge.settings import Plan
from edge.tts.engines import open_synthesiser
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser, Voice
from edge.workspace import Workspace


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
