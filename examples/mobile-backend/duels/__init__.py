"""A backend for a mobile BattleTech duel. It keeps the state and owns the seeds; tohit has the rules."""
