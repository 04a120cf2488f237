"""Running the application on granian."""

import gc
import os
import socket
from functools import partial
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


def run(settings: Settings, address: str, port: int, workers: int, shutdown_seconds: int) -> None:
    """Serve until SIGINT or SIGTERM, then give the requests in flight `shutdown_seconds` to finish."""
    with TemporaryDirectory(prefix="tohit-metrics-") as metrics_directory:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_directory
        Granian(
            "tohit",
            address=address,
            port=port,
            interface=Interfaces.ASGI,
            workers=workers,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=shutdown_seconds,
            log_level=LogLevels.error,
            log_dictconfig=_LOG_TO_STDERR,
        ).serve(target_loader=partial(_worker_app, settings), wrap_loader=False)


def _worker_app(settings: Settings) -> ASGIApp:
    # prometheus_client chooses shared files when it is imported, which must follow `run`'s setting.
    from tohit.api.app import create_app

    app = create_app(settings)
    # What start-up made lives for ever. Keeping the collector from walking it shortens the slowest requests.
    gc.collect()
    gc.freeze()
    return app
