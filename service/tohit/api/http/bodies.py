"""Bodies in flight: each has a time to arrive or to be taken, and the large ones share a budget of memory."""

import asyncio
import zlib
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from litestar.types import Receive, Send

from tohit.api.http.limits import LIGHT_BODY_BYTES, MIB, MOST_BODY_BYTES
from tohit.api.http.problems import HungUp, Problem
from tohit.api.http.replies import Reply, problem_reply
from tohit.api.settings import Settings

_T = TypeVar("_T")

_READ_ENCODINGS = (b"gzip", b"x-gzip", b"deflate")
_UNREAD_ENCODINGS = (b"br", b"zstd", b"compress", b"x-compress")
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


class Budget:
    """Bytes that the requests of one worker hold between them."""

    def __init__(self, size: int) -> None:
        self._free = size
        self._held: dict[object, int] = {}

    def hold(self, holder: object, size: int) -> bool:
        """Let `holder` have `size` bytes in all, if there is room. A small body always has room."""
        if size > LIGHT_BODY_BYTES:
            self.release(holder)
            if size > self._free:
                return False
            self._free -= size
            self._held[holder] = size
        return True

    def release(self, holder: object) -> None:
        self._free += self._held.pop(holder, 0)


class Deadlines:
    """Cancels tasks that are overdue. They share one timer, where `asyncio.timeout` sets one for each."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._due: dict[asyncio.Task[Any] | None, float] = {}
        # Kept while the timer runs, since asking asyncio for it costs a system call.
        self._loop: asyncio.AbstractEventLoop | None = None

    async def bound(self, step: Awaitable[_T]) -> _T:
        """The end of `step`, or a `TimeoutError` up to half a second after its time is up."""
        task = asyncio.current_task(self._loop)
        self._due[task] = monotonic() + self._seconds
        if self._loop is None:
            self._tick()
        try:
            return await step
        except asyncio.CancelledError:
            if task is None or task in self._due or task.uncancel():
                raise
            raise TimeoutError from None
        finally:
            self._due.pop(task, None)

    def _tick(self) -> None:
        for task, due in list(self._due.items()):
            if task and due < monotonic():
                del self._due[task]
                task.cancel()
        self._loop = asyncio.get_running_loop() if self._due else None
        if self._loop:
            self._loop.call_later(0.5, self._tick)


class Bodies:
    """Answers have a budget of their own, so that waiting requests leave room for the work already done."""

    def __init__(self, settings: Settings) -> None:
        self._seconds = settings.body_seconds
        self._deadlines = Deadlines(settings.body_seconds)
        self._requests = Budget(settings.body_budget_mib * MIB)
        self._answers = Budget(settings.body_budget_mib * MIB)

    async def read(self, headers: Mapping[bytes, bytes], receive: Receive) -> bytes:
        """A request's body, uncompressed. It is held against the budget until `release`."""
        try:
            body = await self._deadlines.bound(
                self._receive(receive, int(headers.get(b"content-length", -1)))
            )
        except TimeoutError:
            raise Problem.single(
                408, "", f"The body did not arrive within {self._seconds:g} seconds."
            ) from None
        if b"content-encoding" in headers:
            body = _uncompressed(body, headers[b"content-encoding"])
            self._admit(receive, len(body))
        return body

    def release(self, receive: Receive) -> None:
        self._requests.release(receive)

    def send(self, reply: Reply, scope: Any, receive: Receive, send: Send) -> Awaitable[None]:
        if len(reply.body) <= LIGHT_BODY_BYTES:
            return reply(scope, receive, send)
        return self._send_large(reply, scope, receive, send)

    async def _send_large(self, reply: Reply, scope: Any, receive: Receive, send: Send) -> None:
        """A caller who has not taken it in time is left with a part of it."""
        if not self._answers.hold(reply, len(reply.body)):
            reply = problem_reply(Problem.busy("too many large answers are being sent"))
        try:
            with suppress(TimeoutError):
                await self._deadlines.bound(reply(scope, receive, send))
        finally:
            self._answers.release(reply)

    async def _receive(self, receive: Receive, length: int) -> bytes:
        chunks: list[bytes] = []
        size = 0
        while True:
            message = await receive()
            if message["type"] != "http.request":
                raise HungUp
            chunks.append(message["body"])
            size += len(message["body"])
            # Granian marks the end with a message of its own, which takes another trip through its threads.
            is_whole = size == length or not message.get("more_body")
            try:
                self._admit(receive, size)
            except Problem:
                chunks.clear()
                self.release(receive)
                if not is_whole:
                    await _discard(receive)
                raise
            if is_whole:
                return b"".join(chunks)

    def _admit(self, receive: Receive, size: int) -> None:
        if size > MOST_BODY_BYTES:
            raise Problem.single(413, "", f"The body is larger than {MOST_BODY_BYTES} bytes.")
        if not self._requests.hold(receive, size):
            raise Problem.busy("too many large bodies are in flight")


async def _discard(receive: Receive) -> None:
    """Most clients show a broken connection, and not the refusal, if they are answered while they still send.
    So the rest of a refused body is read, unless it stalls or is huge."""
    size = 0
    with suppress(TimeoutError):
        while size <= 16 * MOST_BODY_BYTES:
            async with asyncio.timeout(2):
                message: Any = await receive()
            if not message.get("more_body"):
                return
            size += len(message["body"])


def _uncompressed(body: bytes, header: bytes) -> bytes:
    """At most one byte past the limit. What names no compression, such as a mistaken `utf-8`, is let pass."""
    names = [name.strip() for name in header.lower().split(b",")]
    used = [name for name in names if name in _READ_ENCODINGS + _UNREAD_ENCODINGS]
    if not used:
        return body
    named = b", ".join(used[:3]).decode()
    if len(used) > 1 or used[0] not in _READ_ENCODINGS:
        raise Problem.single(
            415, "", f"A body compressed with {named} is not read. Use gzip, deflate or none."
        )
    inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
    with suppress(zlib.error):
        plain = inflater.decompress(body, MOST_BODY_BYTES + 1)
        if len(plain) > MOST_BODY_BYTES or (inflater.eof and not inflater.unused_data):
            return plain
    raise Problem.single(
        400, "", f"The body is not one whole stream of {named}, as its Content-Encoding says."
    )
