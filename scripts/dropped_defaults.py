"""The fields that have lost their `default` in the schema since the first release.

A field belongs here only if leaving it out still means the old default in every request that a release
with that default could make.
"""

_ON_A_BOARD = "Left out, it is the old default, unless the request has a `board` to work it out from."

DROPPED_DEFAULTS: dict[str, str] = {
    "SalvoTarget.side": _ON_A_BOARD,
    "SalvoTarget.arc": _ON_A_BOARD,
    "SalvoTarget.partial_cover": _ON_A_BOARD,
    "SalvoTarget.concealed_in_building": _ON_A_BOARD,
    "PhysicalAttackRequest.side": _ON_A_BOARD,
    "PhysicalAttackRequest.elevation": _ON_A_BOARD,
}
