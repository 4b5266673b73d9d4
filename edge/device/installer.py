"""Installing and removing the systemd services. Every step is idempotent."""

import secrets
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import segno
import tomlkit
from segno.helpers import make_wifi

from edge.atomic import symlink_atomically
from edge.device import hardware, hotspot
from edge.device.config import Config, read_document, validate
from edge.device.machine import (
    CACHE,
    COMMAND,
    CONFIG,
    PRIVATE,
    PROGRAM,
    SECRETS,
    SETTINGS,
    STATE,
    Machine,
    shipped_file,
    write_for_caller,
)
from edge.device.mosquitto import BROKER_CONFIG, BROKER_FILES, Ticket, other_robots, set_up_broker
from edge.device.templates import render
from edge.errors import PrataError
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.updates.transport import normalise_source
from edge.updates.trust import read_root
from edge.workspace import Workspace
from firmware_bridge.address import Address

SERVICES = "prata-bridge.service", "prata-pipeline.service"
_TRIGGERS = "prata-update.timer", "prata-update.path"
_UNITS = "/etc/systemd/system"
_FILES = {
    **{
        name: f"{_UNITS}/{name}"
        for name in (*SERVICES, *_TRIGGERS, "prata-update.service", "prata-.service.d/common.conf")
    },
    "sysusers.conf": "/etc/sysusers.d/prata.conf",
    "prata.env": f"{PROGRAM}/prata.env",
    "prata.sh": COMMAND,
}
_HOTSPOT_CONSOLE, _LAN_CONSOLE = f"{hotspot.ADDRESS}:8080", "0.0.0.0:8443"


class UpdateSource(NamedTuple):
    source: str
    root: Path
    channel: str | None


def installed_config(machine: Machine) -> Config:
    path = machine.path(CONFIG)
    if not path.exists():
        raise PrataError(f"Prata is not installed here, for {path} is missing; run script/install.")
    return validate(read_document(path), path)


def install(
    machine: Machine,
    changes: dict[str, Any],
    pairing_url: Callable[[Workspace, Config], str],
    ticket: Ticket | None = None,
    publisher: UpdateSource | None = None,
) -> None:
    """`changes` go into the settings file, and the rest of it stays as it is."""
    path = machine.path(CONFIG)
    document = read_document(path)
    validate(document, path)
    _edit_settings(document, machine, changes, ticket)
    detected = {"profile": hardware.detect(machine.root)} if "profile" not in document else {}
    config = validate(document, path).model_copy(update=detected)
    _check(machine, config)
    trusted = read_root(publisher.root).to_bytes().decode() if publisher else ""
    source = normalise_source(publisher.source) if publisher else ""

    _write_secrets(machine, ticket)
    machine.write(CONFIG, tomlkit.dumps(document))
    _write_program(machine)
    set_up_broker(machine, config)
    if publisher:
        _follow(machine, source, trusted, publisher.channel)
    _fetch_missing_models(machine, config)

    network = hotspot.write_hotspot(machine, config.robot) if config.hotspot else None
    card = Path(f"{config.robot}-card.html").absolute()
    with machine.as_service() as workspace:
        url = pairing_url(workspace, config)
    write_for_caller(card, _pairing_card(config.robot, url, network))
    machine.run("systemctl", "daemon-reload")
    machine.run("systemctl", "enable", "mosquitto.service", *SERVICES, *_TRIGGERS)
    machine.run("systemctl", "restart", "mosquitto.service", *_TRIGGERS)
    print(f"\n{config.robot} ({config.hardware.title}) starts at power-on. Print {card}.")
    print(f"Days for which it keeps each lesson from now on: {config.keep_days}.")
    # The hotspot comes this late since it ends a login over Wi-Fi.
    if network:
        password = network.password if sys.stdout.isatty() else "on the card"  # and in no log
        print(f'Its Wi-Fi is "{network.ssid}", with the password {password}.')
        hotspot.start_hotspot(machine)
    else:
        hotspot.remove_hotspot(machine)
    # A microphone or head that is not plugged in yet is no fault of the installation's.
    machine.attempt("systemctl", "restart", *SERVICES)
    machine.attempt(COMMAND, "doctor")


def remove(machine: Machine, purge: bool) -> None:
    machine.attempt("systemctl", "disable", "--now", *SERVICES, *_TRIGGERS)
    machine.attempt("systemctl", "stop", "prata-update.service")
    hotspot.remove_hotspot(machine)
    machine.remove(*_FILES.values(), f"{_UNITS}/prata-.service.d", BROKER_CONFIG, CACHE)
    machine.run("systemctl", "daemon-reload")
    machine.attempt("systemctl", "try-restart", "mosquitto.service")
    if purge:
        machine.remove(SETTINGS, STATE, BROKER_FILES)
        machine.attempt("userdel", "prata")
    machine.remove(PROGRAM)
    kept = f" Its settings remain in {SETTINGS}, and its records and models in {STATE}."
    print(f"Prata is removed.{'' if purge else kept}")


def _edit_settings(
    document: tomlkit.TOMLDocument, machine: Machine, changes: dict[str, Any], ticket: Ticket | None
) -> None:
    if not document:
        document.add(tomlkit.comment("After a change, run `sudo prata install`."))
        document.update(format=1, robot=f"prata-{secrets.token_hex(2)}", broker="127.0.0.1")
    if ticket:
        if changes.get("robot", ticket.robot) != ticket.robot:
            raise PrataError(f"The ticket is for {ticket.robot}; leave --robot out.")
        document.update(robot=ticket.robot, fleet=ticket.broker, broker_ca=f"{SETTINGS}/fleet.pem")
    document.update(changes)
    cards = hardware.usb_sound_cards(machine.root)
    microphones = [card.name for card in cards if card.records]
    if "microphones" not in document and 0 < len(microphones) <= 2:
        # A lone USB microphone may call itself stereo, and still hear both learners alike.
        document.update(microphones=microphones, shared=len(microphones) == 1)
    elif "microphones" in changes:
        document.pop("shared", None)
    # Named, so that the bridge waits for it and does not go on without sound.
    speakers = sorted((card for card in cards if card.plays), key=lambda card: card.records)
    is_headset = len(microphones) > 1 and speakers and speakers[0].records
    document.setdefault("speaker", "default" if is_headset or not speakers else speakers[0].name)
    if document.get("console") in (None, _HOTSPOT_CONSOLE, _LAN_CONSOLE):
        document["console"] = _HOTSPOT_CONSOLE if document.get("hotspot") else _LAN_CONSOLE


def _check(machine: Machine, config: Config) -> None:
    if config.robot in other_robots(machine):
        raise PrataError(f"{config.robot} is another robot of this fleet; choose another name.")
    for broker in filter(None, (config.broker, config.fleet)):
        # The services always have a password, so only TLS can be lacking.
        if exposure := replace(Address.parse(broker, config.robot), password="set").exposure:
            raise PrataError(f"{machine.path(CONFIG)}: {exposure}")
    if not machine.is_real:
        return
    if not Path(sys.prefix).resolve().is_relative_to(PROGRAM):
        raise PrataError(f"The services cannot run from {sys.prefix}; run script/install instead.")
    if config.hotspot and not (shutil.which("nmcli") and hardware.has_wifi()):
        raise PrataError(
            "A hotspot needs a Wi-Fi adapter and NetworkManager; add them, or give --no-hotspot."
        )


def _pairing_card(robot: str, url: str, network: hotspot.Network | None) -> str:
    """A page to print and keep with the robot, with QR codes for its Wi-Fi and its console."""
    wifi_code = network and make_wifi(network.ssid, network.password, "WPA")
    codes = {"url_code": segno.make_qr(url), "wifi_code": wifi_code}
    return render("pairing_card.html", robot=robot, url=url, network=network, **codes)


def _write_secrets(machine: Machine, ticket: Ticket | None) -> None:
    machine.path(SECRETS).mkdir(0o700, parents=True, exist_ok=True)
    if not machine.path(f"{SECRETS}/furhat-key").exists():
        machine.write(f"{SECRETS}/furhat-key", "", PRIVATE)  # a unit fails on a missing credential
    if ticket:
        machine.write(f"{SECRETS}/broker-password", ticket.password, PRIVATE)
        machine.write(f"{SETTINGS}/fleet.pem", ticket.certificate)


def _write_program(machine: Machine) -> None:
    for name, place in _FILES.items():
        machine.write(place, shipped_file(name), 0o755 if place == COMMAND else 0o644)
    symlink_atomically(machine.path(f"{PROGRAM}/venv"), Path(sys.prefix).resolve())
    machine.run("systemd-sysusers", _FILES["sysusers.conf"])
    machine.run("install", "-d", "-m", "700", "-o", "prata", "-g", "prata", STATE, CACHE)


def _follow(machine: Machine, source: str, trusted: str, channel: str | None) -> None:
    root = f"{SETTINGS}/root.json"
    machine.write(root, trusted)  # where the services' user can read it
    on_channel = ("--channel", channel) if channel else ()
    machine.run(COMMAND, "update", "follow", source, "--trust", root, *on_channel)
    machine.run(COMMAND, "update", "check")


def _fetch_missing_models(machine: Machine, config: Config) -> None:
    """Only those, so that an upgrade, or an install from a bundle, needs no model hub."""
    with machine.as_service() as workspace:
        models = ModelStore(workspace).installed()
    fetch = COMMAND, "models", "fetch"
    present = {model.id for model in models} | {model.role.value for model in models}
    needed = ModelRole.VAD.value, ModelRole.TWO_TOWER.value
    if missing := [role for role in needed if role not in present]:
        machine.run(*fetch, *missing)
    wanted = config.recognisers or (ModelRole.WHISPER.value,)
    has_one = not present.isdisjoint(wanted) or any(machine.attempt(*fetch, n) for n in wanted)
    if not has_one and (config.model or ModelRole.WHISPER.value not in present):
        raise PrataError("No recogniser could be fetched; check the network, or give --updates.")
    if ModelRole.VOICE.value not in present:
        machine.attempt(*fetch, ModelRole.VOICE.value)  # espeak-ng speaks without it
    machine.run(COMMAND, "lesson", "build")
