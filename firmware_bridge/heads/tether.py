"""A connection to a head that reconnects by itself."""

import logging
from collections.abc import Callable
from threading import Condition, Event, Thread
from typing import Generic, Protocol, TypeVar

from firmware_bridge.errors import BridgeError

log = logging.getLogger(__name__)

_RETRY_S = 0.5
_GOODBYE_S = 2.0


class _Wire(Protocol):
    @property
    def is_open(self) -> bool: ...

    def close(self) -> None: ...


Wire = TypeVar("Wire", bound=_Wire)


class Tether(Generic[Wire]):
    """Calls `tend` over and over on a thread of its own, and `connect` anew when either fails.

    Only the first `connect` raises: a head that was never there is a mistake in the settings.
    """

    def __init__(
        self, name: str, connect: Callable[[], Wire], tend: Callable[[Wire], None]
    ) -> None:
        self._name, self._connect, self._tend = name, connect, tend
        self._changed, self._closing = Condition(), Event()
        self._wire: Wire | None = connect()
        self._trouble = ""
        self._thread = Thread(target=self._hold, name="tether", daemon=True)
        self._thread.start()

    def wire(self, patience_s: float = 0.0) -> Wire:
        """Raises the latest reason why there is none."""
        with self._changed:
            self._changed.wait_for(lambda: self._wire and self._wire.is_open, patience_s)
            if self._wire is None:
                raise BridgeError(self._trouble)
            return self._wire

    def close(self) -> None:
        self._closing.set()
        # An attempt to connect cannot be interrupted, and is not worth waiting for.
        self._thread.join(_GOODBYE_S)

    def _hold(self) -> None:
        while not self._closing.is_set():
            try:
                self._tend(self._wire or self._reconnect())
            except BridgeError as error:
                self._drop(str(error))
                self._closing.wait(_RETRY_S)
        if self._wire:
            self._wire.close()

    def _reconnect(self) -> Wire:
        wire = self._connect()
        with self._changed:
            self._wire, self._trouble = wire, ""
            self._changed.notify_all()
        log.info("%s is back.", self._name)
        return wire

    def _drop(self, trouble: str) -> None:
        if trouble != self._trouble:
            log.warning("%s", trouble)
        with self._changed:
            wire, self._wire, self._trouble = self._wire, None, trouble
        if wire:
            wire.close()
