"""Fight games to their end through the generated Python client, with players' boards and unit files.

Run as `python -m tests.acceptance.real_games SHARED`. No importer reads infantry, so the troops are our own.
"""

import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.clients import python_client
from scripts.servers import tohit_server
from tests.integration import scratch
from tests.integration.battles import faults_of, fight

GAMES = {
    # edition: the board, then the 'Mechs and the vehicles, for red and blue in turn
    "bmr": (
        "MapSet2/16x17 BattleTech",
        "warhammer-whm-6r.2025",
        "marauder-mad-3r.2025",
        "jenner-jr7-d.2025",
        "hunchback-hbk-4g.2025",
        "3039u/Patton Tank",
        "3039u/Condor Heavy Hover Tank",
    ),
    "tw": (
        "MapSet3/16x17 Rolling Hills 1",
        "mad-cat-timber-wolf-prime.2025",
        "atlas-as7-k.2025",
        "puma-adder-prime.2021",
        "quad-scorpion-scp-1n.2025",
        "3058Uu/Manticore Heavy Tank (LB-X)",
        "3039u/Warrior H-7 Attack Helicopter",
    ),
    "core": (
        "MapSet2/16x17 Scattered Woods",
        "thor-summoner-prime.2025",
        "nightstar-nsr-9j.2025",
        "catapult-cplt-c1.2025",
        "awesome-aws-8q.2021",
        "3039u/Schrek PPC Carrier",
        "3050U/Demon Tank (Horned Demon)",
    ),
}


def files_of(real, home, board, *units):
    with zipfile.ZipFile(real / "megamek.zip") as archive:
        yield archive.extract(f"boards/{board}.board", home)
        for name in units:
            yield archive.extract(f"vehicles/{name}.blk", home) if "/" in name else real / f"mtf/{name}.mtf"


def main(real):
    failed = False
    with TemporaryDirectory() as made, tohit_server(env={"TOHIT_API_KEYS": scratch.API_KEY}) as server:
        home = Path(made)
        python = scratch.install(home, python_client(scratch.copy_openapi(home)))
        for edition, names in GAMES.items():
            battle = fight(python, server.url, edition, "real", *files_of(real, home, *names))
            faults = list(faults_of(battle, edition))
            ending = (
                "; ".join(faults)
                or f"{battle['winner'] or 'nobody'} wins in turn {battle['game']['turn'] - 1}"
            )
            print(f"{edition}, on {names[0]}: {ending}", flush=True)
            failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve() / "real"))
