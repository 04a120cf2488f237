"""A game, and a whole turn of it: all that lies between the single actions."""
