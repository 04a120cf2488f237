"""What heat does to a 'Mech, and the rolls that end a turn."""

from tohit.battletech.condition import Condition, knows_structure
from tohit.battletech.criticals import Blast, damage_per_shot
from tohit.battletech.harm import explode, write_out
from tohit.battletech.heat_scale import (
    CERTAIN_SHUTDOWN_FROM,
    EXPLOSION_NUMBERS,
    LIFE_SUPPORT_HITS,
    SHUTDOWN_NUMBERS,
    on_scale,
)
from tohit.battletech.ledger import Ledger
from tohit.battletech.modifiers import succeeds
from tohit.battletech.pilot import hurt_pilot
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, RULES
from tohit.battletech.skills import gunnery
from tohit.battletech.wreckage import break_slot, open_slots, slots_at

UNJAM_MODIFIER = 3

HEAT_SHUTDOWN = RULES.declare(
    "procedure",
    "heat_shutdown",
    "Shutdown",
    "Shutdown is avoided on 4, 6, 8 and 10 from heat 14, 18, 22 and 26, and is certain at 30. A 'Mech that "
    "is shut down restarts on the same number, and by itself below 14.",
    source=BOTH_EDITIONS,
    ruling="One roll is made a turn, for the highest threshold. An unconscious pilot cannot make it.",
)
HEAT_EXPLOSION = RULES.declare(
    "procedure",
    "heat_explosion",
    "Ammunition cooks off",
    "An ammunition explosion is avoided on 4, 6 and 8 from heat 19, 23 and 28.",
    source=BOTH_EDITIONS,
    ruling="The bin with the most damaging shot explodes, and among equals the fullest.",
)
LIFE_SUPPORT = RULES.declare(
    "procedure",
    "life_support",
    "Life support",
    "After a life support hit, the pilot takes 1 hit in each turn that ends at heat 15 to 25, and 2 above "
    "that.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on life support. This is the usual rule.",
)
UNJAMMING = RULES.declare(
    "procedure",
    "unjamming",
    "Clearing a jam",
    "A unit that fired nothing, and did not run or jump, clears a Rotary autocannon on gunnery +3. An Ultra "
    "autocannon stays jammed.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on clearing jams. This is the usual rule.",
)


def check_reactor(ledger: Ledger) -> None:
    """Shut down, stay down, keep running or restart."""
    unit = ledger.unit
    needed, roll = on_scale(SHUTDOWN_NUMBERS, unit.heat), None
    if needed is None:
        runs, why = True, f"heat {unit.heat}"
        if not unit.shutdown:
            return
    elif unit.heat >= CERTAIN_SHUTDOWN_FROM:
        runs, why, needed = False, f"heat {unit.heat}", None
    elif not unit.pilot.conscious:
        runs, why = False, "the pilot is unconscious"
    else:
        key, label = ("restart", "Restart") if unit.shutdown else ("shutdown", "Avoid shutdown")
        roll = ledger.roll(key, f"{label}, on {needed} or more")
        runs, why = succeeds(needed, roll), f"{roll}, needing {needed}"
    kind, result = {
        (False, True): ("shutdown_avoided", "keeps running"),
        (False, False): ("shutdown", "shuts down"),
        (True, True): ("restarted", "restarts"),
        (True, False): ("still_shut_down", "stays shut down"),
    }[unit.shutdown, runs]
    ledger.change(shutdown=not runs)
    ledger.tell(kind, HEAT_SHUTDOWN, f"The reactor {result} ({why}).", roll=roll, needed=needed)
    if kind == "shutdown":
        ledger.owe("shutdown")


def check_ammunition(ledger: Ledger, condition: Condition) -> None:
    unit = ledger.unit
    needed = on_scale(EXPLOSION_NUMBERS, unit.heat)
    if needed is None:
        return
    live = [
        (damage, ammo.shots, -index)
        for index, ammo in enumerate(ledger.sheet.ammunition or ())
        if condition.shots_in(ammo) and (damage := damage_per_shot(ammo, unit))
    ]
    if not live:
        return
    roll = ledger.roll("explosion", f"Avoid an ammunition explosion, on {needed} or more")
    holds = succeeds(needed, roll)
    kind, result = ("explosion_avoided", "holds") if holds else ("ammunition_cooked_off", "cooks off")
    ledger.tell(
        kind, HEAT_EXPLOSION, f"The ammunition {result} ({roll}, needing {needed}).", roll=roll, needed=needed
    )
    if not holds:
        damage, shots, index = max(live)
        _cook_off(ledger, -index, damage * shots)


def check_life_support(ledger: Ledger, condition: Condition) -> None:
    if condition.damage.life_support and (hits := on_scale(LIFE_SUPPORT_HITS, ledger.unit.heat)):
        ledger.tell(
            "life_support_failed", LIFE_SUPPORT, f"Life support cannot cope with heat {ledger.unit.heat}."
        )
        hurt_pilot(ledger, hits, "the heat", "life_support")


def unjam(ledger: Ledger, index: int, key: str, hindrance: str | None) -> None:
    name = ledger.sheet.weapons[index].name
    if hindrance:
        ledger.tell(
            "still_jammed", UNJAMMING, f"The {name} cannot be cleared: {hindrance}.", status="not_allowed"
        )
        return
    needed = gunnery(ledger.unit).value + UNJAM_MODIFIER
    roll = ledger.roll(key, f"Clear the {name}, on {needed} or more")
    cleared = succeeds(needed, roll)
    ledger.mark_weapon(index, jammed=not cleared)
    kind, result = ("unjammed", "is cleared") if cleared else ("still_jammed", "stays jammed")
    ledger.tell(kind, UNJAMMING, f"The {name} {result} ({roll}, needing {needed}).", roll=roll, needed=needed)


def _cook_off(ledger: Ledger, index: int, damage: int) -> None:
    ammo = (ledger.sheet.ammunition or ())[index]
    ledger.spend(index, ammo.shots)
    what = f"{ammo.weapon} ammunition"
    if ammo.location is None or not knows_structure(ledger.unit):
        summary = f"{what} explodes for {damage}: the sheet cannot place it, so mark it yourself."
        ledger.tell("explosion_unplaced", HEAT_EXPLOSION, summary, ammo.location, damage)
        hurt_pilot(ledger, 2, "the explosion", "explosion")
        return
    write_out(ledger)
    slots = slots_at(ledger.sheet, ammo.location) or ()
    for number in open_slots(ledger.sheet, ammo.location):
        if (slots[number].kind, slots[number].id) == ("ammunition", ammo.id):
            break_slot(ledger, ammo.location, number)
    explode(ledger, Blast(ammo.location, damage, what), "explosion")
