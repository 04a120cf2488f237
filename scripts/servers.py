"""Real servers on this machine's loopback address, for the tests, the benchmarks and the failover check."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"
TOHIT = (sys.executable, "-m", "tohit")


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def clean_environment(**variables: str) -> dict[str, str]:
    """This process's environment without the user's own tohit settings."""
    return {name: value for name, value in os.environ.items() if not name.startswith("TOHIT_")} | variables


@contextmanager
def running(
    command: Sequence[str],
    port: int,
    *,
    log: Path | None = None,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> Iterator[Server]:
    """Run a command until the block ends, once it answers HTTP on `port`. Its output goes to `log`."""
    with (log or Path(os.devnull)).open("wb") as output:
        process = subprocess.Popen(command, stdout=output, env=clean_environment(**(env or {})), cwd=cwd)
    try:
        _await_http(process, port)
        yield Server(process, port)
    finally:
        process.terminate()
        process.wait(60)


@contextmanager
def tohit_server(
    *flags: str,
    command: Sequence[str] = TOHIT,
    log: Path | None = None,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> Iterator[Server]:
    port = free_port()
    with running([*command, "serve", "--port", str(port), *flags], port, log=log, env=env, cwd=cwd) as server:
        yield server


def _await_http(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        try:
            with socket.create_connection((HOST, port), timeout=30) as connection:
                connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
                if connection.recv(4) == b"HTTP":
                    return
        except OSError:
            pass
        time.sleep(0.05)
    raise RuntimeError(f"{process.args!r} did not start to serve.")
