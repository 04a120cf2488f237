"""Running `programs/battle.py`, and what must hold of any game that it plays."""

import json

from tests.integration import scratch
from tests.integration.scratch import API_KEY, PROGRAMS

KINDS = ("mech", "vehicle", "infantry", "battle_armor")


def fight(python, url, edition, seed, *files):
    return json.loads(scratch.run(python, PROGRAMS / "battle.py", url, API_KEY, edition, seed, *files))


def faults_of(battle, edition):
    game, events = battle["game"], battle["events"]
    left = {unit["team"] for unit in game["units"] if not unit["destroyed"]}
    if not battle["over"]:
        yield f"nobody has won after {game['turn'] - 1} turns"
    elif left != {battle["winner"]} - {None}:
        yield f"the winner is {battle['winner']}, and {sorted(left)} are left"
    if game["edition"] != edition:
        yield f"the edition became {game['edition']}"
    for kind in KINDS:
        if not events.get(f"{kind} move resolved"):
            yield f"no {kind} moved"
        if events.get(f"{kind} weapon_attack not_allowed"):
            yield f"a {kind} was refused the fire that was advised"
