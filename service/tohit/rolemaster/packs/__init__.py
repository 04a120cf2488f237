"""Table packs: their format, their checks, and reading a cell."""
