"""The maneuver table, computed from the net roll at which each difficulty succeeds in full."""

from tohit.rolemaster.packs.format import DIFFICULTIES, Difficulty, ManeuverRow

_FULL_SUCCESS_AT: dict[Difficulty, int] = {
    "routine": 11,
    "easy": 41,
    "light": 61,
    "medium": 91,
    "hard": 111,
    "very_hard": 131,
    "extremely_hard": 161,
    "sheer_folly": 191,
    "absurd": 231,
}
_ROLLS_IN_A_ROW = 10
_ROW_BOTTOMS = range(-159, 292, _ROLLS_IN_A_ROW)

# Each holds from this far short of full success.
_MISHAPS = (
    (280, "You fail, and fall about as badly as this place allows."),
    (220, "You fail, land in a heap, and drop whatever you were holding."),
    (170, "You fail, and end on your hands and knees."),
    (140, "You fail, and stumble back to where you began."),
    (100, "F"),
)
_LEAST_MARGIN_OF_A_TRIUMPH = 150
_TRIUMPH = "You succeed with time to spare, and make it look like nothing."


def maneuver_table() -> tuple[ManeuverRow, ...]:
    return tuple(
        ManeuverRow(
            None if low == _ROW_BOTTOMS[0] else low,
            None if low == _ROW_BOTTOMS[-1] else low + _ROLLS_IN_A_ROW - 1,
            tuple(_cell(low - _FULL_SUCCESS_AT[difficulty]) for difficulty in DIFFICULTIES),
        )
        for low in _ROW_BOTTOMS
    )


def _cell(margin: int) -> str:
    """Each point short costs 1%. Each 30 points to spare gain 10%."""
    if margin >= _LEAST_MARGIN_OF_A_TRIUMPH:
        return _TRIUMPH
    if margin >= 0:
        return str(100 + margin // 30 * 10)
    return next((text for short, text in _MISHAPS if -margin >= short), str(100 + margin))
