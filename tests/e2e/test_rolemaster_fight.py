"""Four against four, to the end, over HTTP. Each round takes the last one's combatants and new
declarations."""

import random

import httpx
import pytest

from tests.support import check_answer

ARMS = [
    ("one_handed", "broadsword"),
    ("two_handed", "two-handed sword"),
    ("pole_arm", "halberd"),
    ("bow", "long bow"),
]
LONGEST_FIGHT = 60


def muster(with_tables):
    return [
        {
            "id": f"{side}{place}",
            "stats": {"quickness": 60 + 7 * place + len(side)},
            "hits": {"max": 50, "death_at": 110},
            "armor": {"type": 1 + 4 * place},
            "weapon": {"kind": kind, "ob": 85, "fumble_range": 3, "table": table if with_tables else None},
        }
        for side in ("red", "blue")
        for place, (kind, table) in enumerate(ARMS)
    ]


def standing(combatants, side):
    return [
        each["id"]
        for each in combatants
        if each["id"].startswith(side) and not each.get("dead") and each["hits"].get("taken", 0) <= 50
    ]


def declare(combatant, combatants):
    foes = standing(combatants, "blue" if combatant["id"].startswith("red") else "red")
    foe = foes[int(combatant["id"][-1]) % len(foes)]
    shoots = combatant["weapon"]["kind"] == "bow"
    return {**combatant, "action": {"fire_a": {"target": foe}} if shoots else {"target": foe, "parry": 10}}


def fight(combatants, play_round):
    """Checks each round's books: hits grow by what its events say, and by nothing else."""
    kinds = set()
    for number in range(LONGEST_FIGHT):
        if not (standing(combatants, "red") and standing(combatants, "blue")):
            return kinds
        answer = play_round([declare(each, combatants) for each in combatants], number)
        assert (answer["status"], answer["unused_rolls"], answer["unused_readings"]) == ("resolved", [], [])
        owed = {each["id"]: each["hits"].get("taken", 0) for each in combatants}
        for event in (event for phase in answer["phases"] for event in phase["events"]):
            kinds.add(event["kind"])
            if event["fumble"]:
                owed[event["actor"]] += event["fumble"]["effect"]["hits"]
            elif event["result"]:
                owed[event["target"]] += event["result"]["hits"] + sum(
                    each["effect"]["hits"] for each in event["criticals"]
                )
            elif event["kind"] == "bleeding":
                owed[event["target"]] += event["hits"]
        combatants = answer["combatants"]
        assert {each["id"]: each["hits"]["taken"] for each in combatants} == owed
        assert all(each["action"] is None for each in combatants)
    pytest.fail(f"Both sides still stand after {LONGEST_FIGHT} rounds.")


@pytest.fixture
def rounds(server_url, catalogue):
    with httpx.Client(base_url=server_url, trust_env=False) as http:

        def rounds(body):
            answer = http.post("/v1/rolemaster/rounds", json=body).raise_for_status().json()
            check_answer(answer, catalogue)
            return answer

        yield rounds


def test_with_a_pack_and_the_servers_dice(rounds):
    def play_round(combatants, number):
        answer = rounds({"combatants": combatants, "pack": "demo", "dice": {"seed": f"round {number}"}})
        assert {(source["pack"], source["official"]) for source in answer["sources"]} <= {("demo", False)}
        return answer

    assert {"fire", "attack", "stun_passes", "unconscious"} <= fight(muster(with_tables=True), play_round)


def read_the_book(need):
    """A very short book."""
    if need["table"] == "attack":
        over = need["roll"] - 60 - int(need["column"])
        result = "0" if over <= 0 else f"{over // 4}{'ABCDE'[over // 20]}S" if over > 20 else "3"
        return {"key": need["key"], "table_result": result}
    grave = {"hits": 5, "bleeding": 1, "stun": {"stunned": 1}, "penalties": [{"value": -10, "rounds": 2}]}
    return {"key": need["key"], "effect": grave if need["roll"] > 50 else {"hits": 2}}


def test_from_the_book_and_the_tables_dice(rounds):
    cup = random.Random(4)

    def play_round(combatants, number):
        faces, readings = {}, []
        while True:
            dice = {"rolls": [{"key": key, "faces": each} for key, each in faces.items()], "missing": "ask"}
            answer = rounds(
                {"combatants": combatants, "dice": dice, "readings": readings, "ask_readings": True}
            )
            if answer["status"] == "resolved":
                assert answer["sources"] == []
                return answer
            for need in answer.get("needs", []):
                faces[need["key"]] = [*need["faces_so_far"], cup.randint(1, need["sides"])]
            readings += [read_the_book(need) for need in answer.get("needs_readings", [])]

    assert {"attack", "bleeding", "penalty_ends", "unconscious"} <= fight(
        muster(with_tables=False), play_round
    )
