"""The battle round: its eleven phases, and the upkeep that ends it."""
