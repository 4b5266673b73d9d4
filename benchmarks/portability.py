"""Prints a transcript and a selection, for script/check-portability to compare on two CPUs."""

import platform
import sys
from math import inf

from edge import api
from edge.asr.whisper import greedy
from edge.decisions import Option, Situation
from edge.selection.statistical import StatisticalSelector
from edge.selection.tables import TransitionTable
from edge.tts.espeak import Espeak


def main() -> None:
    greedy._SPARE_WORK_S = inf  # emulation is some hundred times slower
    print("On", platform.machine(), file=sys.stderr)
    speech = Espeak().render("Det är bra med mig.")
    print(api.transcribe(api.load_models(model="openai/whisper-tiny"), speech).text)
    table = TransitionTable.from_counts({("a", "b"): 3, ("a", "c"): 1, ("b", "c"): 2}, ["c"])
    situation = Situation(["a"], [Option("b"), Option("c")])
    print(StatisticalSelector(table).probabilities(situation).round(6))


if __name__ == "__main__":
    main()
