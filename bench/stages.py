"""Where a request's time goes: the application called in this process, without granian or a socket."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import uvloop
from litestar import Litestar, asgi
from litestar.types import Receive, Scope, Send

from bench import bodies
from bench.report import RATIO_HEADER, ratio, table
from bench.rules import route, seconds
from bench.serving import ATTACKS
from tohit.api.app import create_app
from tohit.api.http.decoding import decoder_for
from tohit.api.http.replies import encode_json

AT_ONCE = 32


@asgi("/", copy_scope=False)
async def nothing(scope: Scope, receive: Receive, send: Send) -> None:
    """Litestar's share of a route of the kind that ours are."""


def burst(
    app: Any, path: str, body: bytes, at_once: int = AT_ONCE
) -> Callable[[], Coroutine[Any, Any, None]]:
    """Requests that arrive together, each in a task of its own as on the server."""
    headers = [(b"host", b"localhost"), (b"content-length", b"%d" % len(body))]

    async def send(message: dict[str, Any]) -> None:
        if message.get("status", 200) != 200:
            raise RuntimeError(f"{path} answered {message['status']}.")

    async def request() -> None:
        unread = [{"type": "http.request", "body": body}]

        async def receive() -> dict[str, Any]:
            return unread.pop() if unread else await asyncio.Future()

        scope = {"type": "http", "method": "POST", "path": path, "query_string": b"", "headers": headers}
        await app(scope, receive, send)

    async def requests() -> None:
        await asyncio.gather(*[request() for _ in range(at_once)])

    return requests


@contextmanager
def application(scratch: Path) -> Iterator[tuple[Any, asyncio.Runner]]:
    with (scratch / "log").open("w") as log, asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        with redirect_stdout(log):
            app = create_app(shared=Path(mkdtemp(dir=scratch)))
        yield app, runner
        runner.run(asyncio.sleep(0.2))  # The last lines of the log are written before its file closes.


def stages(scratch: Path) -> None:
    with application(scratch) as (app, runner):
        rows = [[name, *_microseconds(app, runner, path, body)] for name, (path, body) in ATTACKS.items()]
    header = [
        "",
        "Whole",
        "Litestar",
        "Decoding",
        "Rules and dice",
        "Encoding",
        "Bounds, middleware, log, metrics",
    ]
    table("Where the time goes", header, rows)


def sheets(scratch: Path) -> None:
    with application(scratch) as (app, runner):
        full, bare = (
            burst(app, bodies.SALVOS, encode_json(body))
            for body in (bodies.between_sheets(), bodies.ONE_WEAPON)
        )
        first, second = (
            each / AT_ONCE for each in seconds(lambda: runner.run(full()), lambda: runner.run(bare()))
        )
    name = "One weapon fired between two real record sheets ÷ the same attack without sheets"
    table("Record sheets", RATIO_HEADER, [ratio(name, first, second, "at most 2", first / second <= 2)])


def _microseconds(app: Any, runner: asyncio.Runner, path: str, body: bodies.Body) -> list[str]:
    raw, resolve = json.dumps(body).encode(), route(path, body)
    decode, answer = decoder_for(bodies.operation_at(path).request_type), resolve()
    ours, empty = burst(app, path, raw), burst(Litestar([nothing], logging_config=None), "/", raw)
    whole, litestar, *parts = seconds(
        lambda: runner.run(ours()),
        lambda: runner.run(empty()),
        lambda: decode(raw),
        resolve,
        lambda: encode_json(answer),
    )
    whole, parts = whole / AT_ONCE, [litestar / AT_ONCE, *parts]
    return [f"{each * 1e6:.0f}" for each in (whole, *parts, whole - sum(parts))]
