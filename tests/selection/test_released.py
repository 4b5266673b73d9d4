"""A selector that Prata 0.3.0 trained chooses as it did then."""

import subprocess

import pytest

from edge.decisions import Option, OptionRole, Situation
from edge.selection.bundle import load_bundle, save_bundle
from edge.selection.fused import FusedSelector
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import StatisticalSelector
from edge.transcript import Transcript

GROUP = "interlocutor"
LINES = [Option(name) for name in ("mat.doft", "djur.forstar", "fika.viktigast")]
SITUATION = Situation(
    ["mat.intro"],
    [*LINES, Option("mm", OptionRole.STATIC)],
    transcript=Transcript.typed("jag gillar mat", 0.8),
)
# What 0.3.0 itself gives.
FUSED = [0.37176, 0.30387, 0.30144, 0.02294]
STATISTICAL = [0.98039, 0.0098, 0.0098, 0.0]


def test_it_gives_the_same_probabilities_also_when_saved_in_the_present_format(data, tmp_path):
    if not (packed := data.parent / "released" / "state-0.3.0.tar.gz").is_file():
        pytest.skip(f"the released state is not at {packed}")
    subprocess.run(["tar", "-xzf", packed, "--no-same-owner", "-C", tmp_path], check=True)
    released = load_bundle(tmp_path / "selectors" / "3-889fb8ee")
    save_bundle(released, tmp_path / "saved")
    for bundle in released, load_bundle(tmp_path / "saved"):
        fused = FusedSelector(Repertoire(GROUP, {}, {"mm"}), bundle.learned)
        statistical = StatisticalSelector(bundle.learned.tables[GROUP])
        assert fused.probabilities(SITUATION).tolist() == pytest.approx(FUSED, abs=2e-5)
        assert statistical.probabilities(SITUATION).tolist() == pytest.approx(STATISTICAL, abs=2e-5)
