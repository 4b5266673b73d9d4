"""The graphs against transformers. Skipped without the "reference" extra."""

from itertools import pairwise

import numpy as np
import pytest

from edge.asr.whisper.network import Decoding, encode
from edge.asr.whisper.window import StandIns, Window
from edge.audio.signal import RATE_HZ
from edge.model_build.bert import build_next_sentence_head, build_two_tower
from edge.model_build.checkpoint import Checkpoint
from edge.model_build.whisper import read_recipe
from edge.model_build.whisper_graphs import write_decoder, write_encoder
from edge.model_store.sessions import open_graph
from edge.nlu.bert import Bert
from tests.sounds import said

torch = pytest.importorskip("torch", reason='needs the "reference" extra')
transformers = pytest.importorskip("transformers", reason='needs the "reference" extra')

SENTENCES = ["Vad gör du på fritiden?", "Jag spelar fotboll med mina vänner i Växjö.", "Ja."]


@pytest.mark.parametrize(("quantise", "tolerance"), [(False, 1e-3), (True, 0.15)])
def test_whisper(checkpoint, tmp_path, quantise, tolerance):
    folder, speech = checkpoint("openai/whisper-base"), said("Jag förstår inte frågan.")
    weights = Checkpoint(folder)
    write_encoder(weights, tmp_path / "e.onnx", quantise=quantise)
    write_decoder(
        weights, tmp_path / "d.onnx", range(weights.config["vocab_size"]), quantise=quantise
    )
    prompt = list(read_recipe(weights).prompt)
    text = weights.tokenizer().encode(" Jag förstår inte frågan.", add_special_tokens=False).ids
    memory = encode(open_graph(tmp_path / "e.onnx"), speech, Window(StandIns()))
    decoding = Decoding(open_graph(tmp_path / "d.onnx"), memory)
    steps = [decoding.advance(tokens) for tokens in (prompt, *([token] for token in text))]

    extractor = transformers.WhisperFeatureExtractor.from_pretrained(folder)
    features = extractor(speech, sampling_rate=RATE_HZ, return_tensors="pt").input_features
    model = transformers.WhisperForConditionalGeneration.from_pretrained(folder)
    logits = model(features, decoder_input_ids=torch.tensor([prompt + text])).logits[0].detach()
    for (candidates, log_probs), expected in zip(steps, logits[len(prompt) - 1 :], strict=True):
        assert int(expected.argmax()) in candidates[-1]
        assert np.exp(log_probs[-1]) == pytest.approx(
            expected[candidates[-1]].softmax(0).numpy(), abs=tolerance
        )


@pytest.mark.parametrize(("quantise", "least_cosine"), [(False, 0.99999), (True, 0.995)])
def test_two_tower(checkpoint, tmp_path, quantise, least_cosine):
    folder = checkpoint("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    build_two_tower(folder, tmp_path, quantise=quantise)
    tokenizer, model = (
        Checkpoint(folder).tokenizer(),
        transformers.BertModel.from_pretrained(folder),
    )
    for sentence, ours in zip(SENTENCES, Bert(tmp_path).run(SENTENCES), strict=True):
        mean = model(torch.tensor([tokenizer.encode(sentence).ids])).last_hidden_state[0].mean(0)
        assert ours @ (mean / mean.norm()).detach().numpy() > least_cosine


@pytest.mark.parametrize(("quantise", "tolerance"), [(False, 1e-3), (True, 1.0)])
def test_next_sentence_head(checkpoint, tmp_path, quantise, tolerance):
    folder = checkpoint("google-bert/bert-base-multilingual-cased")
    build_next_sentence_head(folder, tmp_path, quantise=quantise)
    inputs = transformers.AutoTokenizer.from_pretrained(folder)(
        SENTENCES[:-1], SENTENCES[1:], padding=True, return_tensors="pt"
    )
    follows, does_not = transformers.BertForNextSentencePrediction.from_pretrained(folder)(
        **inputs
    ).logits.T
    ours = Bert(tmp_path).run(list(pairwise(SENTENCES)))
    assert ours == pytest.approx((follows - does_not).detach().numpy(), abs=tolerance)
