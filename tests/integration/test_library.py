"""The guide's examples of the rules as a library are run and type-checked."""

import sys

import pytest

from tests.integration import scratch

pytestmark = pytest.mark.integration

BLOCKS = scratch.code_blocks("docs/integration.md", "python")


@pytest.mark.parametrize("game", ["rolemaster", "battletech"])
def test_an_example_prints_what_is_shown_and_is_well_typed(tmp_path, game):
    ((code, printed),) = [block for block in BLOCKS if f"from tohit import {game}" in block[0]]
    (tmp_path / "example.py").write_text(code)
    assert scratch.run(sys.executable, "example.py", cwd=tmp_path) == printed
    scratch.mypy(sys.executable, "example.py", cwd=tmp_path)
