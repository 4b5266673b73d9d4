"""A helper process that is started again whenever it ends."""

import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO

_RETRY_S = 1.0
"""From one start to the next, so one that has run for a while comes back at once."""


class SupervisedProcess:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        read: Callable[[IO[bytes]], None],
        ended: Callable[[str], None],
        environment: Mapping[str, str] | None = None,
        descriptors: Sequence[int] = (),
    ) -> None:
        """`read` takes each run's output to its end. `ended` then gets its last error line."""
        self._command, self._read, self._ended = command, read, ended
        self._environment, self._descriptors = environment, descriptors
        self._process: subprocess.Popen[bytes] | None = None
        self._closing = Event()
        self._thread = Thread(target=self._keep_running, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def restart(self) -> None:
        if self._process:
            self._process.kill()

    def close(self) -> None:
        self._closing.set()
        while self._thread.is_alive():
            self.restart()
            self._thread.join(0.05)

    def _keep_running(self) -> None:
        while not self._closing.is_set():
            began_s = time.monotonic()
            try:
                self._ended(self._run())
            except OSError as error:  # no memory or no room just now
                self._ended(str(error))
            self._closing.wait(began_s + _RETRY_S - time.monotonic())

    def _run(self) -> str:
        with TemporaryFile() as errors:
            # In its own session, so that Ctrl-C reaches only the parent, which has a goodbye to
            # send. Its pipes close however the parent dies, so it is never left behind.
            with subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=self._environment,
                pass_fds=self._descriptors,
                start_new_session=True,
            ) as self._process:
                if self._process.stdout:
                    self._read(self._process.stdout)
            errors.seek(0)
            last_line = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        return last_line.rstrip(".") or "it stopped"
