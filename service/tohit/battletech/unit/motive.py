"""How a kind of unit gets over the ground."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace


class Motive(Struct, frozen=True, eq=False):
    """The figures of one way of moving. Each cost is in MP, on top of the 1 for any hex."""

    terrain: Mapping[str, int]
    forbidden: frozenset[str]
    water: tuple[int, ...]
    """The cost of depth 1, 2 and so on. The last holds for anything deeper. With none, it cannot wade."""
    level: int
    """The cost of each level up or down."""
    most_levels: int
    most_levels_backward: int
    turn: int
    sidestep: int | None
    """The cost of stepping into a side hex without turning, for a unit that can."""
    rolls: frozenset[str]
    """The codes of the hazards for which it makes a piloting roll."""
    runs: bool = True
    road_bonus: int = 0
    """The MP that it gains for a move wholly on pavement or road."""
    floats: bool = False
    """Whether it stays on the surface of water."""
    flies: bool = False
    walks_indoors: bool = False
    """Whether a building costs it nothing to enter."""
    runs_in_water: bool = False
    water_rolls: tuple[int, ...] = (0,)
    """The modifiers for entering depth 1, 2 and so on."""
    wades_safely: bool = False
    """Whether it walks into water with no roll."""


TWO_LEGGED = Motive(
    terrain={"light_woods": 1, "heavy_woods": 2, "rough": 1, "rubble": 1, "swamp": 1},
    forbidden=frozenset({"ultra_woods"}),
    water=(1, 3),
    level=1,
    most_levels=2,
    most_levels_backward=0,
    turn=1,
    sidestep=None,
    rolls=frozenset({"entering_water", "entering_rubble", "entering_swamp", "entering_building", "skid"}),
)
FOUR_LEGGED = replace(TWO_LEGGED, sidestep=1)

TRACKED = Motive(
    terrain={"light_woods": 1, "rough": 1, "rubble": 1, "swamp": 1},
    forbidden=frozenset({"heavy_woods", "ultra_woods"}),
    water=(),
    level=2,
    most_levels=1,
    most_levels_backward=0,
    turn=1,
    sidestep=None,
    rolls=frozenset({"entering_swamp", "entering_building", "skid"}),
    road_bonus=1,
)
WHEELED = replace(
    TRACKED, terrain={"swamp": 1}, forbidden=TRACKED.forbidden | {"light_woods", "rough", "rubble"}
)
HOVER = replace(
    TRACKED,
    terrain={"rough": 1, "rubble": 1},
    forbidden=TRACKED.forbidden | {"light_woods"},
    rolls=frozenset({"entering_building", "sideslip"}),
    floats=True,
)
VTOL = replace(
    HOVER, terrain={}, forbidden=frozenset(), level=1, rolls=frozenset({"sideslip"}), road_bonus=0, flies=True
)


def for_infantry(motive: Motive) -> Motive:
    """Infantry has no facing, makes no rolls, and does not run."""
    return replace(
        motive,
        turn=0,
        most_levels_backward=1,
        rolls=frozenset(),
        runs=False,
        road_bonus=0,
        walks_indoors=True,
    )


ON_FOOT = for_infantry(
    replace(
        TRACKED,
        terrain={"heavy_woods": 1, "rough": 1, "rubble": 1, "swamp": 1},
        forbidden=TWO_LEGGED.forbidden,
    )
)
