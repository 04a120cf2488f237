"""The bounds on every request's work: where it runs, its time, its memory and the size of its answer."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import perf_counter
from typing import Any

from litestar.types import Receive
from msgspec import Struct
from msgspec.structs import astuple

from tohit.api.http.limits import (
    BATCH_SECONDS,
    LEAST_WORK_BYTES,
    LIGHT_SECONDS,
    LONGEST_WAIT_SECONDS,
    MIB,
    MOST_ANSWER_BYTES,
    MOST_QUEUED,
    MOST_WORK_BYTES,
    THREADS,
)
from tohit.api.http.problems import HungUp, Problem
from tohit.api.http.replies import Reply, encode_json, problem_reply
from tohit.api.http.watchdog import Allowance, Interrupted, Watchdog, resident_bytes
from tohit.core.errors import Invalid

Work = Callable[[], Any]
"""Gives an answer. It has no effects, so it can be stopped and begun again."""

_ASK_FOR_LESS = "Ask for less at once: fewer combatants, units or options, or smaller tables."

_SHORT_TURN_SECONDS = 0.001
"""How long the event loop waits for the interpreter while there is work in a thread."""

_watchdog = cache(Watchdog)
"""One for the process, started when it is first needed, so after the fork."""


class Scheduler:
    def __init__(self, bodies_bytes: int = 0) -> None:
        self._ceiling = resident_bytes() + THREADS * MOST_WORK_BYTES + bodies_bytes
        self._watchdog = _watchdog()
        self._threads = ThreadPoolExecutor(THREADS)
        self._free = asyncio.Semaphore(THREADS)
        self._queued = 0
        self._usual_turn = sys.getswitchinterval()
        self._ready: deque[tuple[Work, asyncio.Future[Reply | None]]] = deque()
        self._loop: asyncio.AbstractEventLoop

    def on_loop(self, work: Work) -> asyncio.Future[Reply | None]:
        """The answer, worked out on the event loop, or None if that takes too long.

        Requests that are ready together are worked out in a batch, and then encoded in a batch. Each step
        then finds its code in the processor's caches, from which the other steps would drive it.
        """
        if not self._ready:
            self._loop = asyncio.get_running_loop()
            self._loop.call_soon(self._run_batch)
        reply: asyncio.Future[Reply | None] = self._loop.create_future()
        self._ready.append((work, reply))
        return reply

    def _run_batch(self) -> None:
        answers: list[Any] = []
        try:
            self._watchdog.run(lambda: self._work_out(answers), Allowance(LIGHT_SECONDS))
        except Interrupted as too_slow:
            answers.append(too_slow)
        for answer in answers[: len(self._ready)]:
            _, reply = self._ready.popleft()
            if not reply.cancelled():
                try:
                    reply.set_result(_light_reply(answer))
                except Exception as fault:
                    reply.set_exception(fault)
        # An error's traceback leads back to this list, and such a cycle would keep its request in memory.
        answers.clear()
        if self._ready:
            self._loop.call_soon(self._run_batch)

    def _work_out(self, answers: list[Any]) -> None:
        """Add each one's answer or error, until the batch has had its time. It may be stopped at any line."""
        until = perf_counter() + BATCH_SECONDS
        for work, _ in self._ready:
            try:
                answers.append(work())
            except Exception as error:
                answers.append(error)
            if perf_counter() > until:
                return

    async def in_turn(self, work: Work, allowance: Allowance, receive: Receive) -> Reply:
        """The answer, worked out in a thread once one is free. It is dropped if the caller hangs up."""
        if self._queued >= MOST_QUEUED:
            raise Problem.busy("too many costly requests are waiting")
        self._queued += 1
        sys.setswitchinterval(_SHORT_TURN_SECONDS)
        working = asyncio.create_task(self._in_thread(work, allowance))
        hanging_up = asyncio.create_task(_hang_up(receive))
        try:
            await asyncio.wait((working, hanging_up), return_when=asyncio.FIRST_COMPLETED)
            if hanging_up.done():
                raise HungUp
            return working.result()
        finally:
            self._queued -= 1
            if not self._queued:
                sys.setswitchinterval(self._usual_turn)
            allowance.seconds = 0
            working.cancel()
            hanging_up.cancel()

    async def _in_thread(self, work: Work, allowance: Allowance) -> Reply:
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._free.acquire()
        except TimeoutError:
            return problem_reply(
                Problem.busy(f"the request waited {LONGEST_WAIT_SECONDS} seconds for its turn")
            )
        try:
            return await asyncio.wrap_future(self._threads.submit(self._bounded, work, allowance))
        finally:
            self._free.release()

    def _bounded(self, work: Work, allowance: Allowance) -> Reply:
        # Freed memory is not always returned to the system, so growth alone would not bound the worker.
        room = max(self._ceiling - resident_bytes(), LEAST_WORK_BYTES)
        is_cramped, allowance.memory = room < allowance.memory, min(room, allowance.memory)
        # Errors become replies here. Out of the thread, their frames would keep the request in memory.
        try:
            return Reply(self._watchdog.run(lambda: _encode_large(work()), allowance))
        except Interrupted:
            if allowance.is_out_of_memory and (is_cramped or self._queued > 1):
                return problem_reply(
                    Problem.busy("this request and others take too much memory between them")
                )
            return problem_reply(_too_costly(allowance))
        except (Problem, Invalid) as error:
            return problem_reply(error)


def _light_reply(answer: Any) -> Reply | None:
    if not isinstance(answer, BaseException):
        body = encode_json(answer)
        _check_size(len(body))
        return Reply(body)
    if isinstance(answer, Interrupted):
        return None
    if isinstance(answer, Problem | Invalid):
        return problem_reply(answer)
    raise answer


def _too_costly(spent: Allowance) -> Problem:
    what = (
        f"{spent.memory // MIB} MiB of memory" if spent.is_out_of_memory else f"{spent.seconds:g} s of work"
    )
    return Problem.single(
        422, "", f"This takes more than the {what} that a request may have. {_ASK_FOR_LESS}"
    )


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _encode_large(answer: Any) -> bytes:
    """An answer can repeat one long text thousands of times, so it is measured in parts before it is made."""
    size = 0
    for part in _parts(answer):
        size += len(encode_json(part))
        _check_size(size)
    whole = encode_json(answer)
    _check_size(len(whole))
    return whole


def _parts(value: Any) -> Iterator[Any]:
    """The items of the outermost lists, and the fields outside them."""
    if isinstance(value, Struct):
        for field in astuple(value):
            yield from _parts(field)
    elif isinstance(value, tuple | list):
        yield from value
    else:
        yield value


def _check_size(size: int) -> None:
    if size > MOST_ANSWER_BYTES:
        raise Problem.single(
            422, "", f"The answer would be larger than {MOST_ANSWER_BYTES} bytes. {_ASK_FOR_LESS}"
        )
