"""Rolemaster table packs."""

from tohit.api.operation import Routes

routes = Routes("/v1/rolemaster", "Rolemaster packs")
