"""How the published files of each role become a model that Prata can run."""

import logging
import shutil
from functools import partial
from pathlib import Path

from edge.asr.calibration import UNCHANGED
from edge.asr.vosk import Vosk
from edge.audio.signal import duration_s
from edge.model_build.bert import build_next_sentence_head, build_two_tower
from edge.model_build.calibration import calibrate
from edge.model_build.silero import build_silero
from edge.model_build.synthetic import utterances
from edge.model_build.whisper import build_whisper
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Builder
from edge.tts import piper

log = logging.getLogger(__name__)


def builder_for(role: ModelRole, provider: str) -> Builder:
    builders: dict[ModelRole, Builder] = {
        ModelRole.VAD: build_silero,
        ModelRole.WHISPER: partial(build_whisper, provider=provider),
        ModelRole.VOSK: _build_vosk,
        ModelRole.TWO_TOWER: build_two_tower,
        ModelRole.BERT: build_next_sentence_head,
        ModelRole.VOICE: _build_voice,
    }
    return builders[role]


def _build_vosk(published: Path, folder: Path) -> str:
    uncalibrated = Vosk(published, UNCHANGED)
    shutil.copytree(published, folder, dirs_exist_ok=True)
    log.info("Calibrating confidence")
    return calibrate(uncalibrated, utterances(), folder)


def _build_voice(published: Path, folder: Path) -> str:
    description = min(published.glob("*.onnx.json"))
    shutil.copyfile(description, folder / piper.DESCRIPTION)
    shutil.copyfile(description.with_suffix(""), folder / piper.GRAPH)
    trial = piper.Piper(folder).render("Hej, jag heter Prata.")
    return f"It says a trial sentence in {duration_s(trial):.1f} s."
