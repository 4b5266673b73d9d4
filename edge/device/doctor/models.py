"""Whether the models are whole, the best for this hardware, and run where they should."""

import os
from collections.abc import Callable
from pathlib import Path

from edge.device.config import Config
from edge.device.doctor.findings import Finding, ok, warning
from edge.errors import PrataError
from edge.settings import Engine
from edge.speech.engines import open_recogniser, open_synthesiser
from edge.speech.recogniser import warm_up
from edge.store.catalogue import Role, catalogue
from edge.store.installed import find, installed
from edge.store.sessions import CPU, running_provider

FindRecogniser = Callable[[], tuple[Engine, Path, str]]


def integrity(config: Config, find_recogniser: FindRecogniser) -> Finding:
    _, folder, name = find_recogniser()
    listens = [model for model in installed() if model.folder == folder]
    speaks = [model for model in installed() if model.role is Role.VOICE][:1]
    for model in find(Role.VAD), find(Role.TWO_TOWER), *listens, *speaks:
        if damaged := model.damaged_files():
            raise PrataError(f"{model.id} is damaged ({', '.join(damaged)}); {model.cure}.")
    open_synthesiser().render("Hej")
    name = name.partition("@")[0]
    whispers = [entry.id for entry in catalogue() if entry.role is Role.WHISPER]
    best = (config.recognisers or whispers)[0]
    better = [] if config.model or best == name else [best]
    better += [] if speaks else [Role.VOICE.value]
    text = f"They are whole, and {name} listens."
    if better:
        cure = f"run `prata models fetch {' '.join(better)}`"
        return warning(f"{text} Better ones exist for this hardware; {cure}.")
    return ok(text)


def provider(config: Config, find_recogniser: FindRecogniser) -> Finding:
    config.export()
    engine, folder, name = find_recogniser()
    warm_up(open_recogniser(engine, folder))
    if engine is Engine.VOSK:
        return ok("Vosk runs on the CPU.")
    asked, running = os.environ["PRATA_PROVIDER"], running_provider()
    if running.lower().startswith(asked):
        return ok(f"The recogniser runs on {running}, in {'int8' if running == CPU else 'fp16'}.")
    return warning(
        f"The recogniser runs on {running}, not on {asked}; install JetPack's onnxruntime-gpu "
        f"and run `prata models fetch --force {name.partition('@')[0]}`, "
        'or set provider = "cpu".'
    )
