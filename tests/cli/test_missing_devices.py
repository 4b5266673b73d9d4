import pytest
import soundfile
from typer.testing import CliRunner

from edge.audio.signal import RATE_HZ, silence
from edge.cli.main import app
from edge.errors import PrataError
from firmware_bridge.errors import BridgeError


@pytest.mark.parametrize(
    "options",
    [
        "--microphone finns-inte --speaker none",
        "--input quiet.wav --speaker finns-inte",
        "--input quiet.wav --speaker none --head serial:finns-inte",
    ],
)
def test_a_missing_device_is_told_before_any_model_is_looked_for(
    options, no_models, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    soundfile.write("quiet.wav", silence(0.2), RATE_HZ)
    with pytest.raises((PrataError, BridgeError), match="finns-inte"):
        CliRunner().invoke(app, ["run", "--no-console", *options.split()], catch_exceptions=False)
