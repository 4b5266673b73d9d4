import signal
from contextlib import closing
from typing import Annotated

from typer import Option

from edge.cli import options


def bridge(
    head: options.HeadOption = "terminal",
    broker: Annotated[
        str,
        Option(
            metavar="HOST[:PORT]",
            envvar="PRATA_BROKER",
            help="With mqtts:// for TLS.",
        ),
    ] = "127.0.0.1",
    robot: options.Robot = "prata",
    speaker: options.SpeakerOption = None,
    seat_angle_deg: options.SeatAngle = None,
    own_voice: options.OwnVoice = None,
    furhat_key: options.FurhatKey = None,
) -> None:
    """Drive a head from the commands on an MQTT broker, until interrupted."""
    from rich.console import Console

    from edge.device.config import load_config
    from edge.device.notify import notify
    from edge.heads import open_head
    from firmware_bridge.bridge import Bridge

    config = load_config()
    address = config.address(broker, robot)
    opened = open_head(
        config.workspace(), head, Console(), speaker, seat_angle_deg, own_voice, furhat_key
    )
    with closing(opened), Bridge(address, opened):
        Console(stderr=True).print(
            f"The {opened.name} head of {robot} is on {address}.", markup=False
        )
        notify("READY=1")
        signal.pause()
