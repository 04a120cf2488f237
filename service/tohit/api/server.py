"""Running the application on granian."""

import asyncio
import gc
import multiprocessing
import os
import shutil
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings, HTTP2Settings
from granian.log import LogLevels
from litestar.types import ASGIApp

from tohit.api.app import create_app
from tohit.api.http.limits import BATCH_SECONDS
from tohit.api.settings import BadSetting, Settings

_CONNECTION_BUFFER_BYTES = 64 * 1024
"""What granian holds for a connection, outside the budget for bodies. It also bounds a request's headers."""
_LOG_TO_STDERR = {
    "handlers": {
        name: {"class": "logging.StreamHandler", "formatter": "generic", "stream": "ext://sys.stderr"}
        for name in ("console", "access")
    }
}


@dataclass(frozen=True)
class Listener:
    """The socket and its workers."""

    address: str
    port: int
    workers: int
    drain_seconds: int
    shutdown_seconds: int
    connections: int
    idle_seconds: int
    http2: bool


def free_address(host: str, port: int) -> str:
    """The IP address to listen on. Granian would share a busy port with its owner without a word."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise BadSetting("host", f"{host!r} is not an address or a known name.") from None
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    try:
        socket.create_server(address, family=family).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        name = "host" if "assign" in cause else "port"
        raise BadSetting(name, f"cannot listen on {host}, port {port}: {cause}.") from None
    return str(address[0])


def run(settings: Settings, listener: Listener) -> None:
    """Serve until SIGINT or SIGTERM, then drain, then let the requests in flight finish."""
    _allow_open_files(listener.connections + 256)
    with TemporaryDirectory(prefix="tohit-") as shared:
        Granian(
            "tohit",
            address=listener.address,
            port=listener.port,
            interface=Interfaces.ASGI,
            workers=listener.workers,
            websockets=False,
            # Granian counts idle connections too, and accepts no more once it has this many.
            backpressure=listener.connections,
            # While it waits to learn which protocol a caller speaks, granian has no time limit.
            http=HTTPModes.auto if listener.http2 else HTTPModes.http1,
            http1_settings=HTTP1Settings(
                header_read_timeout=listener.idle_seconds * 1000, max_buffer_size=_CONNECTION_BUFFER_BYTES
            ),
            http2_settings=HTTP2Settings(max_headers_size=_CONNECTION_BUFFER_BYTES),
            respawn_failed_workers=True,
            workers_kill_timeout=listener.drain_seconds + listener.shutdown_seconds,
            log_level=LogLevels.error,
            log_dictconfig=_LOG_TO_STDERR,
        ).serve(target_loader=partial(_worker_app, settings, listener, Path(shared)), wrap_loader=False)


def _allow_open_files(count: int) -> None:
    """A connection is an open file, and many systems allow 1,024 until a process asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class _Shutdown:
    """A worker drains by itself, so it does the same whether SIGTERM comes from its parent, or to the whole
    group as under systemd. Granian is left SIGINT, on which it finishes the requests in flight and stops."""

    def __init__(self, listener: Listener, shared: Path) -> None:
        self.is_draining = False
        self._listener = listener
        self._shared = shared

    def watch(self) -> None:
        parent = multiprocessing.parent_process()
        if parent is None:  # Without a GIL, granian's workers are threads.
            return
        threading.Thread(target=self._outlive, args=(parent,), name="orphan", daemon=True).start()
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self._drain)

    def _drain(self) -> None:
        if not self.is_draining:
            self.is_draining = True
            # A worker that left before its parent had heard the same signal would be taken for a crash.
            seconds = max(self._listener.drain_seconds, 0.2)
            asyncio.get_running_loop().call_later(seconds, signal.raise_signal, signal.SIGINT)

    def _outlive(self, parent: multiprocessing.process.BaseProcess) -> None:
        """Give the port up if the parent is killed."""
        parent.join()
        shutil.rmtree(self._shared, ignore_errors=True)
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(self._listener.shutdown_seconds)
        os._exit(1)


def _worker_app(settings: Settings, listener: Listener, shared: Path) -> ASGIApp:
    # Granian's threads would otherwise take the interpreter in the middle of a batch.
    sys.setswitchinterval(BATCH_SECONDS)
    shutdown = _Shutdown(listener, shared)
    app = create_app(settings, lambda: shutdown.is_draining, shared=shared, on_startup=shutdown.watch)
    # What start-up made lives for ever. Keeping the collector from walking it shortens the slowest requests.
    gc.collect()
    gc.freeze()
    # Requests make next to no cycles, so frequent collections would only walk those in flight.
    gc.set_threshold(20_000)
    return app
