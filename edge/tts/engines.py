"""Opening a synthesiser, and the voice that a lesson's plan asks for."""

from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import MissingModelError, ModelStore
from edge.settings import Plan
from edge.tts.espeak import Espeak
from edge.tts.piper import Piper
from edge.tts.voice import Synthesiser, Voice
from edge.workspace import Workspace


def open_synthesiser(models: ModelStore) -> Synthesiser:
    """Piper if a voice for it is installed, and otherwise espeak-ng."""
    try:
        return Piper(models.find(ModelRole.VOICE).folder)
    except MissingModelError:
        return Espeak()


def open_voice(plan: Plan, synthesiser: Synthesiser, workspace: Workspace) -> Voice:
    names = {
        each.slots["name"]: each.said_as
        for each in plan.learners
        if each.said_as and "name" in each.slots
    }
    # espeak-ng renders a line in the time that it takes to read one from an SD card.
    cache = None if isinstance(synthesiser, Espeak) else workspace.cache
    return Voice(synthesiser, plan.manner.pace, names, cache)
