"""What a slot of ammunition holds."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tohit.battletech.anatomy import AmmoKind, Faction, Missiles
from tohit.battletech.attacks.weapon.shot import munitions
from tohit.battletech.editions.edition import Edition
from tohit.battletech.unit.sheet import AmmoBin, MountedWeapon
from tohit.battletech.weapons.loads import STANDARD, Load, loaded
from tohit.battletech.weapons.model import WeaponModel
from tohit.battletech.weapons.names import find_weapon, weapon_spelled
from tohit.core.text import fold, quoted
from tohit.importers.mtf.arms import model_named, plain_name
from tohit.importers.mtf.labels import Label
from tohit.importers.mtf.notes import Notes

_IS_AMMUNITION = re.compile("ammo|narc.*pods$")
_PACKAGING = re.compile("ammo|pods$|full$|slug$|half$|12ton$")
_MUNITION_FIRST = re.compile("^([a-z]*(?:capable|homing|cluster))ammo(.+)")
_BULKY = re.compile("precision|armorpiercing(?!mortar)|thunder(augmented|inferno|active|vibrabomb)")
"""Munitions of which a ton holds fewer shots: half, unless the edition has a figure."""
_LONGEST_WEAPON_NAME = 40
_RESPELLINGS = (
    ("^is(?=inarc)", ""),
    ("hyperassaultgauss(rifle)?", "hag"),
    ("antipersonnelgauss", "apgauss"),
    ("gauss(?!rifle)", "gaussrifle"),
    ("^(?=[0-9]+x)", "lb"),
    ("^streak(?=[0-9])", "streaksrm"),
    ("^([ls])rtorpedo", r"\1rt"),
    ("^(sc|armorpiercing)mortar", "mechmortar"),
    ("^nailrivet(gun)?", "nailgun"),
    ("^imp(?=srm)", "improved"),
    ("^ac10primitive", "ac10p"),
    ("^tbolt", "thunderbolt"),
    ("^elrm([0-9]+)(thb)?", r"extendedlrm\1"),
    ("^lrv", "lrt"),
    ("^protoac", "protomechac"),
    ("^hypervelocityac", "hvac"),
    ("^arrow(?!iv)", "arrowiv"),
)
"""Where ammunition is not spelled as its weapon is."""
_KINDS: dict[str, AmmoKind] = {
    "": "standard",
    "standard": "standard",
    "proto": "standard",
    "cl": "cluster",
    "cluster": "cluster",
    "er": "er",
    "he": "he",
    "artemis": "artemis",
    "artemisiv": "artemis",
    "artemiscapable": "artemis",
    "artemisivcapable": "artemis",
    "artemisvcapable": "artemis",
    "narc": "narc",
    "narccapable": "narc",
}
_ARTILLERY: dict[str, tuple[int, int]] = {
    # the shots in a ton, and what each adds to an explosion
    "Arrow IV": (5, 20),
    "Thumper": (20, 15),
    "Sniper": (10, 20),
    "Long Tom": (5, 25),
    "Thumper Cannon": (20, 5),
    "Sniper Cannon": (10, 10),
    "Long Tom Cannon": (5, 20),
}


class Rounds(NamedTuple):
    weapon: str
    shots: int
    """In a ton, before the edition has its say."""
    load: Load = STANDARD
    model: WeaponModel | None = None
    damage_per_shot: int | None = None
    kind_in_id: AmmoKind | None = None
    """The kind that release 1.0.0 took it for, if that was another."""


def is_ammunition(label: Label) -> bool:
    return bool(_IS_AMMUNITION.search(label.bare))


def rounds_of(label: Label, chassis: Faction) -> Rounds | None:
    """None if neither the catalogue nor the table of artillery says what a ton of it is."""
    bare = _PACKAGING.sub("", _MUNITION_FIRST.sub(r"\2\1", label.bare))
    for pattern, spelling in _RESPELLINGS:
        bare = re.sub(pattern, spelling, bare)
    name = plain_name(bare) or ""
    if name in _ARTILLERY:
        rounds: Rounds | None = Rounds(name, _ARTILLERY[name][0], damage_per_shot=_ARTILLERY[name][1])
    else:
        rounds = _catalogued(label._replace(bare=bare), chassis)
    if rounds is None:
        return None
    if label.text.upper().endswith("-X (CL)"):  # Here alone, that mark means cluster and not Clan.
        rounds = rounds._replace(load=Load("cluster"), kind_in_id="standard")
    return rounds


def _shots_in(label: Label, rounds: Rounds, edition: Edition) -> int:
    if label.shots is not None:
        return label.shots
    shots = rounds.shots * edition.bulky_rounds.get(rounds.load.munition or "", 100) // 100
    return shots // 2 if label.bare.endswith(("half", "12ton")) else shots


def _catalogued(label: Label, chassis: Faction) -> Rounds | None:
    """The longest beginning that names a weapon says which it feeds. The rest names the munition."""
    bulky = _BULKY.search(label.bare)
    bare = _BULKY.sub("", label.bare)
    for end in range(min(len(bare), _LONGEST_WEAPON_NAME), 0, -1):
        stem, rest = label._replace(bare=bare[:end]), bare[end:]
        model = None if rest[:1].isdigit() else _fed_by(stem, chassis)
        if model:
            load = _load(model, (bulky[0] if bulky else "") + rest)
            shots = loaded(model, load).shots_per_ton // (2 if bulky and not load.munition else 1)
            was_special = "artemisv" in rest or rest == "proto"
            return Rounds(model.name, shots, load, model, kind_in_id="special" if was_special else None)
    return None


def _fed_by(stem: Label, chassis: Faction) -> WeaponModel | None:
    marked = stem._replace(tech=stem.tech or chassis)
    model = weapon_spelled(marked.spelling) or model_named(stem, chassis) or find_weapon(stem.bare, chassis)
    return model if model and model.shots_per_ton else None


def _load(model: WeaponModel, words: str) -> Load:
    missiles: Missiles | None = None
    if "missiles" in model.family.modes:
        missiles, words = "srm" if "srm" in words else "lrm", re.sub("[ls]rm", "", words)
    kind = _KINDS.get(words, "special")
    if kind in model.family.ammo_kinds:
        return Load(kind, None, missiles)
    family = loaded(model, Load(missiles=missiles)).family
    known = (
        code for code, munition in munitions().items() if fold(code) == words and family in munition.fits
    )
    return Load("special", next(known, None), missiles)


def bins_of(
    tons: Sequence[tuple[int, Label, Rounds]],
    weapons: Sequence[MountedWeapon],
    edition: Edition,
    notes: Notes,
) -> Iterator[AmmoBin]:
    """A bin, with no id or location, for each line's rounds."""
    guided = {rounds.weapon for _, _, rounds in tons if rounds.load.kind == "artemis"}
    unfed = {weapon.name for weapon in weapons if weapon.artemis} - guided
    for line, label, rounds in tons:
        weapon, load, kind = rounds.weapon, rounds.load, rounds.load.kind
        if kind == "standard" and weapon in unfed:
            kind = "artemis"
            detail = f"The {weapon} has Artemis IV, so its plain ammunition is read as Artemis-capable."
            notes.warn(line, "artemis_ammunition", detail)
        elif kind == "special" and load.munition is None:
            detail = f"{quoted(label.text)} is a munition that is not modelled. It fires as standard."
            notes.warn(line, "unmodelled_ammunition", detail)
        has_both_models = len({mount.tech for mount in weapons if mount.name == weapon}) > 1
        tech = rounds.model.tech if rounds.model and has_both_models and label.tech else None
        yield AmmoBin(
            weapon,
            _shots_in(label, rounds, edition),
            None,
            None,
            kind,
            tech,
            rounds.damage_per_shot,
            load.munition,
            load.missiles,
        )
