"""Every `prata` command as a process, on a usual input and on ten times as much."""

import os
import shlex
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import soundfile
from typer.main import get_command

from benchmarks.common import print_table
from benchmarks.record_inputs import ANSWERS, LESSONS
from edge.audio.signal import RATE_HZ
from edge.cli.main import app
from edge.device.fleet import RobotHealth
from edge.device.private_broker import Mosquitto
from edge.tts.espeak import Espeak
from firmware_bridge.address import Address
from firmware_bridge.mqtt import Subscriber

HELP_BUDGET_S, MAX_RATIO = 0.3, 12
_RUN = "run --json --speaker none --console 127.0.0.1:0 --input"
_ROBOTS = 20


class Group(NamedTuple):
    usual_input: str
    """Empty if there is nothing to make larger."""
    commands: str
    """One a line, in order. `| TEXT` stops the clock, and the command, when it prints that."""
    state: str = "robot"


GROUPS = (
    Group(
        "",
        """--help
        demo --json --speaker none | robot_turn
        bridge --speaker none --broker {broker} | head of
        console
        devices
        doctor settings models provider broker head clock disk temperature updates
        models list
        models ready
        models verify
        install --root device --robot sal-3 --hotspot --host-fleet localhost
        fleet add sal-4 --root device
        fleet remove sal-4 --root device --broker {broker}""",
    ),
    Group("15 minutes of sound", f"{_RUN} long.wav | robot_turn"),
    Group("20 s of speech", "transcribe short.wav"),
    Group(
        "25 topics, 100 typed turns",
        f"""{_RUN} short.wav --lesson lesson | robot_turn
        chat --lesson lesson --minutes 1440 --seed 1 < turns.txt
        lesson check lesson
        lesson show lesson
        lesson build lesson""",
    ),
    Group(
        "10,000 books, 100 queries",
        """chat --lesson biblioteket --catalogue books.csv
        search books.csv --queries queries.txt""",
    ),
    Group(
        f"{LESSONS:,} lessons of {len(ANSWERS)} exchanges",
        f"""{_RUN} short.wav --learner code=L1 | robot_turn
        records list
        records export all.jsonl
        records export all.csv
        records export one.zip --id 000000000001
        records erase L1""",
        state="term",
    ),
    Group(
        "10 simulated lessons of 15 minutes",
        """records export all.zip
        report --out report
        compare interviewer narrator
        train --force
        train list
        train use priors
        train reset""",
        state="study",
    ),
    Group(
        "1,000 turns",
        """train --log log.jsonl --out trained
        replay --train log.jsonl --test log.jsonl""",
    ),
    Group("2,000 answers", "paradise answers.csv --factors success,turns,repairs,noise"),
    Group("2 lessons each", "compare interviewer narrator --simulated --lessons {two}"),
    Group(f"{_ROBOTS} robots", "fleet --broker {broker}\n fleet check --broker {broker}"),
    Group(
        "A bundle of 25 topics",
        """publish init published
        publish bundle published --model vad --cafe lesson
        publish offer published 1 --channel beta
        publish renew published
        publish rotate published timestamp
        publish list published
        update follow published --trust published/root.json
        update check
        update
        update status
        update repair
        update pin 1
        update unpin
        update prefer local
        update rollback""",
        state="updated",
    ),
)
UNTIMED = {
    "is a benchmark itself": ["bench"],
    "needs the network": ["models fetch", "models build"],
    "takes minutes, and needs PyTorch or the public data": [
        f"train {name}" for name in "bert word-ranks acts completeness trust search repair".split()
    ],
}


def make_inputs(folder: Path, times: int, broker: Address) -> None:
    folder.mkdir()
    (folder / "prata.toml").touch()  # so that the device's own head and broker are left alone
    for maker, state in (
        (f"lesson_inputs . {times}", "robot"),
        (f"record_inputs {LESSONS * times}", "term"),
        (f"study_inputs . {times}", "robot"),
    ):
        command = [sys.executable, "-m", *f"benchmarks.{maker}".split()]
        subprocess.run(command, cwd=folder, env=_environment(folder, state), check=True)
    (folder / "study").mkdir()
    (folder / "records.sqlite").rename(folder / "study" / "records.sqlite")
    speech = np.concatenate([np.pad(Espeak().render(text), RATE_HZ // 2) for text in ANSWERS])
    for name, duration_s in ("short.wav", 20), ("long.wav", 15 * 60):
        soundfile.write(folder / name, np.resize(speech, duration_s * times * RATE_HZ), RATE_HZ)
    health = RobotHealth(
        online=False, version="1", bundle=7, channel="", profile="pi5", recogniser="", provider=""
    ).model_dump_json()
    with closing(Subscriber(broker, "none", print)) as robots:
        robots.open()
        for number in range(_ROBOTS * times):
            topic = f"prata/r{number}/health"
            robots.client.publish(topic, health, qos=1, retain=True).wait_for_publish()


def timed(line: str, folder: Path, state: str) -> tuple[float, float]:
    """Seconds on the wall, and of the processors."""
    line, _, until = line.partition(" | ")
    line, _, typed = line.partition(" < ")
    began_s, before, printed = time.perf_counter(), os.times(), ""
    with (
        (folder / typed).open() if typed else nullcontext(subprocess.DEVNULL) as stdin,
        subprocess.Popen(
            [sys.executable, "-m", "edge", *shlex.split(line)],
            cwd=folder,
            env=_environment(folder, state),
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process,
    ):
        for printed in process.stdout or ():
            if until and until in printed:
                break
        has_failed = until not in printed if until else process.wait() != 0
        wall_s = time.perf_counter() - began_s
        process.terminate()
        process.communicate()
    if has_failed:
        raise ChildProcessError(f"`prata {line}` failed: {printed.strip()}")
    return wall_s, sum(os.times()[2:4]) - sum(before[2:4])


def unlisted() -> list[str]:
    lines = [line.strip() for group in GROUPS for line in group.commands.splitlines()]
    lines += [name for names in UNTIMED.values() for name in names]
    return [name for name in _names(get_command(app)) if not any(x.startswith(name) for x in lines)]


def _names(group: Any) -> Iterator[str]:
    for name, command in group.commands.items():
        yield from (f"{name} {each}".strip() for each in getattr(command, "commands", [""]))


def _environment(folder: Path, state: str) -> dict[str, str]:
    return os.environ | {
        "PYTHONPATH": str(Path(__file__).parents[1]),
        "PRATA_STATE_DIR": str(folder / state),
        "PRATA_CONFIG": str(folder / "prata.toml"),
        "PRATA_KEYS": str(folder / "keys"),
        "PRATA_BROKER": "",
    }


def measure(scratch: Path, only: str, misses: list[str]) -> Iterator[list[str]]:
    with Mosquitto(scratch, anonymous=True) as usual, Mosquitto(scratch, anonymous=True) as large:
        brokers = {1: usual.address, 10: large.address}
        for times, broker in brokers.items():
            make_inputs(scratch / str(times), times, broker)
        for group in GROUPS:
            for line in (each.strip() for each in group.commands.splitlines() if only in each):
                try:
                    took = [
                        timed(line.format(broker=at, two=2 * n), scratch / str(n), group.state)
                        for n, at in brokers.items()
                        if n == 1 or group.usual_input
                    ]
                except ChildProcessError as error:
                    misses.append(str(error))
                    continue
                first_s, last_s = took[0][0], took[-1][0]
                if last_s > (HELP_BUDGET_S if line == "--help" else MAX_RATIO * first_s):
                    misses.append(f"`prata {line}` is too slow.")
                typed, _, until = line.replace(_RUN, "run --input").partition(" | ")
                name = f"`{typed.format(broker='HOST', two='N')}`{', until ready' * bool(until)}"
                cells = [f"{wall_s:.2f} ({cpu_s:.2f})" for wall_s, cpu_s in took]
                yield [name, group.usual_input, *cells, ""][:4]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="time the commands that hold this text")
    misses = [f"`prata {name}` is not in the table." for name in unlisted()]
    with TemporaryDirectory() as scratch:
        print_table(
            ["`prata`", "Usual input", "Usual, s (CPU)", "Ten times, s (CPU)"],
            measure(Path(scratch), parser.parse_args().only, misses),
        )
    for why, names in UNTIMED.items():
        print(f"Not timed, since it {why}: {', '.join(names)}.")
    sys.exit("\n".join(misses) or None)


if __name__ == "__main__":
    main()
