"""The loudspeaker's timing, on a simulated clock."""

from types import SimpleNamespace

import numpy as np
import pytest

from firmware_bridge import speaker

RATE_HZ, BLOCK = 1000, 10


@pytest.mark.parametrize(("gap_ms", "drift"), [(0, 0), (120, 0), (120, 2e-4), (120, -2e-4)])
def test_a_line_skips_what_fell_in_a_gap_so_that_its_echo_stays_in_step(monkeypatch, gap_ms, drift):
    def open_nothing(self):
        self._rate_hz, self._underruns = RATE_HZ, speaker.UnderrunMeter()

    monkeypatch.setattr(speaker.Loudspeaker, "_open", open_nothing)
    monkeypatch.setattr(speaker, "time", SimpleNamespace(monotonic=lambda: now_s))
    loudspeaker, out = speaker.Loudspeaker(None), np.zeros((BLOCK, 1), np.int16)
    line_block, gap_block, last_block = 10_000, 10_050, 10_100
    for block, late_ms in enumerate(np.random.default_rng(0).choice([0, 0, 9], last_block + 1)):
        if block == line_block:
            loudspeaker._playing = speaker._Playing(np.arange(2000, dtype=np.int16))
        now_s = (block * BLOCK * (1 + drift) + late_ms + gap_ms * (block >= gap_block)) / RATE_HZ
        loudspeaker._fill(out, BLOCK, None, SimpleNamespace(output_underflow=block == gap_block))
    assert out[0, 0] == pytest.approx((last_block - line_block) * BLOCK + gap_ms, abs=1)
