"""A connection to a head that reconnects by itself."""

import logging
from collections.abc import Callable
from threading import Condition, Event, Thread
from typing import Generic, Protocol, TypeVar

from firmware_bridge.errors import BridgeError

log = logging.getLogger(__name__)

_RETRY_S = 0.5
_CLOSE_S = 2.0


class _Connection(Protocol):
    @property
    def is_open(self) -> bool: ...

    def close(self) -> None: ...


Connection = TypeVar("Connection", bound=_Connection)


class Reconnector(Generic[Connection]):
    """Calls `poll` over and over on a thread of its own, and `connect` anew when either fails.

    Only the first `connect` raises: a head that was never there is a mistake in the settings.
    """

    def __init__(
        self, name: str, connect: Callable[[], Connection], poll: Callable[[Connection], None]
    ) -> None:
        self._name, self._connect, self._poll = name, connect, poll
        self._changed, self._closing = Condition(), Event()
        self._connection: Connection | None = connect()
        self._trouble = ""
        self._thread = Thread(target=self._run, name="reconnector", daemon=True)
        self._thread.start()

    def connection(self, timeout_s: float = 0.0) -> Connection:
        """Raises the latest reason why there is none."""
        with self._changed:
            self._changed.wait_for(lambda: self._connection and self._connection.is_open, timeout_s)
            if self._connection is None:
                raise BridgeError(self._trouble)
            return self._connection

    def close(self) -> None:
        self._closing.set()
        # An attempt to connect cannot be interrupted, and is not worth waiting for.
        self._thread.join(_CLOSE_S)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self._poll(self._connection or self._reconnect())
            except BridgeError as error:
                self._drop(str(error))
                self._closing.wait(_RETRY_S)
        if self._connection:
            self._connection.close()

    def _reconnect(self) -> Connection:
        connection = self._connect()
        with self._changed:
            self._connection, self._trouble = connection, ""
            self._changed.notify_all()
        log.info("%s is back.", self._name)
        return connection

    def _drop(self, trouble: str) -> None:
        if trouble != self._trouble:
            log.warning("%s", trouble)
        with self._changed:
            connection, self._connection, self._trouble = self._connection, None, trouble
        if connection:
            connection.close()
