"""The Python client, generated afresh and installed where there is no tohit, against a real server."""

import json

import pytest

from scripts.clients import GenerationFailed, python_client
from scripts.servers import tohit_server
from tests.battletech.builders import EVERY_EDITION
from tests.integration import scratch
from tests.integration.battles import faults_of, fight
from tests.integration.scratch import API_KEY, PROGRAMS
from tohit.api.routes import OPERATIONS

pytestmark = pytest.mark.integration

((DOCUMENTED, PRINTED),) = [
    block for block in scratch.code_blocks("docs/integration.md", "python") if "tohit_client" in block[0]
]

MISTAKES = """from tohit_client.models import SalvoNeedsDice, SalvoResolved, Unit
Unit(movement="run")
Unit(gunery=3)
def needs(answer: SalvoResolved | SalvoNeedsDice) -> object: return answer.needs
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("python-client")
    scratch.write_files_to_import(home)
    return home


@pytest.fixture(scope="module")
def python(home):
    return scratch.install(home, python_client(scratch.copy_openapi(home)))


@pytest.fixture(scope="module")
def url():
    with tohit_server(env={"TOHIT_API_KEYS": API_KEY}) as server:
        yield server.url


@pytest.fixture(scope="module")
def round_trips(home, python, url):
    return json.loads(
        scratch.run(python, PROGRAMS / "examples.py", home / "openapi/openapi.json", url, API_KEY)
    )


@pytest.mark.parametrize("scene", scratch.SCENES)
def test_a_program_plays_through_the_client(home, python, url, scene):
    scratch.run(python, PROGRAMS / "play.py", scene, url, API_KEY, cwd=home)


@pytest.mark.parametrize("edition", EVERY_EDITION)
def test_two_mixed_forces_fight_to_the_end_on_a_board(python, url, edition):
    assert list(faults_of(fight(python, url, edition, edition), edition)) == []


def test_the_documented_program_prints_what_is_shown(python, server_url):
    assert scratch.run(python, "-c", DOCUMENTED.replace(scratch.DOCUMENTED_URL, server_url)) == PRINTED


def test_the_client_and_its_users_pass_mypy_strict(home, python):
    for name in ("play.py", "battle.py"):
        (home / name).write_bytes((PROGRAMS / name).read_bytes())
    (home / "documented.py").write_text(DOCUMENTED)
    scratch.mypy(python, "play.py", "battle.py", "documented.py", cwd=home)
    scratch.mypy(python, "tohit_client", cwd=home / "openapi/clients/python")


def test_mypy_catches_a_users_mistakes(home, python):
    (home / "mistakes.py").write_text(MISTAKES)
    report = scratch.mypy(python, "mistakes.py", cwd=home, succeeds=False)
    assert [line.split(":")[1] for line in report.splitlines() if ": error:" in line] == ["2", "3", "4"]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.id)
def test_examples_and_their_answers_go_through_the_models_unchanged(round_trips, operation):
    pairs = round_trips[operation.id]
    assert len(pairs) >= len(operation.examples)
    for before, after in pairs:
        assert after == before


def test_a_warning_fails_the_generation(tmp_path):
    openapi = scratch.copy_openapi(tmp_path)
    document = json.loads((openapi / "openapi.json").read_bytes())
    answer = document["paths"]["/v1/rolls"]["post"]["responses"]["200"]["content"]
    answer["application/x-unheard-of"] = answer.pop("application/json")
    (openapi / "openapi.json").write_text(json.dumps(document))
    with pytest.raises(GenerationFailed, match="WARNING"):
        python_client(openapi)
