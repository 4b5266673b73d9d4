"""Long work, in a process of its own at low priority.

A busy thread would keep a lesson waiting for the interpreter's lock, and could not be stopped.
A job is pickled. Its process writes its bytes to standard output, and a failure to standard error.
"""

import asyncio
import io
import os
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from copy import copy
from functools import partial
from typing import IO, Any, TypeVar

from edge.errors import Fault, PrataError
from edge.lesson.lesson import Lesson
from edge.lesson.schema import StrictModel
from edge.records.faults import explained

Result = TypeVar("Result")

_NICENESS = 10
_FAILED = 3
"""An exit status that Python itself never gives."""
_CHUNK_BYTES = 256 << 10


class _Pickler(pickle.Pickler):
    """Another thread may fill a lesson's cached properties meanwhile, so it takes copies."""

    def reducer_override(self, obj: object) -> Any:
        is_shared = isinstance(obj, Lesson | StrictModel)
        return copy(obj).__reduce_ex__(pickle.DEFAULT_PROTOCOL) if is_shared else NotImplemented


async def result_of(job: Callable[[], Result]) -> Result:
    async with aclosing(written_by(partial(_write_result, job))) as chunks:
        result: Result = pickle.loads(b"".join([chunk async for chunk in chunks]))
    return result


async def written_by(job: Callable[[IO[bytes]], None]) -> AsyncGenerator[bytes, None]:
    """Closing it stops the job. One that fails within its first chunk yields nothing."""
    _Pickler(order := io.BytesIO()).dump(job)
    program = f"import sys; sys.path[:] = {sys.path!a}; from {__name__} import work; work()"
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-Wignore", "-c", program, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    assert child.stdin and child.stdout  # noqa: PT018
    try:
        child.stdin.write(order.getvalue())
        while True:
            yield await child.stdout.readexactly(_CHUNK_BYTES)
    except asyncio.IncompleteReadError as end:
        _, failure = await child.communicate()
        if child.returncode == _FAILED:
            raise pickle.loads(failure) from None
        if child.returncode:
            raise PrataError(
                "The work was stopped, perhaps for lack of memory; try again between lessons.",
                Fault.WORK_STOPPED,
            ) from None
        yield end.partial
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        # A pipe closes only once it is read to its end, also if the request is cancelled again.
        await asyncio.shield(child.communicate())


def work() -> None:
    os.nice(_NICENESS)
    output, failure = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(2), "wb")
    for stream in 1, 2:  # a library's own output would mix with the job's
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    try:
        with output:
            pickle.load(sys.stdin.buffer)(output)
    except Exception as error:
        with failure:
            pickle.dump(explained(error), failure)
        sys.exit(_FAILED)


def _write_result(job: Callable[[], object], file: IO[bytes]) -> None:
    pickle.dump(job(), file)
