"""Stopping work that takes too much time or memory, whatever it is doing.

The rules are pure, so they can be stopped at any line, as Ctrl-C would stop them, and need no checks of their
own. A thread looks at the running work a hundred times a second, and raises `Interrupted` inside any that has
had its allowance.
"""

import ctypes
import math
import mmap
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import TypeVar

_T = TypeVar("_T")

_TICK_SECONDS = 0.01
_THREADS_HAVE_CLOCKS = hasattr(time, "pthread_getcpuclockid")


class Interrupted(BaseException):
    """Not an `Exception`, so that no rule or reader takes it for a fault of its input."""


class Allowance:
    """What one piece of work may take. Set `seconds` to 0 to stop it now.

    `seconds` are its thread's CPU time, or time on the clock where the system does not tell that. `memory` is
    how many bytes the whole process may grow by meanwhile, which only Linux tells.
    """

    __slots__ = ("_began", "_clock", "_was_resident", "is_out_of_memory", "memory", "seconds", "thread")

    def __init__(self, seconds: float, memory: float = math.inf) -> None:
        self.seconds = seconds
        self.memory = memory
        self.is_out_of_memory = False

    def begin(self) -> None:
        """Count from now, for this thread."""
        self.thread = threading.get_ident()
        self._clock = time.pthread_getcpuclockid(self.thread) if _THREADS_HAVE_CLOCKS else None
        self._began, self._was_resident = self._readings()

    def is_spent(self) -> bool:
        now, resident = self._readings()
        self.is_out_of_memory = resident - self._was_resident > self.memory
        return now - self._began >= self.seconds or self.is_out_of_memory

    def _readings(self) -> tuple[float, int]:
        now = time.monotonic() if self._clock is None else time.clock_gettime(self._clock)
        return now, resident_bytes() if self.memory < math.inf else 0


class Watchdog:
    def __init__(self) -> None:
        # Whoever takes an allowance out of this decides: the work has ended, or it is interrupted.
        self._running: dict[Allowance, bool] = {}
        self._interrupting = threading.Lock()
        # While this is empty, the watchdog sleeps.
        self._alarm: SimpleQueue[None] = SimpleQueue()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def run(self, work: Callable[[], _T], allowance: Allowance) -> _T:
        """Do the work in this thread, or raise `Interrupted`."""
        allowance.begin()
        try:
            self._running[allowance] = True
            self._wake()
            return work()
        finally:
            if not self._running.pop(allowance, False):
                # The interruption may still be on its way, and must not land in the caller's code.
                with self._interrupting:
                    _raise_in(allowance.thread, None)
                raise Interrupted

    def _wake(self) -> None:
        if self._alarm.empty():
            self._alarm.put(None)

    def _watch(self) -> None:
        while True:
            self._alarm.get()
            time.sleep(_TICK_SECONDS)
            for allowance in list(self._running):
                self._wake()
                # The clock is gone if the thread has just ended.
                with self._interrupting, suppress(OSError):
                    if allowance.is_spent() and self._running.pop(allowance, False):
                        _raise_in(allowance.thread, Interrupted)


def _raise_in(thread: int, error: type[BaseException] | None) -> None:
    """None withdraws an error that the thread has not met yet."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error and ctypes.py_object(error))


def resident_bytes() -> int:
    """The memory of this process, or 0 where the system does not tell."""
    file = _memory_file()
    return 0 if file is None else int(os.pread(file, 128, 0).split()[1]) * mmap.PAGESIZE


@cache
def _memory_file() -> int | None:
    try:
        return os.open("/proc/self/statm", os.O_RDONLY)
    except OSError:
        return None
