"""MegaMek's `.mtf` unit files, in every generation of the format."""

from tohit.importers.mtf.notes import UnitWarning
from tohit.importers.mtf.unit import ImportedUnit, import_mtf

__all__ = ["ImportedUnit", "UnitWarning", "import_mtf"]
