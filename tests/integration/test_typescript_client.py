"""The TypeScript client, generated afresh and installed from its tarball, against a real server."""

import json
import shutil
from importlib.metadata import version

import pytest

from scripts.clients import GenerationFailed, typescript_client
from scripts.servers import tohit_server
from tests.integration import scratch
from tests.integration.scratch import API_KEY, PROGRAMS
from tohit.api.routes import OPERATIONS

pytestmark = pytest.mark.integration

((DOCUMENTED, PRINTED),) = scratch.code_blocks("docs/integration.md", "ts")

TSC = ["openapi/clients/typescript/node_modules/.bin/tsc", "--strict", "--module", "nodenext"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A project that has installed the client."""
    home = tmp_path_factory.mktemp("typescript-client")
    tarball = typescript_client(scratch.copy_openapi(home))
    (home / "package.json").write_text('{"type": "module"}')
    scratch.run("npm", "install", "--prefer-offline", "--no-audit", tarball, "@types/node@20", cwd=home)
    scratch.write_files_to_import(home)
    return home


@pytest.fixture(scope="module")
def compiled(home, server_url):
    """The programs have passed `tsc --strict`."""
    shutil.copy(PROGRAMS / "play.ts", home)
    (home / "documented.ts").write_text(DOCUMENTED.replace(scratch.DOCUMENTED_URL, server_url))
    scratch.run(*TSC, "play.ts", "documented.ts", cwd=home)
    return home


@pytest.fixture(scope="module")
def url():
    with tohit_server(env={"TOHIT_API_KEYS": API_KEY}) as server:
        yield server.url


@pytest.mark.parametrize("scene", scratch.SCENES)
def test_a_program_plays_through_the_client(compiled, url, scene):
    scratch.run("node", "play.js", scene, url, API_KEY, cwd=compiled)


def test_the_documented_program_prints_what_is_shown(compiled):
    assert scratch.run("node", "documented.js", cwd=compiled) == PRINTED


def test_examples_and_their_answers_fit_the_types(home, post):
    lines = ['import type { operations } from "tohit-client";']
    for operation in (each for each in OPERATIONS if each.source == "json"):
        types = f'operations["{operation.id}"]'
        for example in operation.examples.values():
            request = f'{types}["requestBody"]["content"]["application/json"]'
            answer = f'{types}["responses"][200]["content"]["application/json"]'
            lines.append(f"({json.dumps(example)}) satisfies {request};")
            lines.append(f"({json.dumps(post(operation.path, example))}) satisfies {answer};")
    (home / "examples.ts").write_text("\n".join(lines))
    scratch.run(*TSC, "--noEmit", "--skipLibCheck", "examples.ts", cwd=home)


def test_the_package_has_the_version_of_the_service(home):
    assert json.loads((home / "node_modules/tohit-client/package.json").read_bytes())["version"] == version(
        "tohit"
    )


def test_a_warning_fails_the_generation(tmp_path):
    openapi = scratch.copy_openapi(tmp_path)
    document = json.loads((openapi / "openapi.json").read_bytes())
    document["components"]["schemas"]["RollResolved"]["type"] = "string"
    (openapi / "openapi.json").write_text(json.dumps(document))
    with pytest.raises(GenerationFailed, match="Discriminator mapping"):
        typescript_client(openapi)
