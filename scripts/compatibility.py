"""Fail if anything would break a program written against any release: `make compatibility`.

With `--record`, keep today's document and public names as those of the version that it names.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from scripts.gained_values import GAINS
from scripts.openapi_diff import breaking_changes
from tohit import battletech, cli, rolemaster
from tohit.api.routes.general import RULEBOOKS

ROOT = Path(__file__).parent.parent


def releases(root: Path) -> list[Path]:
    return sorted((root / "openapi" / "released").iterdir())


def public_names() -> list[str]:
    """What programs rely on beside the OpenAPI document."""
    rules = [f"rule {rule.id} {rule.code}" for book in RULEBOOKS.values() for rule in book]
    exports = [f"python {game.__name__}.{name}" for game in (rolemaster, battletech) for name in game.__all__]
    return sorted([*rules, *exports, *_flags(get_command(cli.app), "tohit")])


def _flags(command: Any, path: str) -> Iterator[str]:
    for parameter in command.params:
        for flag in (*parameter.opts, *parameter.secondary_opts, parameter.envvar or ""):
            if flag.startswith(("-", "TOHIT_")):
                yield f"command {path} {flag}"
    for name, each in getattr(command, "commands", {}).items():
        yield from _flags(each, f"{path} {name}")


def breaks(root: Path) -> list[str]:
    new, names, found = json.loads((root / "openapi" / "openapi.json").read_bytes()), set(public_names()), []
    for release in releases(root):
        changes = breaking_changes(json.loads((release / "openapi.json").read_bytes()), new, GAINS)
        gone = set((release / "names.txt").read_text("utf-8").splitlines()) - names
        found += [f"{release.name}: {each}" for each in (*changes, *(f"{name}: it is gone" for name in gone))]
    return sorted(found)


def record(root: Path) -> None:
    document = (root / "openapi" / "openapi.json").read_bytes()
    release = root / "openapi" / "released" / json.loads(document)["info"]["version"]
    release.mkdir(parents=True)
    (release / "openapi.json").write_bytes(document)
    (release / "names.txt").write_text("\n".join(public_names()) + "\n", "utf-8")


if __name__ == "__main__":
    if sys.argv[1:] == ["--record"]:
        record(ROOT)
    found, held = breaks(ROOT), " or ".join(each.name for each in releases(ROOT))
    print("\n".join(found) or f"No breaking change since {held}.")
    sys.exit(bool(found))
