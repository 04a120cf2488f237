"""Loading packs from disk at start-up."""

from pathlib import Path

from tohit.api.library import PackLibrary
from tohit.rolemaster.packs.demo import demo_pack
from tohit.rolemaster.packs.tables import LoadedPack


class BrokenPack(Exception):
    """A pack that cannot be served. The message names the file and the cell."""


def load_library(directory: Path | None = None, default: str | None = None) -> PackLibrary:
    """The `demo` pack, and every pack in `directory`."""
    return PackLibrary([LoadedPack(demo_pack())], default)
