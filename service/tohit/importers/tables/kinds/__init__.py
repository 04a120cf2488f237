"""Each kind of table, built from a draft."""
