import signal
from contextlib import closing
from typing import Annotated

from typer import Option

from edge.cli import heads, options


def bridge(
    choice: heads.HeadOption = "terminal",
    broker: Annotated[
        str, Option(metavar="HOST[:PORT]", envvar="PRATA_BROKER", help="The MQTT broker.")
    ] = "127.0.0.1",
    robot: options.Robot = "prata",
    speaker: options.SpeakerOption = None,
    seat_angle_deg: heads.SeatAngle = None,
    own_voice: heads.OwnVoice = None,
    furhat_key: heads.FurhatKey = None,
) -> None:
    """Drive a head from the commands on an MQTT broker, until interrupted."""
    from rich.console import Console

    from firmware_bridge.bridge import Bridge
    from firmware_bridge.mqtt import Address

    address = Address.parse(broker, robot)
    head = heads.open_head(choice, Console(), speaker, seat_angle_deg, own_voice, furhat_key)
    with closing(head), Bridge(address, head):
        Console(stderr=True).print(
            f"The {head.name} head of {robot} is on {address}.", markup=False
        )
        signal.pause()
