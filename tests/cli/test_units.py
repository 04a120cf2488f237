import json

import pytest
from typer.testing import CliRunner

from tests.importers.mtf.files import BUSY, mtf
from tohit.cli import app


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lance/old").mkdir(parents=True)
    (tmp_path / "lance/mule.mtf").write_text(BUSY)
    (tmp_path / "lance/old/mule.MTF").write_text(mtf(fields={"Mass": "20"}))
    (tmp_path / "lance/tripod.mtf").write_text(mtf(fields={"Config": "Tripod"}))
    return tmp_path


def run(*arguments, **more):
    return CliRunner().invoke(app, ["unit", "import", *arguments], catch_exceptions=False, **more)


def test_one_unit_is_printed_as_the_route_returns_it_with_its_warnings_apart(client):
    result = run("lance/mule.mtf")
    assert result.exit_code == 0
    assert (
        json.loads(result.stdout) == client.post("/v1/battletech/units/import", content=BUSY).json()["unit"]
    )
    assert "Small Chemical Laser is not in the catalogue" in result.stderr
    assert run("-", input=BUSY).stdout == result.stdout


def test_a_refusal_names_the_file_and_the_line_and_leaves_the_output_alone(folder):
    assert run("lance/mule.mtf", "-o", "unit.json").exit_code == 0
    result = run("lance/tripod.mtf", "-o", "unit.json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "tripod.mtf: Line 4: the configuration 'Tripod'" in result.stderr
    assert json.loads((folder / "unit.json").read_text())["tonnage"] == 65


def test_a_folder_keeps_its_shape_and_one_refusal_stops_no_other(folder):
    result = run("lance", "--output", "units")
    assert result.exit_code == 1
    assert result.stderr.endswith("2 imported, 1 refused.\n")
    written = {path.relative_to(folder).as_posix() for path in (folder / "units").rglob("*.*")}
    assert written == {"units/mule.json", "units/old/mule.json"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent.mtf"], "absent.mtf: No such file"),
        (["lance"], "need a folder"),
        (["lance/mule.mtf", "--edition", "3025"], "Unknown edition"),
        (["lance/mule.mtf", "-o", "lance/tripod.mtf"], "not written over"),
        (["lance/mule.mtf", "lance/old/mule.MTF", "-o", "units"], "would be written over"),
    ],
)
def test_what_cannot_be_done_is_said(arguments, words):
    result = run(*arguments)
    assert result.exit_code != 0
    assert words in result.stderr
