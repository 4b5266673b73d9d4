"""Speech from espeak-ng: robotic, but in Debian and quick enough to make on demand."""

import io
import subprocess
from dataclasses import dataclass

import numpy as np
import soundfile

from edge.audio.signal import Samples, resample
from edge.errors import PrataError

_WORDS_PER_MINUTE = 160


@dataclass(frozen=True)
class Espeak:
    name: str = "sv"
    """A language, optionally with a variant: "sv+f2"."""

    def render(self, text: str, pace: float = 1.0) -> Samples:
        speed = str(round(_WORDS_PER_MINUTE * pace))
        try:
            # On standard input, text can never be taken for an option. "[[" would start phonemes.
            spoken = subprocess.run(
                ["espeak-ng", "-v", self.name, "-s", speed, "-b", "1", "--stdin", "--stdout"],
                input=f"{text.replace('[', ' ')}\n".encode(),
                capture_output=True,
                check=True,
            )
        except (FileNotFoundError, subprocess.CalledProcessError) as error:
            raise PrataError(
                "espeak-ng is missing or has no Swedish; run `sudo apt install espeak-ng`."
            ) from error
        samples, rate_hz = soundfile.read(io.BytesIO(spoken.stdout), dtype="float32")
        return resample(np.trim_zeros(samples), rate_hz)
