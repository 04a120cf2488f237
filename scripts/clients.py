"""Generate the Python and TypeScript clients from the OpenAPI document: `make clients`."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

OPENAPI = Path(__file__).parent.parent / "openapi"


class GenerationFailed(Exception):
    """A generator failed or warned. A warning means that it left out or guessed part of the document."""


def python_client(openapi: Path = OPENAPI) -> Path:
    """Generate the project `clients/python` from `openapi.json`, both under `openapi`."""
    clients = openapi / "clients"
    shutil.rmtree(clients / "python", ignore_errors=True)
    generate = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning", "--meta=uv"]
    _run([*generate, "--path=../openapi.json", "--config=python.yaml", "--output-path=python"], clients)
    return clients / "python"


def typescript_client(openapi: Path = OPENAPI) -> Path:
    """Build the package `clients/typescript`, and return its tarball."""
    package = openapi / "clients/typescript"
    npm = shutil.which("npm")
    if npm is None:
        raise GenerationFailed("The TypeScript client needs Node.js and npm.")
    quiet = [npm, "--loglevel=error", "--no-update-notifier"]
    _run([*quiet, "ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"], package)
    _run([*quiet, "run", "build"], package, warns_on_stderr=True)
    packed = package / _run([*quiet, "pack"], package).strip()
    return packed.replace(package / "tohit-client.tgz")


def _run(command: list[str], directory: Path, *, warns_on_stderr: bool = False) -> str:
    # The Python generator formats its code with the ruff of this environment.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])
    # Node's warnings about its own deprecations say nothing of the document.
    env = os.environ | {"PATH": path, "NODE_NO_WARNINGS": "1"}
    done = subprocess.run(command, cwd=directory, env=env, capture_output=True, encoding="utf-8")
    if done.returncode or (warns_on_stderr and done.stderr.strip()):
        raise GenerationFailed(f"{' '.join(command)}\n{done.stdout}{done.stderr}")
    return done.stdout


GENERATORS = {"python": python_client, "typescript": typescript_client}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GENERATORS, help="generate one client, not both")
    only = parser.parse_args().only
    for language, generate in GENERATORS.items():
        if only in (None, language):
            try:
                print(f"{language}: {os.path.relpath(generate())}", flush=True)
            except GenerationFailed as failure:
                sys.exit(str(failure))


if __name__ == "__main__":
    main()
