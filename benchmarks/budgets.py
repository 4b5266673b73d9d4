"""The time of each stage that has a budget, apart from recognition and turn-taking."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from queue import SimpleQueue
from random import Random
from shutil import which
from tempfile import TemporaryDirectory

import numpy as np
from rich.console import Console

from benchmarks.common import OWN_DATA, print_table
from edge.audio.echo import EchoGuard
from edge.audio.files import write_audio
from edge.audio.signal import FRAME_SAMPLES, pad_to_frames, to_pcm16
from edge.decisions import Option, Role, Situation
from edge.events import Context, Transcript
from edge.lesson.lesson import load_lesson
from edge.lesson.schema import START
from edge.runtime.mind import Mind
from edge.selection.statistical import Statistical
from edge.selection.tables import Table
from edge.settings import Plan
from edge.speech.activity import VoiceActivity
from edge.speech.engines import open_silero
from edge.speech.espeak import Espeak
from edge.training.corpora import read_table
from firmware_bridge.bridge import Bridge
from firmware_bridge.broker import LOOPBACK, free_port
from firmware_bridge.heads.terminal import TerminalHead
from firmware_bridge.link import Link, Progress
from firmware_bridge.messages import Accepted, Attend, Command, Speak, Started
from firmware_bridge.mqtt import Address
from firmware_bridge.speaker import Loudspeaker, open_speaker

SPEECH = Espeak().render("Vad tycker du om att göra på fritiden när du är ledig?")
Row = list[str]


def timed(
    stage: str, budget_ms: float, work: Callable[[], object], rounds: int, rest_s: float = 0
) -> Row:
    times_ms = []
    for _ in range(rounds + 1):
        time.sleep(rest_s)
        started_s = time.perf_counter()
        work()
        times_ms.append((time.perf_counter() - started_s) * 1000)
    p50, p95 = np.percentile(times_ms[1:], [50, 95])
    return [
        stage,
        f"{p50:.3g}",
        f"{p95:.3g}",
        f"{budget_ms:g}",
        "ok" if p95 <= budget_ms else "MISS",
    ]


def frame() -> Row:
    guard, activity = EchoGuard(1), VoiceActivity(open_silero(), 1)
    guard.playback.start(np.tile(SPEECH, 30), stream_s=0)
    frames = cycle(pad_to_frames(SPEECH[::-1]).reshape(-1, 1, FRAME_SAMPLES))
    return timed(
        "Echo and voice activity, a frame",
        2,
        lambda: activity.sounds(*guard.clean(next(frames))),
        2000,
    )


def reading() -> Row:
    mind = Mind(load_lesson(), Plan())
    context = Context(
        candidate_ids=tuple(line.id for line in mind.lesson.topics["mat"].states[START])
    )
    answers = cycle(Transcript.typed(row["answer"]) for row in read_table(OWN_DATA / "answers.tsv"))
    return timed(
        "Acts, slots and next-sentence scores",
        40,
        lambda: mind.reader.read(next(answers), 1, context),
        240,
    )


def selection(lines: int) -> Row:
    rng, names = Random(0), [f"line.{number}" for number in range(lines)]
    counts = {(name, each): rng.randint(1, 9) for name in names for each in rng.sample(names, 10)}
    selector = Statistical(Table.from_counts(counts, set(names[:7])))
    static = [Option(name, Role.STATIC) for name in names[:7]]
    situations = cycle(
        [
            Situation(
                [rng.choice(names)], static + [Option(name) for name in rng.sample(names[7:], 10)]
            )
            for _ in range(5000)
        ]
    )
    stage = f"Table selection, 17 options of {lines:,} lines"
    return timed(stage, 0.02, lambda: selector.probabilities(next(situations)), 5000)


@contextmanager
def mosquitto(scratch: Path) -> Iterator[Address]:
    address = Address(LOOPBACK, free_port())
    config = scratch / "mosquitto.conf"
    config.write_text(
        f"listener {address.port} {LOOPBACK}\nallow_anonymous true\nset_tcp_nodelay true\n"
    )
    with subprocess.Popen(
        [which("mosquitto") or "/usr/sbin/mosquitto", "-c", config], stderr=subprocess.DEVNULL
    ) as broker:
        time.sleep(0.5)
        try:
            yield address
        finally:
            broker.kill()


def head(scratch: Path) -> Iterator[Row]:
    reports: SimpleQueue[Progress] = SimpleQueue()
    speaker, line = open_speaker(None), Speak(text="", pcm=to_pcm16(SPEECH))
    with (
        mosquitto(scratch) as address,
        Link(address) as link,
        Bridge(address, TerminalHead(speaker, Console(quiet=True))),
    ):
        link.listen(reports.put)
        link.wait_for_head(5)

        def until(kind: type, command: Command) -> None:
            order_id = link.send(command)
            while not (
                isinstance(report := reports.get(timeout=5), kind) and report.id == order_id
            ):
                pass

        yield timed(
            "Attend to its acknowledgement", 3, lambda: until(Accepted, Attend()), 200, 0.01
        )
        yield timed(
            "Speak, with 3 s of audio, to its acknowledgement",
            3,
            lambda: until(Accepted, line),
            200,
            0.02,
        )
        if isinstance(speaker, Loudspeaker):
            yield timed(
                "Speak to the first sample taken by the sound card",
                100,
                lambda: until(Started, line),
                50,
                0.1,
            )
    speaker.close()


def whole_run(scratch: Path) -> str:
    write_audio(scratch / "one.wav", np.pad(SPEECH, 16_000))
    command = [
        sys.executable,
        "-m",
        "edge",
        "run",
        "--json",
        "--speaker",
        "none",
        "--input",
        str(scratch / "one.wav"),
    ]
    started_s = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        ready_s, *_ = [time.perf_counter() - started_s for _ in run.stdout or ()]
    peak_mb = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    return (
        f"Start to the first line: {ready_s:.1f} s (budget 5). "
        f"Peak memory: {peak_mb:.0f} MB (budget 1,200)."
    )


def main() -> None:
    with TemporaryDirectory() as name:
        summary = whole_run(Path(name))
        rows = [frame(), reading(), selection(100), selection(100_000), *head(Path(name))]
    print_table(["Stage", "p50 ms", "p95 ms", "Budget for p95", ""], rows)
    print(summary)
    raise SystemExit(any(row[-1] != "ok" for row in rows))


if __name__ == "__main__":
    main()
