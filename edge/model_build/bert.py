"""BERT as an ONNX graph: with its next-sentence head, or pooled into a sentence embedding."""

import json
from pathlib import Path

import numpy as np
import onnx

from edge.model_build.checkpoint import Checkpoint, UnsuitableError, Weights
from edge.model_build.graph import Graph, Precision, Value
from edge.nlu.bert import GRAPH, TOKENIZER
from edge.text import is_latin

_HEAD = "cls.seq_relationship"
_PADDING_LOGIT = np.array(-1e4, np.float32)


def build_next_sentence_head(published: Path, folder: Path, *, quantise: bool = True) -> str:
    """The graph gives the log odds that a pair's second sentence follows its first."""
    checkpoint, graph = Checkpoint(published), Graph()
    if f"{_HEAD}.weight" not in checkpoint:
        raise UnsuitableError(
            f"The checkpoint in {published} has no next-sentence head ({_HEAD}), so its scores "
            "would be random; choose one that was saved with its pre-training heads."
        )
    x, _ = _encoder(graph, checkpoint, _write_tokenizer(checkpoint, folder), quantise)
    first = graph.op("Gather", x, np.array(0), axis=1)
    pooled = graph.linear(first, checkpoint.affine("pooler.dense"), Precision.FLOAT)
    logits = graph.linear(graph.op("Tanh", pooled), checkpoint.affine(_HEAD), Precision.FLOAT)
    log_odds = graph.op("MatMul", logits, np.array([1, -1], np.float32))
    graph.save(folder / GRAPH, {"log_odds": log_odds})
    return "It has its trained next-sentence head."


def build_two_tower(published: Path, folder: Path, *, quantise: bool = True) -> str:
    """The graph gives the mean of a sentence's token vectors, at unit length."""
    checkpoint, graph = Checkpoint(published), Graph()
    embeddings = _write_tokenizer(checkpoint, folder)
    x, mask = _encoder(graph, checkpoint, embeddings, quantise)
    total = graph.op("Squeeze", graph.op("MatMul", graph.op("Unsqueeze", mask, [1]), x), [1])
    graph.save(folder / GRAPH, {"embedding": graph.op("LpNormalization", total)})
    return f"Its vocabulary holds {len(embeddings):,} tokens."


def _write_tokenizer(checkpoint: Checkpoint, folder: Path) -> Weights:
    """Write the tokenizer, and return the embedding of each of its tokens.

    A SentencePiece vocabulary for a hundred languages takes more memory and start-up time than the
    network does. Dropping the other alphabets changes nothing for Swedish text.
    """
    definition = checkpoint.json(TOKENIZER)
    embeddings = checkpoint["embeddings.word_embeddings.weight"]
    if "unk_id" in (model := definition["model"]):
        pieces = model["vocab"]
        kept = [index for index, (piece, _) in enumerate(pieces) if is_latin(piece.lstrip("▁"))]
        model["vocab"], embeddings = [pieces[index] for index in kept], embeddings[kept]
        for token in definition["added_tokens"]:
            token["id"] = kept.index(token["id"])
    (folder / TOKENIZER).write_text(json.dumps(definition), encoding="utf-8")
    return embeddings


def _encoder(
    graph: Graph, checkpoint: Checkpoint, embeddings: Weights, quantise: bool
) -> tuple[Value, Value]:
    """Each token's vector, and the mask that is 0 for padding."""
    config = checkpoint.config
    # A scale per row also keeps a sentence's result from depending on the rest of its batch.
    precision = Precision.ROW_INT8 if quantise else Precision.FLOAT
    tokens, segments, present = (
        graph.input(name, np.int64, "batch", "tokens") for name in ("tokens", "segments", "present")
    )

    def linear(x: Value, *layer_names: str) -> Value:
        return graph.linear(x, checkpoint.affine(*layer_names), precision)

    def add_and_norm(x: Value, update: Value, block: str) -> Value:
        norm = checkpoint.affine(f"{block}.LayerNorm")
        return graph.norm(graph.op("Add", x, update), norm, config["layer_norm_eps"])

    length = graph.op("Shape", tokens, start=1)
    mask = graph.op("Cast", present, to=onnx.TensorProto.FLOAT)
    logit_bias = graph.op("Sub", _PADDING_LOGIT, graph.op("Mul", mask, _PADDING_LOGIT))
    logit_bias = graph.op("Unsqueeze", logit_bias, [1, 2])
    logit_bias = graph.op("Expand", logit_bias, graph.op("Concat", length, length, axis=0))
    places = graph.op(
        "Add",
        graph.op("Slice", checkpoint["embeddings.position_embeddings.weight"], [0], length),
        graph.op("Gather", checkpoint["embeddings.token_type_embeddings.weight"], segments),
    )
    x = add_and_norm(graph.table(embeddings, precision)(tokens), places, "embeddings")
    for index in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{index}"
        qkv = linear(x, *(f"{layer}.attention.self.{part}" for part in ("query", "key", "value")))
        query, key, value = graph.thirds(qkv)
        attended = graph.attention(query, key, value, logit_bias, config["num_attention_heads"])
        block = f"{layer}.attention.output"
        x = add_and_norm(x, linear(attended, f"{block}.dense"), block)
        hidden = graph.op("Gelu", linear(x, f"{layer}.intermediate.dense"))
        x = add_and_norm(x, linear(hidden, f"{layer}.output.dense"), f"{layer}.output")
    return x, mask
