"""JSON Schemas of structs, with the string under each field as its description."""

import ast
import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import inspect as types

Schema = dict[str, Any]


def components(targets: Iterable[Any], ref_template: str) -> tuple[list[Schema], dict[str, Schema]]:
    """The schema of each target, and by name those of the structs that they refer to."""
    targets = list(targets)
    schemas, named = msgspec.json.schema_components(targets, ref_template=ref_template)
    for struct in {each.cls for each in nested_types(targets) if isinstance(each, types.StructType)}:
        if struct.__name__ not in named:
            raise TypeError(
                f"Two structs are named {struct.__name__}, and clients could not tell them apart."
            )
        _describe(named[struct.__name__], struct)
    return [_tidy(schema) for schema in schemas], {name: _tidy(named[name]) for name in sorted(named)}


def standalone_schema(target: type) -> Schema:
    _, named = components([target], "#/$defs/{name}")
    root = named.pop(target.__name__)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": named}


def nested_types(targets: Iterable[Any]) -> Iterator[types.Type]:
    """Every type that the targets hold, at any depth."""
    waiting = list(types.multi_type_info(targets))
    seen = set()
    while waiting:
        each = waiting.pop()
        yield each
        if isinstance(each, types.StructType) and each.cls not in seen:
            seen.add(each.cls)
            waiting += (field.type for field in each.fields)
        elif isinstance(each, types.UnionType):
            waiting += each.types
        elif isinstance(each, types.Metadata):
            waiting.append(each.type)
        elif isinstance(each, types.CollectionType):
            waiting.append(each.item_type)


def unwrapped(text: str) -> str:
    """A docstring without the line breaks that only kept its source narrow. Lists and tables keep theirs."""
    lines: list[str] = []
    for line in inspect.cleandoc(text).splitlines():
        if lines and lines[-1] and line and not line.startswith(("- ", "|")):
            lines[-1] += " " + line.strip()
        else:
            lines.append(line)
    return "\n".join(lines)


def _describe(schema: Schema, struct: type[msgspec.Struct]) -> None:
    descriptions: dict[str, str] = {}
    for base in reversed(struct.__mro__):
        if base.__module__.startswith("tohit."):
            descriptions |= field_descriptions(base.__module__).get(base.__name__, {})
    config = struct.__struct_config__
    if config.tag_field:
        schema["properties"][config.tag_field]["description"] = "Which kind of answer this is."
    for field in msgspec.structs.fields(struct):
        if field.name in descriptions:
            schema["properties"][field.encode_name]["description"] = descriptions[field.name]
    if "description" in schema:
        schema["description"] = unwrapped(schema["description"])


@cache
def field_descriptions(module: str) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.ClassDef):
            found[node.name] = {}
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(
                        value=ast.Constant(value=str(text))
                    ):
                        found[node.name][name] = unwrapped(text)
    return found


def _tidy(schema: Schema) -> Schema:
    """Reshape msgspec's output where client generators stumble on it, without changing what it allows."""
    schema = dict(schema)
    if not isinstance(schema.get("default"), bool | int | float | str):
        schema.pop("default", None)
    if "enum" in schema:
        schema["type"] = "string" if isinstance(schema["enum"][0], str) else "integer"
    if "discriminator" in schema:
        schema["oneOf"] = schema.pop("anyOf")
    for key in ("anyOf", "oneOf"):
        if key in schema:
            schema[key] = [_tidy(option) for option in schema[key]]
    if "items" in schema:
        schema["items"] = _tidy(schema["items"])
    if "properties" in schema:
        schema["properties"] = {name: _tidy(each) for name, each in schema["properties"].items()}
    if schema.get("required") == []:
        del schema["required"]
    return schema
