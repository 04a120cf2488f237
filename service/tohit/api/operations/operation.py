"""A route, declared once. The Litestar handler and its entry in the OpenAPI document both come from this."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_type_hints

from tohit.api.operations.context import Context

Examples = Mapping[str, Any]


@dataclass(frozen=True)
class Operation:
    """`function` is called with the decoded request, then a `Context`.

    Its name is the operation id, its docstring the summary and the description, and its annotations the
    schemas. `source` says where the request comes from: a JSON body, or the path and the query.
    """

    method: Literal["GET", "POST"]
    path: str
    tag: str
    source: Literal["json", "url", "file"]
    function: Callable[..., Any]
    examples: Examples
    heavy: bool = False
    file_example: bytes = b""

    @property
    def id(self) -> str:
        return self.function.__name__

    @cached_property
    def request_type(self) -> Any:
        first = next(iter(inspect.signature(self.function).parameters))
        return get_type_hints(self.function)[first]

    @cached_property
    def response_type(self) -> Any:
        return get_type_hints(self.function)["return"]


class Routes:
    """The operations of one module, under one path prefix and tag.

    Every request's time, memory and answer are bounded in `http/work.py`, and one that proves costly is
    moved to a thread. `heavy` only spares that first try, for a route that usually takes over 25 ms.
    """

    def __init__(self, prefix: str, tag: str) -> None:
        self._prefix = prefix
        self._tag = tag
        self.operations: list[Operation] = []

    def post(
        self, path: str, *, examples: Examples, heavy: bool = False
    ) -> Callable[[Callable[[Any, Context], Any]], Operation]:
        """A route that takes JSON. `examples` are working bodies by name, the simplest first."""
        return lambda function: self._add(
            Operation("POST", self._prefix + path, self._tag, "json", function, examples, heavy)
        )

    def get(
        self, path: str, *, example: Mapping[str, Any] | None = None
    ) -> Callable[[Callable[[Any, Context], Any]], Operation]:
        """A route whose request struct is filled from `{parameters}` in the path and from the query."""
        return lambda function: self._add(
            Operation("GET", self._prefix + path, self._tag, "url", function, {"example": example or {}})
        )

    def upload(
        self, path: str, *, file: bytes
    ) -> Callable[[Callable[[Any, bytes, Context], Any]], Operation]:
        """A route that takes a file's bytes, after a request struct filled from the query.

        The query has no example: `/docs` would send it with the reader's own file, and so change that.
        """
        return lambda function: self._add(
            Operation("POST", self._prefix + path, self._tag, "file", function, {"example": {}}, True, file)
        )

    def _add(self, operation: Operation) -> Operation:
        self.operations.append(operation)
        return operation
