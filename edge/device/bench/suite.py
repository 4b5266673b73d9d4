"""A run of `prata bench`: each stage, a live lesson and a cold start."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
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
from edge.runtime.models import Models
from edge.runtime.recognisers import find_model
from edge.settings import Plan, Strategy
from edge.tts.engines import open_voice
from edge.updates.bundle import release
from edge.workspace import Workspace
from firmware_bridge.address import Address
from firmware_bridge.broker import embedded_broker
from firmware_bridge.speaker import open_speaker

log = logging.getLogger(__name__)


class RunSize(NamedTuple):
    rounds: int
    """Of a message. Quicker stages get more, and slower ones fewer."""
    turns: int
    starts: int


FULL, QUICK = RunSize(rounds=200, turns=24, starts=3), RunSize(rounds=8, turns=2, starts=1)


def measure(
    config: Config, workspace: Workspace, size: RunSize, with_peer: bool = False
) -> BenchReport:
    store = ModelStore(workspace)
    model = config.recogniser(store.installed())
    _, folder, name = find_model(workspace, None, model)
    peer = open_peer(_whisper_in(store, folder)) if with_peer else None
    answers = islice(stages.spoken_answers(), size.turns)
    turns = [live.BenchTurn.of(each, breaks_in=n % 2 == 1) for n, each in enumerate(answers)]
    usual = None
    timings: list[Timings] = []
    thermals: list[hardware.ThermalState] = []

    def record(*measured: Timings) -> None:
        timings.extend(measured)
        thermals.append(hardware.thermal_state())

    with _scratch(workspace) as scratch, _broker(scratch.state) as (address, broker):
        log.info("Timing each stage")
        models = Models(scratch, model=model)
        plan = demo_plan(Strategy.INTERVIEWER, seed=1)
        cafe = CafeActivity(load_lesson(), plan, Resources.of(scratch, models=models.nlu))
        speech = models.speech
        record(stages.frame(speech.input.silero, 10 * size.rounds))
        asr, real_time_factor = stages.recognition(speech.input.recogniser, size.rounds // 4)
        record(asr)
        record(stages.next_sentence(cafe, size.rounds), stages.selection(25 * size.rounds))
        record(stages.default_selection(cafe, 5 * size.rounds))
        with (
            closing(open_speaker(config.speaker)) as speaker,
            closing(open_voice(Plan(), speech.synthesiser, scratch)) as voice,
        ):
            record(*stages.messages(address, broker, speaker, voice, size.rounds))
        log.info("Holding a lesson of %d turns in real time", size.turns)
        record(*live.lesson(RobotBuilder(scratch, models), cafe, address, turns))
        if peer:
            log.info("Playing the same turns to the usual stack")
            delays = usual_stack(peer, speech.input.silero, address, turns)
            usual = BenchStage.judge(delays, config.hardware)
        del models, cafe, speech, voice, peer  # a small board has no room for two of each
        log.info("Starting Prata anew")
        start, memory_mb = start_up(scratch, model, size.starts)
        record(start)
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
        celsius=max((x.celsius for x in thermals if x.celsius is not None), default=None),
        throttled=max((x.throttled for x in thermals if x.throttled is not None), default=None),
    )


def _whisper_in(models: ModelStore, folder: Path) -> Model:
    for model in models.installed():
        if model.folder == folder and model.role is ModelRole.WHISPER:
            return model
    raise PrataError("The usual stack runs Whisper's weights; choose a Whisper with --model.")


@contextmanager
def _scratch(workspace: Workspace) -> Iterator[Workspace]:
    """Its lessons use the device's updates and training, but stay out of the records."""
    with TemporaryDirectory() as state:
        if (updates := workspace.updates.absolute()).exists():
            Path(state, updates.name).symlink_to(updates)
        # A copy, since a selector expires where the lessons that it learned from are not on record.
        if (selectors := workspace.state / "selectors").exists():
            shutil.copytree(selectors, Path(state, selectors.name))
        yield replace(workspace, state=Path(state))


@contextmanager
def _broker(scratch: Path) -> Iterator[tuple[Address, str]]:
    """A private one, with a remark if it is not the one that the budget is for."""
    with ExitStack() as stack:
        if Mosquitto.program:
            yield stack.enter_context(Mosquitto(scratch)).address, ""
        else:
            yield stack.enter_context(embedded_broker()), "through the embedded broker"
