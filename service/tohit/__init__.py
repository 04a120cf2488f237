"""Rolemaster and BattleTech combat rules, as a typed library and a stateless HTTP service."""
