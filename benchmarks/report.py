"""How long `prata report` takes, from its start to the written page, on small and large studies.

The lessons are simulated: see `study_inputs.write_study`.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import parser, print_table
from benchmarks.study_inputs import LESSONS

BUDGET_S = 30


def timed(times: int, folder: Path) -> list[object]:
    """Another process makes the study, since a child's peak memory starts at its parent's."""
    maker = [sys.executable, "-m", "benchmarks.study_inputs", str(folder), str(times)]
    subprocess.run(maker, check=True)
    command = [sys.executable, "-m", "edge", "report", "--out", str(folder / "report")]
    environment, started_s = os.environ | {"PRATA_STATE_DIR": str(folder)}, time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as report:
        _, status, usage = os.wait4(report.pid, 0)
    took_s = time.perf_counter() - started_s
    if status:
        raise SystemExit("The report failed.")
    return [
        f"{LESSONS * times:,}",
        f"{took_s:.1f}",
        f"{usage.ru_utime + usage.ru_stime:.1f}",
        f"{usage.ru_maxrss / 1000:.0f}",
        f"{(folder / 'report' / 'report.html').stat().st_size / 1e6:.1f}",
        "ok" if took_s < BUDGET_S else "MISS",
    ]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument(
        "--times", type=int, nargs="+", default=[1, 100], help=f"{LESSONS} lessons"
    )
    arguments.add_argument("--keep", type=Path, metavar="FOLDER", help="for records and reports")
    options = arguments.parse_args()
    with TemporaryDirectory() as scratch:
        home = options.keep or Path(scratch)
        rows = [timed(times, home / str(LESSONS * times)) for times in options.times]
    print_table(
        ["Simulated lessons", "Seconds", "CPU seconds", "Largest process, MB", "Page, MB", ""], rows
    )
    raise SystemExit(any(row[-1] != "ok" for row in rows))


if __name__ == "__main__":
    main()
