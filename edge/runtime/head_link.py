"""Connecting to a head, by way of a broker."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from edge.errors import PrataError
from firmware_bridge.address import Address
from firmware_bridge.bridge import HEARTBEAT_S, Bridge
from firmware_bridge.broker import embedded_broker
from firmware_bridge.heads import Head
from firmware_bridge.link import Link

log = logging.getLogger(__name__)

_HEAD_START_S = 5.0


@contextmanager
def head_link(
    broker: Address | None, open_head: Callable[[], Head], may_start: bool = True
) -> Iterator[Link]:
    """To the head that is on the broker already, or else to one that is started in this process."""
    with ExitStack() as stack:
        address = broker or stack.enter_context(embedded_broker())
        link = stack.enter_context(Link(address))
        if broker and (present := link.wait_for_head(2.5 * HEARTBEAT_S)):
            log.info("Using the %s head on %s.", present.driver, address)
        elif may_start:
            if broker:
                log.info("No head is on %s, so one is started here.", address)
            stack.enter_context(Bridge(address, stack.enter_context(closing(open_head()))))
            if not link.wait_for_head(_HEAD_START_S):
                raise PrataError(
                    f"The broker at {address} passes no messages on; check its access rules."
                )
        yield link
