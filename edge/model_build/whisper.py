"""Building a Whisper checkpoint into a recogniser that has been checked and calibrated."""

import logging
import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge.asr.calibration import UNCHANGED
from edge.asr.whisper.recogniser import CONFIG, DECODER, ENCODER, TOKENIZER, Whisper, WhisperConfig
from edge.model_build.calibration import calibrate
from edge.model_build.checkpoint import Checkpoint, UnsuitableError
from edge.model_build.fast_path import choose_stand_ins
from edge.model_build.stand_ins import padding_distances
from edge.model_build.synthetic import ProofClip, in_babble, utterances
from edge.model_build.whisper_graphs import write_decoder, write_encoder, write_fp16_twins
from edge.model_store.sessions import gpu_providers, open_graph
from edge.text import is_latin

log = logging.getLogger(__name__)

_PROMPT = "<|startoftranscript|>", "<|sv|>", "<|transcribe|>", "<|notimestamps|>"
_END = "<|endoftext|>"
_CLUSTERING, _CHECKING = slice(0, 8), slice(8, 24)


def build_whisper(published: Path, folder: Path, provider: str = "cpu") -> str:
    checkpoint = Checkpoint(published)
    recipe = read_recipe(checkpoint)
    clean = utterances()

    log.info("Writing the encoder and the decoder")
    write_encoder(checkpoint, folder / ENCODER)
    write_decoder(checkpoint, folder / DECODER, swedish_vocabulary(checkpoint))
    if gpu_providers(provider):
        write_fp16_twins(checkpoint, folder, swedish_vocabulary(checkpoint))
    shutil.copyfile(checkpoint.file(TOKENIZER), folder / TOKENIZER)
    (folder / CONFIG).write_text(recipe.model_dump_json(), encoding="utf-8")

    log.info("Finding stand-ins for the padding")
    distances = _padding_distances(checkpoint, clean[_CLUSTERING], folder / "signatures.onnx")

    log.info("Checking the fast path against the full window")
    conditions = {"clean": clean, "in babble": in_babble(clean, snr_db=10)}
    speech = {name: [c.samples for c in clips[_CHECKING]] for name, clips in conditions.items()}
    stand_ins, agreement = choose_stand_ins(Whisper(folder, provider=provider), distances, speech)
    recipe = recipe.model_copy(update={"stand_ins": stand_ins})
    (folder / CONFIG).write_text(recipe.model_dump_json(), encoding="utf-8")

    log.info("Calibrating confidence")
    uncalibrated = Whisper(folder, UNCHANGED, provider=provider)
    return f"{agreement} {calibrate(uncalibrated, clean, folder)}"


def read_recipe(checkpoint: Checkpoint) -> WhisperConfig:
    tokens = checkpoint.tokenizer().get_vocab()
    multilingual = checkpoint.json("generation_config.json").get("is_multilingual", True)
    if not multilingual or not tokens.keys() >= {*_PROMPT, _END}:
        raise UnsuitableError(
            f"{checkpoint.folder} knows no Swedish; choose a multilingual Whisper."
        )
    return WhisperConfig(prompt=tuple(tokens[token] for token in _PROMPT), end_token=tokens[_END])


def swedish_vocabulary(checkpoint: Checkpoint) -> list[int]:
    """The tokens that may be written: text in the Latin alphabet, and the end."""
    # All tokens after the end token are markers too.
    tokenizer, end_token = checkpoint.tokenizer(), read_recipe(checkpoint).end_token
    suppressed = set(checkpoint.json("generation_config.json").get("suppress_tokens") or ())
    texts = tokenizer.decode_batch([[token] for token in range(end_token)])
    allowed = [
        token for token, text in enumerate(texts) if is_latin(text) and token not in suppressed
    ]
    return [*allowed, end_token]


def _padding_distances(
    checkpoint: Checkpoint, speech: list[ProofClip], scratch: Path
) -> NDArray[np.float32]:
    write_encoder(checkpoint, scratch, signatures=True)
    encoder = open_graph(scratch)
    scratch.unlink()
    return padding_distances(encoder, [each.samples for each in speech])
