"""Rolemaster combat."""
