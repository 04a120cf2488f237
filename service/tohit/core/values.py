"""The bases of everything that crosses the wire, and the bounded text types that both games use.

The string under a field is that field's description in the OpenAPI document.
"""

from typing import Annotated

from msgspec import Meta, Struct


class Input(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Something that a caller sends, or state that comes back to be sent again."""


class Output(Struct, frozen=True, gc=False):
    """Something that is only returned. Its fields have no defaults, so that clients can rely on each."""


Id = Annotated[str, Meta(min_length=1, max_length=64)]
Name = Annotated[str, Meta(min_length=1, max_length=120)]
Prose = Annotated[str, Meta(max_length=2000)]
Probability = Annotated[float, Meta(ge=0, le=1)]
