"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write beside `path`, which takes its place if the block ends without an error."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
