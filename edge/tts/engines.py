"""Opening a synthesiser."""

from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import MissingModelError, ModelStore
from edge.tts.espeak import Espeak
from edge.tts.piper import Piper
from edge.tts.voice import Synthesiser


def open_synthesiser(models: ModelStore) -> Synthesiser:
    """Piper if a voice for it is installed, and otherwise espeak-ng."""
    try:
        return Piper(models.find(ModelRole.VOICE).folder)
    except MissingModelError:
        return Espeak()
