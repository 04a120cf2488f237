"""Bytes to packs and units: the only code that knows the file formats that people use."""
