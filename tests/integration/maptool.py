"""A stand-in for MapTool, which runs as much of its macro language as the example uses.

Its expressions are also Python's, once the dots are out of the functions' names. Where MapTool forgives a
missing field, this does not, so that a macro cannot read what the service does not send.
"""

import json
import re

import httpx

_STRING = r""""[^"]*"|'[^']*'"""
_TOKEN = re.compile(rf"{_STRING}|.", re.DOTALL)
_STATEMENT = re.compile(
    r"(?P<output>[hr])"
    r"(?:, if\((?P<condition>[^)]*)\)|, foreach\((?P<each>\w+), (?P<list>\w+)(?:, \"(?P<between>.*?)\")?\))?"
    r"(?:, code: \{(?P<block>.*)\}|: (?:(?P<name>\w+) = )?(?P<expression>.*))",
    re.DOTALL,
)


class Stopped(Exception):
    """The macro ended early, and this is all that the chat shows."""


class Text(str):
    """`+` joins text and numbers."""

    def __add__(self, other):
        return Text(f"{self}{other}")


class MapTool:
    def __init__(self, typed=None):
        """`typed` is what the user changes in the dialog. None cancels it."""
        self.typed = typed
        self.sent = []
        self.names = {
            "Text": Text,
            "input": self._input,
            "abort": lambda go_on: _assert(go_on, "", 0),
            "assert_": _assert,
            "number": int,
            "replace": lambda text, pattern, new: Text(re.sub(pattern, new, text)),
            "json_get": lambda value, key: _parsed(value)[key],
            "json_set": lambda value, *pairs: (
                _parsed(value) | dict(zip(pairs[::2], map(_parsed, pairs[1::2]), strict=True))
            ),
            "json_append": lambda value, item: [*_parsed(value), _parsed(item)],
            "json_type": lambda value: "OBJECT" if isinstance(_parsed(value), dict) else "UNKNOWN",
            "REST_post": self._post,
        }

    def run(self, macro):
        """What the macro writes to the chat."""
        return "".join(self._statement(_STATEMENT.fullmatch(each)) for each in _bracketed(macro))

    def _statement(self, parts):
        if parts["condition"] and not self._evaluate(parts["condition"]):
            return ""
        items = _parsed(self.names[parts["list"]]) if parts["list"] else [None]
        results = []
        for item in [each.strip() for each in items.split(",")] if isinstance(items, str) else items:
            self.names[parts["each"]] = item
            result = self.run(parts["block"]) if parts["block"] else self._evaluate(parts["expression"])
            self.names[parts["name"]] = result
            results.append(result)
        return (parts["between"] or ", ").join(results) if parts["output"] == "r" else ""

    def _evaluate(self, expression):
        def in_python(match):
            return f"Text({match[0]})" if match[0][0] in "\"'" else match[0].rstrip(".") + "_"

        return eval(re.sub(rf"{_STRING}|\b(?:json|REST)\.|\bassert\b", in_python, expression), self.names)

    def _input(self, *fields):
        if self.typed is None:
            return 0
        for name, value, _, *kind in (field.split("|") for field in fields):
            options = value.split(",") if kind == ["LIST", "VALUE=STRING"] else None
            self.names[name] = self.typed.get(name, options[0] if options else value)
            assert options is None or self.names[name] in options
        return 1

    def _post(self, url, payload, media_type, headers, full_response):
        self.sent.append(payload)
        headers = [(name, value) for name, values in json.loads(headers).items() for value in values]
        response = httpx.post(
            url, content=json.dumps(payload), headers=[*headers, ("Content-Type", media_type)]
        )
        if full_response:
            return json.dumps({"status": response.status_code, "body": _parsed(response.text)})
        return response.raise_for_status().text


def _assert(condition, message, _prefix):
    if not condition:
        raise Stopped(message)


def _parsed(value):
    return json.loads(value) if isinstance(value, str) and value.startswith(("{", "[")) else value


def _bracketed(macro):
    depth, start = 0, 0
    for token in _TOKEN.finditer(macro):
        if token[0] == "[":
            start = start if depth else token.end()
            depth += 1
        elif token[0] == "]":
            depth -= 1
            if depth == 0:
                yield macro[start : token.start()]
        else:
            assert depth or token[0].isspace(), "MapTool would write this to the chat"
