"""One whole run of the benchmark."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from edge.activities.cafe.activity import CafeActivity
from edge.activities.resources import Resources
from edge.device import hardware
from edge.device.bench import live, stages
from edge.device.bench.peer import open_peer, usual_stack
from edge.device.bench.report import BenchReport, BenchStage, Timings
from edge.device.bench.startup import start_up
from edge.device.config import Config
from edge.device.private_broker import Mosquitto
from edge.errors import PrataError
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model, ModelStore
from edge.model_store.sessions import running_provider
from edge.runtime.builder import RobotBuilder
from edge.runtime.demo import demo_plan
from edge.runtime.recognisers import find_model
from edge.settings import Strategy
from edge.updates.bundle import release
from edge.workspace import Workspace
from firmware_bridge.address import Address
from firmware_bridge.broker import embedded_broker
from firmware_bridge.speaker import open_speaker

log = logging.getLogger(__name__)


class Effort(NamedTuple):
    rounds: int
    """Of a message. Quicker stages get more, and slower ones fewer."""
    turns: int
    starts: int


FULL, QUICK = Effort(rounds=200, turns=24, starts=3), Effort(rounds=8, turns=2, starts=1)


def measure(
    config: Config,
    effort: Effort,
    with_peer: bool = False,
) -> BenchReport:
    workspace = config.workspace()
    models = ModelStore(workspace)
    model = config.recogniser(models.installed())
    _, folder, name = find_model(workspace, None, model)
    peer = open_peer(_whisper_in(models, folder)) if with_peer else None
    answers = islice(stages.spoken_answers(), effort.turns)
    turns = [
        live.BenchTurn.of(each, breaks_in=number % 2 == 1) for number, each in enumerate(answers)
    ]
    usual = None
    timings: list[Timings] = []
    heats: list[hardware.ThermalState] = []

    def note(*measured: Timings) -> None:
        timings.extend(measured)
        heats.append(hardware.thermal_state())

    with _scratch_state(workspace.state) as scratch, _broker(scratch) as (address, broker):
        log.info("Timing each stage")
        builder = RobotBuilder(Workspace.from_environment(), config.models())
        recogniser = builder.models.speech.input.recogniser
        mind = CafeActivity(
            load_lesson(), demo_plan(Strategy.INTERVIEWER, seed=1), Resources.of(builder.workspace)
        )
        note(stages.frame(10 * effort.rounds))
        recognition, real_time_factor = stages.recognition(recogniser, effort.rounds // 4)
        note(recognition)
        note(stages.next_sentence(mind, effort.rounds), stages.selection(25 * effort.rounds))
        note(stages.default_selection(mind, 5 * effort.rounds))
        with closing(open_speaker(config.speaker)) as speaker:
            note(*stages.messages(address, broker, speaker, effort.rounds))
        log.info("Holding a lesson of %d turns in real time", effort.turns)
        note(*live.lesson(builder, mind, address, turns))
        if peer:
            log.info("Playing the same turns to the usual stack")
            usual = BenchStage.judge(usual_stack(peer, address, turns), config.hardware)
        del builder, mind, recogniser, peer  # a small board has no room for two of each
        log.info("Starting Prata anew")
        start, memory_mb = start_up(scratch, model, effort.starts)
        note(start)
    profile = config.hardware
    return BenchReport(
        at=datetime.now().astimezone(),
        version=release(),
        profile=config.profile.value,
        recogniser=name.partition("@")[0],
        provider=running_provider(),
        stages=tuple(BenchStage.judge(each, profile) for each in timings),
        usual_answer=usual,
        memory_mb=memory_mb,
        memory_budget_mb=profile.memory_mb,
        real_time_factor=real_time_factor,
        celsius=max((each.celsius for each in heats if each.celsius is not None), default=None),
        throttled=max((x.throttled for x in heats if x.throttled is not None), default=None),
    )


def _whisper_in(models: ModelStore, folder: Path) -> Model:
    for model in models.installed():
        if model.folder == folder and model.role is ModelRole.WHISPER:
            return model
    raise PrataError("The usual stack runs Whisper's weights; choose a Whisper with --model.")


@contextmanager
def _scratch_state(state: Path) -> Iterator[Path]:
    """Lessons here use the device's updates and training, but stay out of its records."""
    real = state.absolute()
    with TemporaryDirectory() as name:
        for shared in "updates", "selectors":
            if (real / shared).exists():
                Path(name, shared).symlink_to(real / shared)
        os.environ["PRATA_STATE_DIR"] = name
        try:
            yield Path(name)
        finally:
            os.environ["PRATA_STATE_DIR"] = str(real)


@contextmanager
def _broker(scratch: Path) -> Iterator[tuple[Address, str]]:
    """A private one, with a remark if it is not the one that the budget is for."""
    with ExitStack() as stack:
        if Mosquitto.program:
            yield stack.enter_context(Mosquitto(scratch)).address, ""
        else:
            yield stack.enter_context(embedded_broker()), "through the embedded broker"
