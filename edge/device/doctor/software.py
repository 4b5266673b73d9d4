"""Checks of the settings, models, records and updates. None repairs or expires anything."""

from datetime import datetime, timedelta, timezone
from pathlib import Path

from edge.asr.engines import open_recogniser
from edge.asr.recogniser import warm_up
from edge.device.config import Config
from edge.device.doctor.diagnosis import Diagnosis, failed, ok, warning
from edge.errors import PrataError
from edge.model_store.catalogue import ModelRole, catalogue
from edge.model_store.installed import ModelStore
from edge.model_store.sessions import CPU, running_provider
from edge.records.archive import Archive
from edge.records.database import is_read_only
from edge.runtime.recognisers import find_model
from edge.selection.bundle import load_bundle
from edge.selection.selector_store import SelectorStore
from edge.settings import Engine
from edge.text import counted
from edge.tts.engines import open_synthesiser
from edge.updates.status import status
from edge.updates.store import UpdateStore
from edge.workspace import Workspace

_STALE_CHECK = timedelta(days=30)


def settings(config: Config, path: Path) -> Diagnosis:
    origin = path if path.exists() else "the defaults"
    return ok(f"{config.robot}, with the {config.hardware.title} profile, from {origin}.")


def models(workspace: Workspace, config: Config) -> Diagnosis:
    """Whether they are undamaged, and the best for this hardware."""
    _, folder, name = _recogniser(workspace, config)
    store = ModelStore(workspace)
    recognisers = [model for model in store.installed() if model.folder == folder]
    voices = [model for model in store.installed() if model.role is ModelRole.VOICE][:1]
    for model in store.find(ModelRole.VAD), store.find(ModelRole.TWO_TOWER), *recognisers, *voices:
        if damaged := model.damaged_files():
            return failed(f"{model.id} is damaged ({', '.join(damaged)}); {model.cure}.")
    open_synthesiser(store).render("Hej")
    name = name.partition("@")[0]
    whispers = [entry.id for entry in catalogue() if entry.role is ModelRole.WHISPER]
    best = (config.recognisers or whispers)[0]
    better = [] if config.model or best == name else [best]
    better += [] if voices else [ModelRole.VOICE.value]
    text = f"They are whole, and {name} listens."
    if better:
        cure = f"run `prata models fetch {' '.join(better)}`"
        return warning(f"{text} Better ones exist for this hardware; {cure}.")
    return ok(text)


def _recogniser(workspace: Workspace, config: Config) -> tuple[Engine, Path, str]:
    return find_model(workspace, None, config.recogniser(ModelStore(workspace).installed()))


def provider(workspace: Workspace, config: Config) -> Diagnosis:
    """Whether the recogniser runs on the execution provider that was asked for."""
    engine, folder, name = _recogniser(workspace, config)
    warm_up(open_recogniser(engine, folder, workspace.provider))
    if engine is Engine.VOSK:
        return ok("Vosk runs on the CPU.")
    running = running_provider()
    if running.lower().startswith(workspace.provider):
        return ok(f"The recogniser runs on {running}, in {'int8' if running == CPU else 'fp16'}.")
    return warning(
        f"The recogniser runs on {running}, not on {workspace.provider}; install JetPack's "
        f"onnxruntime-gpu and run `prata models fetch --force {name.partition('@')[0]}`, "
        'or set provider = "cpu".'
    )


def records(workspace: Workspace) -> Diagnosis:
    path = workspace.records
    is_sound, state = Archive(workspace).examine()
    remarks = [*state.about_damage(), *state.about_date()]
    if is_read_only(path):
        fault = (
            f"{path} is {'' if is_sound else 'damaged and '}read-only: lessons can be listed and "
            "exported, but none is kept, erased or expires; check its owner, and the card."
        )
    elif not is_sound:
        fault = f"{path} is damaged; run `prata records repair`."
    else:
        return warning(" ".join(remarks)) if remarks else ok("They are whole, and expire on time.")
    return failed(" ".join([fault, *remarks]))


def selector(workspace: Workspace) -> Diagnosis:
    store = SelectorStore(workspace)
    if not (folder := store.folder_in_use()):
        return ok("No trained model is in use, so lessons follow their priors.")
    try:
        manifest = load_bundle(folder).manifest
    except PrataError as error:
        return warning(f"Lessons follow their priors. {error}")
    is_update = folder == store.shipped_folder()
    return ok(
        f"Lessons use {manifest.version}{' from an update' * is_update}, "
        f"trained {manifest.trained.astimezone():%F} on {counted(manifest.decisions, 'choice')}"
        f"{' by a simulated wizard' * manifest.simulated}."
    )


def updates(workspace: Workspace) -> Diagnosis:
    now = status(UpdateStore(workspace))
    text = f"Update {now.version} is in use" if now.version else "No update is in use"
    if now.problem:
        return failed(now.problem)
    if now.pin is not None:
        return ok(f"{text}, and pinned.")
    if not now.source:
        return ok(f"{text}, and no source is followed.")
    if not now.checked_at or datetime.now(timezone.utc) - now.checked_at > _STALE_CHECK:
        return warning(
            f"{text}, and {now.source} has not been reached this month; "
            "connect it, and run `prata update check`."
        )
    return ok(f"{text}, on the {now.channel} channel, checked {now.checked_at:%Y-%m-%d}.")
