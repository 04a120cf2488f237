"""From an operation to its Litestar handler: read the body, decode it, call the rules, send the answer."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from litestar import asgi
from litestar.exceptions import MethodNotAllowedException
from litestar.handlers import ASGIRouteHandler, HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from tohit.api.http.bodies import Bodies
from tohit.api.http.decoding import decode_url, decoder_for
from tohit.api.http.limits import (
    IMPORT_MEMORY_FACTOR,
    IMPORT_TIME_FACTOR,
    LIGHT_BODY_BYTES,
    MIB,
    MOST_WORK_BYTES,
)
from tohit.api.http.problems import HungUp, Problem
from tohit.api.http.replies import Reply, problem_reply
from tohit.api.http.watchdog import Allowance
from tohit.api.http.work import Scheduler
from tohit.api.operations.context import Context
from tohit.api.operations.library import PackLibrary
from tohit.api.operations.operation import Operation
from tohit.api.settings import Settings

_Call = Callable[[Any, Mapping[bytes, bytes], bytes, Context], Any]
"""From a request's scope, headers and body to its answer."""

_ALLOWED = "OPTIONS, POST"
_OPTIONS = Reply(b"", ((b"allow", _ALLOWED.encode()),), 204)
_HUNG_UP = Reply(b"", (), 499)
"""Only the log and the metrics see it. The number is the one that proxies use."""


class Handlers:
    def __init__(self, packs: PackLibrary, settings: Settings) -> None:
        self._packs = packs
        self._work_seconds = settings.work_seconds
        self._bodies = Bodies(settings)
        self._scheduler = Scheduler(2 * settings.body_budget_mib * MIB)

    def of(self, operation: Operation) -> HTTPRouteHandler | ASGIRouteHandler:
        """A POST is an ASGI route, since its body is read here. Such a route cannot have `{parameters}`."""
        serve = self._application(operation)
        if operation.method == "POST":
            return asgi(operation.path, copy_scope=False)(serve)

        async def handle() -> ASGIApp:
            return serve

        path = re.sub(r"\{(\w+)\}", r"{\1:str}", operation.path)
        return HTTPRouteHandler(path, http_method=["GET", "HEAD"], name=operation.id)(handle)

    def _application(self, operation: Operation) -> ASGIApp:
        call = {"json": _json_call, "url": _url_call, "file": _file_call}[operation.source](operation)
        seconds, memory = self._work_seconds, MOST_WORK_BYTES
        if operation.source == "file":
            seconds, memory = seconds * IMPORT_TIME_FACTOR, memory * IMPORT_MEMORY_FACTOR
        is_post, is_heavy = operation.method == "POST", operation.heavy
        bodies, scheduler = self._bodies, self._scheduler

        async def answer(scope: Any, receive: Receive) -> Reply:
            if is_post and scope["method"] != "POST":
                return _other_method(scope["method"])
            headers = dict(scope["headers"])
            try:
                body = await bodies.read(headers, receive) if is_post else b""
                work = partial(call, scope, headers, body, Context(self._packs))
                reply = None if is_heavy or len(body) > LIGHT_BODY_BYTES else await scheduler.on_loop(work)
                return reply or await scheduler.in_turn(work, Allowance(seconds, memory), receive)
            except Problem as problem:
                return problem_reply(problem)
            except HungUp:
                return _HUNG_UP
            finally:
                bodies.release(receive)

        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            await bodies.send(await answer(scope, receive), scope, receive, send)

        return serve


def _other_method(method: str) -> Reply:
    if method != "OPTIONS":
        raise MethodNotAllowedException(headers={"allow": _ALLOWED})
    return _OPTIONS


def _json_call(operation: Operation) -> _Call:
    decode = decoder_for(operation.request_type)

    def call(scope: Any, headers: Mapping[bytes, bytes], body: bytes, context: Context) -> Any:
        if scope["query_string"]:
            raise Problem.single(400, "", "This route takes no query. Put its fields in the JSON body.")
        return operation.function(decode(body), context)

    return call


def _url_call(operation: Operation) -> _Call:
    return lambda scope, headers, body, context: operation.function(_parameters(operation, scope), context)


def _file_call(operation: Operation) -> _Call:
    def call(scope: Any, headers: Mapping[bytes, bytes], body: bytes, context: Context) -> Any:
        parameters = _parameters(operation, scope)
        if headers.get(b"content-type", b"").lower().startswith(b"multipart/form-data"):
            detail = "Send the file's own bytes as the body, not a form: with curl, --data-binary @FILE."
            raise Problem.single(400, "", detail)
        return operation.function(parameters, body, context)

    return call


def _parameters(operation: Operation, scope: Any) -> Any:
    return decode_url(operation.request_type, scope["path_params"], scope["query_string"])
