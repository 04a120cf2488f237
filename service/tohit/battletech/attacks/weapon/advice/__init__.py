"""Advice on what to fire."""
