from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from edge.cli import options
from edge.cli.install import RootOption
from edge.cli.output import emit
from edge.device import ROOT
from edge.errors import PrataError

if TYPE_CHECKING:
    from edge.device.config import Config
    from firmware_bridge.address import Address

app = Typer()

Broker = Annotated[
    str | None,
    Option(
        metavar="HOST[:PORT]",
        envvar="PRATA_BROKER",
        help="With PRATA_FLEET_PASSWORD. [default: this device's]",
    ),
]
RobotName = Annotated[str, Argument(metavar="ROBOT", help="Its name on the broker.")]


@app.callback(invoke_without_command=True)
def fleet(context: Context, broker: Broker = None, as_json: options.Json = False) -> None:
    """List the robots on a broker, with their health and versions."""
    if context.invoked_subcommand:
        return
    from rich.console import Console
    from rich.table import Table

    from edge.device.config import load_config
    from edge.device.fleet import list_robots

    address = _address(load_config(), broker)
    robots = list_robots(address)
    table = Table("Robot", "State", "Prata", "Bundle", "Profile", "°C", "Problems", box=None)
    for name, health in robots.items():
        if as_json:
            emit(robot=name, **health.model_dump(exclude={"v"}))
        table.add_row(
            name,
            "in a lesson" if health.in_lesson else "waiting" if health.online else "offline",
            health.version,
            f"{health.bundle} ({health.channel})" if health.bundle else "none",
            health.profile,
            "" if health.celsius is None else f"{health.celsius:.0f}",
            "; ".join(health.problems),
        )
    if not as_json:
        nobody = f"No robot has been on {address}; one appears once its service runs."
        Console(markup=False, emoji=False, highlight=False).print(table if robots else nobody)


@app.command()
def add(robot: RobotName, root: RootOption = ROOT) -> None:
    """Give a robot an account on this device's broker, and write its ticket."""
    from edge.device.installer import installed_config
    from edge.device.machine import Machine, write_for_caller
    from edge.device.mosquitto import add_robot
    from firmware_bridge.address import Address

    machine, path = Machine(root), Path(f"{Address('localhost', robot=robot).robot}.ticket")
    write_for_caller(
        path, add_robot(machine, installed_config(machine), robot).model_dump_json(indent=2)
    )
    print(f"Copy {path} to the robot, run `script/install --join {path}` there, and delete it.")


@app.command()
def remove(robot: RobotName, broker: Broker = None, root: RootOption = ROOT) -> None:
    """Take a robot's account away, and the robot off the list."""
    from edge.device.fleet import forget_robot
    from edge.device.installer import installed_config
    from edge.device.machine import Machine
    from edge.device.mosquitto import remove_robot

    machine = Machine(root)
    config = installed_config(machine)
    remove_robot(machine, robot)
    if machine.is_real or broker:
        forget_robot(_address(config, broker), robot)
    print(f"{robot} can no longer log in.")


@app.command()
def check(
    robots: Annotated[
        list[str] | None, Argument(metavar="[ROBOT]...", help="[default: all that are online]")
    ] = None,
    broker: Broker = None,
) -> None:
    """Prompt robots to look for a signed update now."""
    from edge.device.config import load_config
    from edge.device.fleet import list_robots, prompt_checks

    address = _address(load_config(), broker)
    online = [name for name, health in list_robots(address).items() if health.online]
    if absent := [name for name in robots or () if name not in online]:
        raise PrataError(f"{absent[0]} is not online; `prata fleet` lists the robots.")
    prompt_checks(address, robots or online)
    print(f"Prompted {', '.join(robots or online) or 'nobody, since no robot is online'}.")


def _address(config: "Config", broker: str | None) -> "Address":
    from edge.device.config import FLEET_USER

    return config.address(broker or config.broker or "127.0.0.1", FLEET_USER)
