"""Whether the models are whole, the best for this hardware, and run where they should."""

from collections.abc import Callable
from pathlib import Path

from edge.asr.engines import open_recogniser
from edge.asr.recogniser import warm_up
from edge.device.config import Config
from edge.device.doctor.findings import Diagnosis, ok, warning
from edge.errors import PrataError
from edge.model_store.catalogue import ModelRole, catalogue
from edge.model_store.installed import ModelStore
from edge.model_store.sessions import CPU, running_provider
from edge.settings import Engine
from edge.tts.engines import open_synthesiser

FindRecogniser = Callable[[], tuple[Engine, Path, str]]


def integrity(config: Config, find_recogniser: FindRecogniser) -> Diagnosis:
    _, folder, name = find_recogniser()
    store = ModelStore(config.workspace())
    listens = [model for model in store.installed() if model.folder == folder]
    speaks = [model for model in store.installed() if model.role is ModelRole.VOICE][:1]
    for model in store.find(ModelRole.VAD), store.find(ModelRole.TWO_TOWER), *listens, *speaks:
        if damaged := model.damaged_files():
            raise PrataError(f"{model.id} is damaged ({', '.join(damaged)}); {model.cure}.")
    open_synthesiser(store).render("Hej")
    name = name.partition("@")[0]
    whispers = [entry.id for entry in catalogue() if entry.role is ModelRole.WHISPER]
    best = (config.recognisers or whispers)[0]
    better = [] if config.model or best == name else [best]
    better += [] if speaks else [ModelRole.VOICE.value]
    text = f"They are whole, and {name} listens."
    if better:
        cure = f"run `prata models fetch {' '.join(better)}`"
        return warning(f"{text} Better ones exist for this hardware; {cure}.")
    return ok(text)


def provider(config: Config, find_recogniser: FindRecogniser) -> Diagnosis:
    asked = config.workspace().provider
    engine, folder, name = find_recogniser()
    warm_up(open_recogniser(engine, folder, asked))
    if engine is Engine.VOSK:
        return ok("Vosk runs on the CPU.")
    running = running_provider()
    if running.lower().startswith(asked):
        return ok(f"The recogniser runs on {running}, in {'int8' if running == CPU else 'fp16'}.")
    return warning(
        f"The recogniser runs on {running}, not on {asked}; install JetPack's onnxruntime-gpu "
        f"and run `prata models fetch --force {name.partition('@')[0]}`, "
        'or set provider = "cpu".'
    )
