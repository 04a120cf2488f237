"""JSON lines on standard output. JSON keeps a caller's text from forging a line."""

import logging
import sys
from datetime import UTC, datetime
from typing import Any

import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from tohit.api.replies import encode_json


def _render(logger: Any, level: str, event: EventDict) -> bytes:
    if "exc_info" in event:
        event = structlog.processors.format_exc_info(logger, level, event)
    event["level"] = level
    event["timestamp"] = datetime.now(UTC)
    return encode_json(event)


def make_logger(request_log: bool) -> FilteringBoundLogger:
    """A logger for requests, at `info`, and for faults of the server, which are always written."""
    wrapper = structlog.make_filtering_bound_logger(logging.INFO if request_log else logging.ERROR)
    lazy = structlog.wrap_logger(structlog.BytesLogger(sys.stdout.buffer), [_render], wrapper)
    logger: FilteringBoundLogger = lazy.bind()
    return logger
