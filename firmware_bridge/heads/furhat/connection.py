"""One WebSocket to a Furhat. Whatever goes wrong with it is a BridgeError."""

import json
import logging
import re
import socket
import struct
import time
from contextlib import suppress
from uuid import uuid4

from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.protocol import State
from websockets.sync.client import connect

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.furhat import api
from firmware_bridge.messages import DARK

MAX_RESPONSE_BYTES = 1 << 20
_ANSWER_S = 3.0
_PING_S = 1.0
_STALL_S = 2
_CLOSE_S = 0.2
# Outside the tree of loggers, since websockets logs every frame, and the first holds the key.
_NO_LOG = logging.Logger(__name__, logging.CRITICAL)


def with_port(address: str) -> str:
    parts = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?", address)
    if not parts or not 0 < int(parts[2] or api.PORT) < 1 << 16:
        raise BridgeError(f"{address!r} is no Furhat's address; give HOST or HOST:PORT.")
    return f"{parts[1]}:{parts[2] or api.PORT}"


class FurhatConnection:
    def __init__(self, address: str) -> None:
        self._address = address
        try:
            self._socket = connect(
                f"ws://{address}{api.PATH}",
                proxy=None,
                compression=None,
                max_size=MAX_RESPONSE_BYTES,
                open_timeout=_ANSWER_S,
                ping_interval=_PING_S,
                ping_timeout=_STALL_S,
                close_timeout=_CLOSE_S,
                logger=_NO_LOG,
            )
            # A send that blocks holds up the pings too, so they alone would never notice.
            timeval = struct.pack("ll", _STALL_S, 0)
            self._socket.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, timeval)
            host, _, *ipv6 = self._socket.remote_address
            scope = f"%{socket.if_indextoname(ipv6[1])}" if ipv6 and ipv6[1] else ""
            self.peer = f"{host}{scope}"
        except (OSError, ValueError, WebSocketException) as error:
            raise BridgeError(
                f"No Furhat answers at {address} ({error}); "
                "check the address, and that its Realtime API is on."
            ) from error

    @property
    def is_open(self) -> bool:
        return self._socket.state is State.OPEN

    def send(self, request: api.Request, request_id: str | None = None) -> None:
        identified = request | ({"request_id": request_id} if request_id else {})
        try:
            self._socket.send(json.dumps(identified))
        except ConnectionClosed as error:
            raise self._lost() from error

    def receive(self, timeout_s: float) -> api.Response | None:
        """None if nothing came that can be read."""
        try:
            return api.Response.model_validate_json(self._socket.recv(timeout_s))
        except (TimeoutError, ValidationError):
            return None
        except ConnectionClosed as error:
            raise self._lost() from error

    def ask(self, request: api.Request, answer_type: str) -> api.Response:
        """Only while nothing else receives."""
        self.send(request, uuid4().hex)
        deadline_s = time.monotonic() + _ANSWER_S
        while (left_s := deadline_s - time.monotonic()) > 0:
            if (response := self.receive(left_s)) and response.type == answer_type:
                return response
        raise BridgeError(
            f"The Furhat at {self._address} does not answer {request['type']}; "
            "restart it, or update its software."
        )

    def check_open(self) -> None:
        if not self.is_open:
            raise self._lost()

    def close(self) -> None:
        """Leaves the robot silent, dark and looking ahead."""
        with suppress(BridgeError):
            for request in api.SPEAK_STOP, api.led(DARK.color), api.attend(0):
                self.send(request)
        self.disconnect()

    def disconnect(self) -> None:
        self._socket.close()

    def _lost(self) -> BridgeError:
        return BridgeError(
            f"The connection to the Furhat at {self._address} was lost; "
            "check its power and the network."
        )
