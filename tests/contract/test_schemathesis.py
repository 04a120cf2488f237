"""Every route, fuzzed from the OpenAPI document against a real server, with all of schemathesis's checks."""

import os

import schemathesis
from hypothesis import settings
from jsonschema import Draft202012Validator
from schemathesis.specs.openapi.checks import negative_data_rejection

from tests.support import ROOT, check_answer

schema = schemathesis.openapi.from_path(
    ROOT / "openapi" / "openapi.json", config=schemathesis.Config.from_path(ROOT / "schemathesis.toml")
)
# The walk of every bound of every field takes minutes for a route that holds units, so it has to be asked
# for: THOROUGH is 1, or a pattern for the paths to walk.
if wanted := os.environ.get("THOROUGH"):
    schema = schema.include(path_regex="." if wanted == "1" else wanted)
schema.config.phases.coverage.enabled = bool(wanted)


def is_lenient(error):
    """Whether the complaint is one of the documented leniencies. JSON Schema itself takes 4.0 as 4."""
    if error.context:
        branches = {each.relative_schema_path[0] for each in error.context}
        return any(
            all(is_lenient(each) for each in error.context if each.relative_schema_path[0] == branch)
            for branch in branches
        )
    wanted = error.validator_value if error.validator == "type" else None
    return (wanted == "boolean" and error.instance in (0, 1)) or (wanted == "object" and error.instance == [])


def mending_makes_it_valid(case):
    body = case.operation.definition.raw.get("requestBody", {}).get("content", {}).get("application/json")
    if body is None:
        return False
    validator = Draft202012Validator({**body["schema"], "components": schema.raw_schema["components"]})
    errors = list(validator.iter_errors(case.body))
    return bool(errors) and all(map(is_lenient, errors))


@schema.parametrize()
@settings(max_examples=int(os.environ.get("EXAMPLES", "10")))
def test_the_server_keeps_to_its_document(case, server_url, catalogue):
    response = case.call(base_url=server_url)
    accepted = response.status_code == 200
    exempt = [negative_data_rejection] if accepted and mending_makes_it_valid(case) else []
    case.validate_response(response, excluded_checks=exempt)
    if accepted and case.method.upper() == "POST":
        check_answer(response.json(), catalogue)
