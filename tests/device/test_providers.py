import shutil

import numpy as np
import onnx
import pytest

from edge.asr.whisper.network import Decoding, encode
from edge.asr.whisper.recogniser import DECODER, ENCODER
from edge.asr.whisper.window import StandIns, Window
from edge.model_build.checkpoint import Checkpoint
from edge.model_build.whisper import read_recipe
from edge.model_build.whisper_graphs import write_decoder, write_encoder, write_fp16_twins
from edge.model_store import sessions
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.model_store.sessions import CPU, fp16_twin, open_graph, running_provider
from edge.tts.espeak import Espeak
from edge.vad.silero import GRAPH


def test_the_fp16_graphs_agree_with_the_exact_ones(checkpoint, tmp_path):
    tiny, vocabulary = Checkpoint(checkpoint("openai/whisper-tiny")), range(2000)
    write_fp16_twins(tiny, tmp_path, vocabulary)
    write_encoder(tiny, tmp_path / ENCODER, quantise=False)
    write_decoder(tiny, tmp_path / DECODER, vocabulary, quantise=False)
    speech, prompt = Espeak().render("Jag tycker om att läsa."), read_recipe(tiny).prompt

    def second_step(encoder, decoder):
        memory = encode(open_graph(encoder), speech, Window(StandIns()))
        decoding = Decoding(open_graph(decoder), memory)
        decoding.advance(prompt[:-1])
        candidates, log_probs = decoding.advance(prompt[-1:])
        return candidates[0, :3], log_probs[0, :3]

    paths = tmp_path / ENCODER, tmp_path / DECODER
    exact, half = second_step(*paths), second_step(*map(fp16_twin, paths))
    assert half[0].tolist() == exact[0].tolist()
    np.testing.assert_allclose(half[1], exact[1], atol=0.05)
    weights = onnx.load(fp16_twin(paths[0])).graph.initializer
    assert max(weights, key=lambda each: each.ByteSize()).data_type == onnx.TensorProto.FLOAT16


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_does_not_start_is_told_and_the_int8_graph_runs(
    workspace, tmp_path, monkeypatch, caplog
):
    graph = shutil.copy(
        ModelStore(workspace).find(ModelRole.VAD).folder / GRAPH, tmp_path / "graph.onnx"
    )
    shutil.copy(graph, fp16_twin(graph))
    monkeypatch.setattr(sessions, "gpu_providers", lambda _: ["CUDAExecutionProvider"])
    assert open_graph(graph)._model_path == str(graph)
    assert running_provider() == CPU
    assert "CUDAExecutionProvider did not start" in caplog.text
