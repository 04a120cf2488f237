"""No rule asks which edition it is in, and every figure of an edition counts."""

import ast
from dataclasses import fields
from pathlib import Path

import pytest

import tohit
from tohit.battletech.editions import EDITIONS
from tohit.battletech.editions.edition import Edition
from tohit.battletech.rules import RULES
from tohit.battletech.unit.system import SYSTEMS

SOURCE = Path(tohit.__file__).parent
RULE_FILES = [
    path
    for room in ("battletech", "importers/mtf")
    for path in (SOURCE / room).rglob("*.py")
    if path.parent.name != "editions"
]
NAMES = {*EDITIONS, *(edition.title for edition in EDITIONS.values())}
MODULES = {f"tohit.battletech.editions.{name}" for name in EDITIONS}


def asks_by_name(code):
    """A name may be the default of a field or a parameter, and nothing else."""
    nodes = list(ast.walk(ast.parse(code)))
    defaults = [node.value for node in nodes if isinstance(node, ast.AnnAssign)]
    defaults += [each for node in nodes if isinstance(node, ast.arguments) for each in node.defaults]
    for node in nodes:
        match node:
            case ast.Constant(value=str(name)) if name in NAMES and node not in defaults:
                return True
            case ast.ImportFrom(module=module) if module in MODULES:
                return True
            case ast.Compare() if "DEFAULT_EDITION" in ast.unparse(node):
                return True
    return False


@pytest.mark.parametrize(
    "code",
    [
        "request.edition == 'core'",
        "unit.edition is EDITIONS['tw']",
        "unit.edition.title != 'Master Rules'",
        "unit.edition is DEFAULT_EDITION",
        "from tohit.battletech.editions.core import CORE_RULES",
    ],
)
def test_asking_by_name_is_seen(code):
    assert asks_by_name(code)


def test_no_rule_asks_for_an_edition_by_name():
    assert [path.name for path in RULE_FILES if asks_by_name(path.read_text(encoding="utf-8"))] == []


def test_the_editions_differ_in_every_figure():
    first, *others = EDITIONS.values()
    names = [each.name for each in fields(Edition)]
    assert [
        name for name in names if all(getattr(each, name) == getattr(first, name) for each in others)
    ] == []


def test_what_an_edition_names_exists():
    systems = {system.name for system in SYSTEMS}
    code = "".join(path.read_text(encoding="utf-8") for path in RULE_FILES)
    for edition in EDITIONS.values():
        assert {*edition.ecm_radii, *edition.melee_to_hit} <= systems
        for subject, left in edition.left_out.items():
            assert subject in systems if left.topics else f'"{subject}")' in code


def test_a_change_from_one_tool_is_marked_as_a_ruling():
    rules = {rule.code: rule for rule in RULES}
    assert "rests on MegaMek alone" in rules["gyro"].ruling
    assert "rests on mekbay alone" in rules["precision"].ruling
    assert rules["secondary_target"].ruling is None
    assert "provisionally, from MegaMek and mekbay" in rules["secondary_target"].source
