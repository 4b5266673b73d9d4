"""The convolutional network behind `edge.nlu.char_cnn`, and training it."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

from edge.nlu.char_cnn import ALPHABET, encode

log = logging.getLogger(__name__)

_WIDTH = 96
_DILATIONS = 1, 2, 4, 8
_BATCH = 128
_BATCHES_SORTED_TOGETHER = 50


class _Network(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(len(ALPHABET), 24, padding_idx=0)
        self.stem = nn.Conv1d(24, _WIDTH, 5, padding=2)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(_WIDTH, _WIDTH, 3, padding=dilation, dilation=dilation),
                nn.BatchNorm1d(_WIDTH),
                nn.ReLU(),
            )
            for dilation in _DILATIONS
        )
        self.head = nn.Sequential(nn.Linear(3 * _WIDTH, 128), nn.ReLU(), nn.Linear(128, classes))

    def forward(self, letters: Tensor) -> Tensor:
        """Rows are padded at the start, so that every utterance ends in the last column."""
        present = (letters > 0).unsqueeze(1).float()
        x = self.stem(self.embedding(letters).transpose(1, 2)).relu() * present
        for block in self.blocks:
            x = (x + block(x)) * present
        pooled = torch.cat([x.amax(2), x.sum(2) / present.sum(2), x[:, :, -1]], dim=1)
        logits: Tensor = self.head(pooled)
        return logits


def train(
    draw: Callable[[Random], tuple[str, int]], classes: int, examples: int, path: Path
) -> None:
    """`draw` makes one labelled text at a time, so that hardly any is seen twice."""
    torch.manual_seed(0)
    rng, network = Random(0), _Network(classes)
    rounds = examples // (_BATCH * _BATCHES_SORTED_TOGETHER)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, rounds * _BATCHES_SORTED_TOGETHER, pct_start=0.1
    )
    for number in range(rounds):
        drawn = [draw(rng) for _ in range(_BATCH * _BATCHES_SORTED_TOGETHER)]
        # Roughly by length, which saves padding and still mixes the classes.
        drawn.sort(key=lambda example: len(example[0]) * rng.uniform(0.6, 1.4))
        total = 0.0
        for start in rng.sample(range(0, len(drawn), _BATCH), _BATCHES_SORTED_TOGETHER):
            texts, labels = zip(*drawn[start : start + _BATCH], strict=True)
            with torch.autocast("cpu", torch.bfloat16):
                logits = network(_padded(texts))
            loss = nn.functional.cross_entropy(logits.float(), torch.tensor(labels))
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        if number % 20 == 0:
            log.info(
                "Round %d of %d: loss %.3f", number + 1, rounds, total / _BATCHES_SORTED_TOGETHER
            )
    axes = {"letters": {1: "length"}}
    torch.onnx.export(
        network.eval(),
        (_padded(["hej"]),),
        path,
        input_names=["letters"],
        dynamic_axes=axes,
        dynamo=False,
    )


def _padded(texts: Sequence[str]) -> Tensor:
    rows = [encode(text) for text in texts]
    length = -(-max(map(len, rows)) // 8) * 8
    return torch.tensor([[0] * (length - len(row)) + row for row in rows])
