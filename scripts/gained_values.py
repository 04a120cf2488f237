"""The values that closed lists in answers have gained since the first release.

A released client must still read the answer to every request that it could make. So a value belongs here
only if it comes back to a request that itself uses something new.
"""

from typing import NamedTuple


class Gain(NamedTuple):
    field: str
    """`Schema.field`, where `*` stands for any text."""
    values: tuple[str, ...]
    reason: str
    """Why no request of an earlier release gets one of them back."""


_BEYOND_A_MECH = (
    *("front", "left", "right", "rear", "turret", "front_turret", "rotor", "body"),
    *(f"trooper_{number}" for number in range(1, 7)),
)

GAINS: tuple[Gain, ...] = (
    *(
        Gain(f"{schema}.location", _BEYOND_A_MECH, "Only a unit with a `vehicle` or a `squad` has them.")
        for schema in ("Hit", "MountedWeapon", "WeaponChoice", "FiredWeapon")
    ),
    Gain("Unit.terrain", ("rough", "rubble", "swamp", "building"), "They were sent, or come from a board."),
    Gain("UnitDamage.*_arm", ("hip", "upper_leg", "lower_leg", "foot"), "Only a quad's front leg has them."),
    Gain(
        "Combatant.profession",
        (
            "magician",
            "illusionist",
            "alchemist",
            "cleric",
            "animist",
            "healer",
            "mentalist",
            "lay_healer",
            "seer",
            "sorcerer",
            "mystic",
            "astrologer",
            "paladin",
            "dabbler",
            "magent",
        ),
        "A profession comes back only if it was sent.",
    ),
)
