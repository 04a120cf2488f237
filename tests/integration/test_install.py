"""The package serves on its own: installed from a wheel or from git, and run outside the checkout."""

import os
import shutil
import subprocess
import sys

import httpx
import pytest

from scripts.servers import tohit_server
from tests.support import ROOT, given

pytestmark = pytest.mark.integration

UV = os.environ.get("UV") or shutil.which("uv")


def install_wheel(directory, python):
    subprocess.run([UV, "build", "--quiet", "--out-dir", directory / "dist", ROOT], check=True)
    (wheel,) = (directory / "dist").glob("*.whl")
    subprocess.run([UV, "pip", "install", "--quiet", "--python", python, wheel], check=True)


def install_from_git(directory, python):
    subprocess.run([python, "-m", "pip", "install", "--quiet", f"git+{ROOT.as_uri()}"], check=True)


@pytest.mark.parametrize("install", [install_wheel, install_from_git])
def test_an_installed_tohit_serves_both_attacks(tmp_path, install):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    install(tmp_path, tmp_path / "venv/bin/python")
    swing = {
        "attacker": {"weapon": {"ob": 90, "table": "broadsword"}},
        "defender": {"db": 20},
        "pack": "demo",
        "dice": given({"attack": [60]}, missing="roll"),
    }
    salvo = {"attacker": {}, "targets": [{"unit": {}, "range": 7, "weapons": [{"name": "Medium Laser"}]}]}
    with (
        tohit_server(command=[tmp_path / "venv/bin/tohit"], cwd=tmp_path) as server,
        httpx.Client(base_url=server.url, timeout=30) as client,
    ):
        attack = client.post("/v1/rolemaster/attacks", json=swing).json()
        assert (attack["net_roll"]["total"], attack["result"]["hits"] > 0) == (60 + 90 - 20, True)
        shots = client.post("/v1/battletech/weapon-attacks", json=salvo).json()["targets"][0]["shots"]
        assert shots[0]["to_hit"]["total"] == 4 + 4
        for page in ("/", "/docs", "/static/docs/swagger-ui-bundle.js"):
            assert client.get(page).status_code == 200
        assert client.get("/openapi.json").json()["components"]["schemas"]["Item"]["properties"]["code"][
            "description"
        ]
