"""A user of the Python client. Run as `play.py SCENE URL KEY`, beside the files to import."""

import asyncio
import sys
from pathlib import Path
from typing import assert_never

from tohit_client import AuthenticatedClient, Client
from tohit_client.api.battletech import resolve_battletech_weapon_attack
from tohit_client.api.battletech_units import import_battletech_unit
from tohit_client.api.rolemaster import resolve_rolemaster_attack
from tohit_client.api.rolemaster_packs import import_rolemaster_tables
from tohit_client.models import (
    ArmorPoints,
    Combatant,
    DiceOptions,
    GivenRoll,
    ProblemDetails,
    RecordSheet,
    RolemasterAttackRequest,
    RolemasterWeapon,
    SalvoRequest,
    SalvoTarget,
    Unit,
    WeaponChoice,
)
from tohit_client.types import File

SCENE, URL, KEY = sys.argv[1:]
client = AuthenticatedClient(URL, token=KEY, raise_on_unexpected_status=True)

SWORDSMAN = Combatant(weapon=RolemasterWeapon(ob=90))


def laser(target: Unit, distance: int = 5, rolls: list[GivenRoll] | None = None) -> SalvoRequest:
    return SalvoRequest(
        attacker=Unit(gunnery=4, movement="ran"),
        targets=[SalvoTarget(unit=target, range_=distance, weapons=[WeaponChoice(name="Medium Laser")])],
        dice=DiceOptions(rolls=rolls or [], missing="ask"),
    )


def battletech() -> None:
    """Asked for its dice, a laser hits the center torso. The target that comes back is hit again."""
    table = {"shot.0.0": [5, 5], "shot.0.0.location.0": [3, 4]}
    target = Unit(tonnage=50, hexes_moved=5, sheet=RecordSheet(armor=ArmorPoints(center_torso=20)))
    for armor_left in (15, 10):
        rolls: list[GivenRoll] = []
        while True:
            answer = resolve_battletech_weapon_attack.sync(client=client, body=laser(target, rolls=rolls))
            assert answer is not None
            assert not isinstance(answer, ProblemDetails), answer
            if answer.status == "resolved":
                break
            if answer.status == "needs_dice":
                rolls += [GivenRoll(key=need.key, faces=table[need.key]) for need in answer.needs]
            elif answer.status == "not_allowed":
                raise AssertionError(answer.reasons)
            else:
                assert_never(answer)
        assert [roll.key for roll in rolls] == list(table)
        assert answer.targets[0].shots[0].to_hit.total == 4 + 2 + 2 + 2
        target = answer.targets[0].unit
        assert target.to_dict()["sheet"]["armor"]["center_torso"] == armor_left


def rolemaster() -> None:
    """An open-ended roll is asked to go on, and the book is asked for. Hits add up over two attacks."""
    defender = Combatant(db=60)
    for taken in (12, 24):
        request = RolemasterAttackRequest(attacker=SWORDSMAN, defender=defender, ask_readings=True)
        request.dice = DiceOptions(missing="ask")
        faces = iter([97, 10])
        asked = []
        while True:
            answer = resolve_rolemaster_attack.sync(client=client, body=request)
            assert answer is not None
            assert not isinstance(answer, ProblemDetails), answer
            asked.append(answer.status)
            match answer.status:
                case "resolved":
                    break
                case "needs_dice":
                    (need,) = answer.needs
                    request.dice.rolls = [GivenRoll(key=need.key, faces=[*need.faces_so_far, next(faces)])]
                case "needs_reading":
                    assert answer.needs_readings[0].roll == 97 + 10 + 90 - 60
                    request.dice.rolls = [GivenRoll.from_dict(roll.to_dict()) for roll in answer.rolls]
                    request.table_result = "12"
                case "not_allowed":
                    raise AssertionError(answer.reasons)
                case _:
                    assert_never(answer)
        assert asked == ["needs_dice", "needs_dice", "needs_reading", "resolved"]
        defender = answer.defender
        assert defender.hits
        assert defender.hits.taken == taken


def refusal() -> None:
    answer = asyncio.run(resolve_battletech_weapon_attack.asyncio(client=client, body=laser(Unit(), 10)))
    assert answer is not None
    assert not isinstance(answer, ProblemDetails), answer
    assert answer.status == "not_allowed"
    assert [reason.code for reason in answer.reasons] == ["out_of_range"]


def error() -> None:
    request = laser(Unit(), rolls=[GivenRoll(key="shot.0.0", faces=[7, 1])])
    response = resolve_battletech_weapon_attack.sync_detailed(client=client, body=request)
    assert isinstance(response.parsed, ProblemDetails)
    assert (response.status_code, response.parsed.errors[0].pointer) == (422, "/dice/rolls/0/faces/0")


def keys() -> None:
    in_header = AuthenticatedClient(URL, token=KEY, prefix="", auth_header_name="X-API-Key")
    callers: list[Client | AuthenticatedClient] = [Client(URL), AuthenticatedClient(URL, "wrong"), in_header]
    answers = [resolve_battletech_weapon_attack.sync(client=each, body=laser(Unit())) for each in callers]
    assert [answer and answer.status for answer in answers] == [401, 401, "needs_dice"]


def imports() -> None:
    """What a file gives goes straight into an attack."""
    with Path("unit.mtf").open("rb") as file:
        mech = import_battletech_unit.sync(client=client, body=File(file))
    assert mech is not None
    assert not isinstance(mech, ProblemDetails), mech
    salvo = resolve_battletech_weapon_attack.sync(
        client=client, body=SalvoRequest(attacker=mech.unit, targets=[SalvoTarget(range_=3)])
    )
    assert salvo is not None
    assert salvo.status == "resolved", salvo

    with Path("cudgel.xlsx").open("rb") as file:
        tables = import_rolemaster_tables.sync(client=client, body=File(file), name="cudgel")
    assert tables is not None
    assert not isinstance(tables, ProblemDetails), tables
    request = RolemasterAttackRequest(
        attacker=Combatant(weapon=RolemasterWeapon(ob=90, table="cudgel")),
        pack=tables.pack,
        dice=DiceOptions(rolls=[GivenRoll(key="attack", faces=[30])]),
    )
    blow = resolve_rolemaster_attack.sync(client=client, body=request)
    assert blow is not None
    assert not isinstance(blow, ProblemDetails), blow
    assert blow.result is not None
    assert blow.result.hits == 17


{each.__name__: each for each in (battletech, rolemaster, refusal, error, keys, imports)}[SCENE]()
