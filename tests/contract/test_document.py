import re

import pytest
from msgspec import inspect as types

from scripts.generate import generated
from tests.support import ROOT, objects_in
from tohit.api.http.mending import _JSON_KINDS
from tohit.api.openapi.document import document
from tohit.api.openapi.schemas import nested_types
from tohit.api.routes import OPERATIONS
from tohit.core.values import Input, Output

DOCUMENT = document()
SCHEMAS = DOCUMENT["components"]["schemas"]
REQUEST_TYPES = list(nested_types(operation.request_type for operation in OPERATIONS))


@pytest.mark.parametrize(("path", "text"), generated().items(), ids=lambda value: value[:40])
def test_a_generated_file_is_fresh(path, text):
    is_fresh = (ROOT / path).read_text(encoding="utf-8") == text
    assert is_fresh, f"{path} is stale: run `make generate`"


def test_the_served_document_is_the_generated_one(client):
    assert client.get("/openapi.json").json() == DOCUMENT


def test_every_struct_field_and_parameter_has_a_description():
    bare = [name for name, schema in SCHEMAS.items() if not schema.get("description")]
    for name, schema in SCHEMAS.items():
        bare += [
            f"{name}.{key}" for key, field in schema["properties"].items() if not field.get("description")
        ]
    bare += [
        each["name"] for each in objects_in(DOCUMENT["paths"]) if "in" in each and not each["description"]
    ]
    assert bare == []


def test_operation_ids_are_unique():
    assert len({operation.id for operation in OPERATIONS}) == len(OPERATIONS)


def test_requests_hold_only_types_that_mending_knows():
    known = {*_JSON_KINDS, types.LiteralType, types.UnionType, types.Metadata}
    assert {type(each) for each in REQUEST_TYPES} <= known
    assert all(issubclass(each.cls, Input) for each in REQUEST_TYPES if isinstance(each, types.StructType))


def test_every_number_text_and_list_of_a_request_is_bounded():
    bounds = {"integer": {"minimum", "maximum"}, "number": {"maximum"}, "string": {"maxLength"}}
    bounds["array"] = {"maxItems"}
    names = {each.cls.__name__ for each in REQUEST_TYPES if isinstance(each, types.StructType)}
    unbounded = [
        f"{name}.{key}"
        for name in names & SCHEMAS.keys()
        for key, field in SCHEMAS[name]["properties"].items()
        for each in objects_in(field)
        if "enum" not in each and not bounds.get(each.get("type"), set()) <= each.keys()
    ]
    assert unbounded == []


def test_a_client_can_rely_on_every_field_of_a_result():
    results = nested_types(operation.response_type for operation in OPERATIONS)
    structs = {each.cls: each for each in results if isinstance(each, types.StructType)}
    outputs = [struct for cls, struct in structs.items() if issubclass(cls, Output)]
    assert [(each.cls, field.name) for each in outputs for field in each.fields if not field.required] == []


@pytest.mark.parametrize(
    ("operation", "example"),
    [
        pytest.param(operation, example, id=f"{operation.id}: {name}")
        for operation in OPERATIONS
        for name, example in operation.examples.items()
    ],
)
def test_every_example_works(client, post, operation, example):
    if operation.source == "json":
        assert post(operation.path, example)["status"]
        return
    query = {name: value for name, value in example.items() if f"{{{name}}}" not in operation.path}
    path = operation.path.format(**example)
    response = client.request(operation.method, path, params=query, content=operation.file_example)
    assert response.status_code == 200, response.text


def test_every_rule_resolves(client, catalogue):
    for rule in catalogue:
        answer = client.get(f"/v1/rules/{rule}").json()
        assert answer["id"] == rule
        assert answer["summary"]
        assert answer["source"]


def test_the_docs_page_loads_nothing_from_elsewhere(client):
    links = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert len(links) == 4
    assert all("//" not in link and client.get(f"/{link}").status_code == 200 for link in links)


@pytest.mark.parametrize("path", [operation.path for operation in OPERATIONS if operation.source == "file"])
def test_trying_an_upload_with_nothing_typed_sends_the_file_alone(path):
    """The reference page fills a parameter from its example, and sends it with the reader's own file."""
    for parameter in DOCUMENT["paths"][path]["post"].get("parameters", ()):
        filled = {"example", "examples"} & {*parameter, *parameter["schema"]}
        assert (parameter["name"], parameter["required"], filled) == (parameter["name"], False, set())
