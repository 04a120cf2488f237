"""What a critical does, read from symbols, phrases and named fields."""
