"""Each file format, reduced to sheets of text."""
