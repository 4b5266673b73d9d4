"""How much a client may ask. Each limit is per client or role, so none can shut the teacher out."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Hashable

from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_BODY_BYTES = 256 << 10
MAX_MESSAGE_BYTES = 4096
MAX_SOCKETS_PER_ROLE = 12
MAX_CONNECTIONS_PER_CLIENT = 64
MAX_EXPORTS = 4
WRONG_CODES_PER_MINUTE = 5


class Rate:
    """Counts what each key has done in the last `window_s`, and forgets the rest."""

    def __init__(self, most: int, window_s: float) -> None:
        self._most, self._window_s = most, window_s
        self._recent: deque[tuple[float, Hashable]] = deque()
        self._counts: Counter[Hashable] = Counter()

    def is_spent(self, key: Hashable = None) -> bool:
        while self._recent and self._recent[0][0] < time.monotonic() - self._window_s:
            _, old = self._recent.popleft()
            self._counts[old] -= 1
            if not self._counts[old]:
                del self._counts[old]
        return self._counts[key] >= self._most

    def count(self, key: Hashable = None) -> None:
        self._recent.append((time.monotonic(), key))
        self._counts[key] += 1


class FairProtocol(H11Protocol):
    """Uvicorn's own limit is on all clients together, which one of them could use up."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        peers = [each.client for each in self.connections if isinstance(each, FairProtocol)]
        hosts = [peer and peer[0] for peer in peers]
        if hosts.count(self.client and self.client[0]) > MAX_CONNECTIONS_PER_CLIENT:
            transport.abort()
