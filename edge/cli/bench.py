import logging
from pathlib import Path
from typing import Annotated

from typer import Option

from edge.cli import options
from edge.cli.output import emit
from edge.device import Hardware
from edge.errors import PrataError

log = logging.getLogger(__name__)


def bench(
    profile: Annotated[
        Hardware | None,
        Option(case_sensitive=False, help="Whose recogniser and budgets. [default: this device's]"),
    ] = None,
    model: options.ModelOption = None,
    speaker: options.SpeakerOption = None,
    quick: Annotated[
        bool, Option("--quick", help="A few rounds, to see that it works. Not kept for comparing.")
    ] = False,
    peer: Annotated[
        bool,
        Option("--peer", help="Also time a 0.7 s silence timer with faster-whisper (an extra)."),
    ] = False,
    output: Annotated[
        Path | None,
        Option(metavar="FILE.json", help="The plot goes beside it. [default: in the state folder]"),
    ] = None,
    compare: Annotated[
        Path | None, Option(metavar="FILE.json", help="An earlier run. [default: the last]")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Measure every latency budget on this machine, and fail if one is missed."""
    from edge.atomic import write_atomically
    from edge.device.bench.report import BenchReport, markdown, plot
    from edge.device.bench.suite import FULL, QUICK, measure
    from edge.device.config import load_config

    chosen = {"profile": profile, "model": model, "speaker": speaker}
    config = load_config().model_copy(update={key: to for key, to in chosen.items() if to})
    if output and output.suffix != ".json":
        raise PrataError(f"{output} is no name for the figures; give one that ends in .json.")
    workspace = config.workspace()
    runs = workspace.state / "bench"
    (output.parent if output else runs).mkdir(parents=True, exist_ok=True)
    compare = compare or max(runs.glob("run-*.json"), default=None)
    earlier = BenchReport.read(compare) if compare else None
    if not config.hardware.measured:
        log.info("The budgets of the %s profile are aims, not yet measured.", config.hardware.title)

    report = measure(config, workspace, QUICK if quick else FULL, peer)
    path = output or runs / ("quick.json" if quick else f"run-{report.at:%Y%m%d-%H%M%S}.json")
    if as_json:
        for stage in report.stages:
            before = earlier.stage(stage.stage) if earlier else None
            changes = (
                {"p50_before_ms": before.p50_ms, "p95_before_ms": before.p95_ms} if before else {}
            )
            emit(type="stage", **stage.model_dump(), **changes)
        run = report.model_dump(mode="json", exclude={"stages"})
        emit(type="run", **run, times_sooner=report.times_sooner, ok=not report.misses)
    else:
        print(markdown(report, earlier))
    write_atomically(path, report.model_dump_json(indent=2).encode())
    path.with_suffix(".svg").write_text(plot(report, earlier), encoding="utf-8")
    log.info("Saved as %s, with a plot beside it.", path)
    if report.misses:
        raise PrataError(
            f"Over budget: {', '.join(report.misses)}; "
            "unless a note above explains it, stop other programs, cool the machine, "
            "or choose a smaller --model."
        )
