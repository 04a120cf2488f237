"""A unit file of either of MegaMek's formats."""

from tohit.battletech.editions import EditionName
from tohit.importers.blk import import_blk, is_blk
from tohit.importers.mtf import ImportedUnit, import_mtf


def import_unit(data: bytes, edition: EditionName = "bmr") -> ImportedUnit:
    """Raises `Invalid`, naming the line, for a file that is not a 'Mech or a vehicle that we play."""
    return (import_blk if is_blk(data) else import_mtf)(data, edition)
