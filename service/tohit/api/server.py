"""Running the application on granian."""

import gc
import os
import socket
import sys
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels
from litestar.types import ASGIApp

from tohit.api.settings import BadSetting, Settings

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
    with TemporaryDirectory(prefix="tohit-") as shared:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
        draining = Path(shared) / "draining"

        class DrainingServer(Granian):  # type: ignore[misc, valid-type]
            def shutdown(self, exit_code: int = 0) -> None:
                if listener.drain_seconds:
                    draining.touch()
                    time.sleep(listener.drain_seconds)
                super().shutdown(exit_code)

        DrainingServer(
            "tohit",
            address=listener.address,
            port=listener.port,
            interface=Interfaces.ASGI,
            workers=listener.workers,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=listener.shutdown_seconds,
            log_level=LogLevels.error,
            log_dictconfig=_LOG_TO_STDERR,
        ).serve(target_loader=partial(_worker_app, settings, draining), wrap_loader=False)


def _worker_app(settings: Settings, draining: Path) -> ASGIApp:
    # prometheus_client chooses shared files when it is imported, which must follow `run`'s setting.
    from tohit.api.app import create_app

    app = create_app(settings, is_draining=draining.exists)
    # What start-up made lives for ever. Keeping the collector from walking it shortens the slowest requests.
    gc.collect()
    gc.freeze()
    # Requests make next to no cycles, so frequent collections would only walk those in flight.
    gc.set_threshold(20_000)
    # The event loop waits this long for each turn beside a heavy request's thread. The default is 5 ms.
    sys.setswitchinterval(0.001)
    return app
