"""`prata run` as a process of its own: how soon it speaks, and how much memory it takes."""

import json
import subprocess
import sys
import time

import numpy as np

from edge.audio.files import write_audio
from edge.audio.signal import RATE_HZ
from edge.device import hardware
from edge.device.bench.report import Timings
from edge.device.bench.stages import QUESTION
from edge.errors import PrataError
from edge.tts.espeak import Espeak
from edge.workspace import Workspace


def start_up(scratch: Workspace, model: str | None, rounds: int) -> tuple[Timings, float]:
    """The memory, in MB, is that of the pipeline, the head and the embedded broker together."""
    recording, no_settings = scratch.state / "turn.wav", scratch.state / "prata.toml"
    write_audio(recording, np.pad(Espeak().render(QUESTION), RATE_HZ))
    no_settings.touch()  # the device's own head and broker are left alone
    environment = scratch.child_environment()
    environment |= {"PRATA_CONFIG": str(no_settings), "PRATA_BROKER": ""}
    command = [sys.executable, "-m", "edge", "run", "--json", "--input", str(recording)]
    command += ["--head", "terminal", "--speaker", "none", *(["--model", model] if model else [])]
    ready_s, memory_mb = _run(command, environment, until="learner_turn")
    later_s = [_run(command, environment, until="robot_turn")[0] for _ in range(rounds - 1)]
    return Timings("start", [ready_s, *later_s]), memory_mb


def _run(command: list[str], environment: dict[str, str], until: str) -> tuple[float, float]:
    began_s, events_s = time.perf_counter(), []
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            for line in run.stdout or ():
                events_s.append(time.perf_counter() - began_s)
                if json.loads(line)["type"] == until:
                    return events_s[0], hardware.family_peak_mb(run.pid)
        finally:
            run.terminate()
            reason = run.communicate()[1].strip().rpartition("\n")[2]
    raise PrataError(f"`prata run` ended early ({reason.rstrip('.')}); run `prata doctor`.")
