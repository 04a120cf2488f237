"""Send each example of the document through the Python client. Run as `examples.py DOCUMENT URL KEY`.

Prints, as JSON, what went in and what came back out of the models, for the request and for the answer.
"""

import json
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import get_type_hints

import attrs
from tohit_client import AuthenticatedClient
from tohit_client.types import File

DOCUMENT, URL, KEY = sys.argv[1:]
client = AuthenticatedClient(URL, token=KEY, raise_on_unexpected_status=True)


def as_json(model):
    """The client keeps a plain dict, and says nothing, where an optional object did not fit its model."""
    waiting = [model]
    while waiting:
        value = waiting.pop()
        assert not isinstance(value, dict), value
        if attrs.has(type(value)):
            fields = attrs.asdict(value, recurse=False)
            assert not fields.pop("additional_properties", None), "a field is missing from the document"
            waiting += fields.values()
        elif isinstance(value, list):
            waiting += value
    return model.to_dict()


def round_trips(operation):
    tag = operation["tags"][0].replace(" ", "_")
    call = import_module(f"tohit_client.api.{tag}.{operation['operationId']}").sync_detailed
    query = {each["name"]: each["example"] for each in operation.get("parameters", ()) if "example" in each}
    content = operation.get("requestBody", {}).get("content", {})
    if "application/json" in content:
        calls = []
        for example in content["application/json"]["examples"].values():
            body = get_type_hints(call)["body"].from_dict(example["value"])
            yield example["value"], as_json(body)
            calls.append({"body": body})
    elif content:
        calls = [{"body": File(BytesIO(content["application/octet-stream"]["example"].encode()))}]
    else:
        calls = [{}]
    for arguments in calls:
        response = call(client=client, **query, **arguments)
        assert response.status_code == 200, response.content
        yield json.loads(response.content), as_json(response.parsed)


paths = json.loads(Path(DOCUMENT).read_bytes())["paths"]
operations = [operation for methods in paths.values() for operation in methods.values()]
print(json.dumps({operation["operationId"]: list(round_trips(operation)) for operation in operations}))
