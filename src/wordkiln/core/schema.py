"""Bring what a user wrote into the shape of a JSON schema, and explain where it cannot be."""

import copy
import json
import re
from collections.abc import Mapping
from typing import Any

import jsonschema

from wordkiln.core.errors import UserError, suggest

Schema = dict[str, Any]
Keys = tuple[str | int, ...]  # from the top of a document to a value

NUMBERS = {"integer", "number"}
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
TYPE_NAMES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "`key: value` lines",
    "string": "text",
}
BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
}


def conform(settings: Any, schema: Schema) -> Any:
    shaped = _shape(settings, schema, ())
    errors = jsonschema.Draft202012Validator(schema).iter_errors(shaped)
    if error := jsonschema.exceptions.best_match(errors):
        raise UserError(f"{_key(tuple(error.absolute_path))}: {_explain(error)}")
    return shaped


def _shape(value: Any, schema: Schema, path: Keys) -> Any:
    """Fill in defaults, give text its type, and take a lone value for a list of one."""
    schema = _alternative_for(value, schema)
    types = _types(schema)
    if isinstance(value, str):
        value = _typed(value, types, schema.get("enum", []))
    match value:
        case False if {"null", "object"} <= types:  # a section that is turned off
            return None
        case True if "object" in types and "boolean" not in types:  # one that is turned on
            return _shape({}, schema, path)
        case None if "array" in types:
            return None if "null" in types else []
        case _ if "array" in types:
            items = enumerate(value if isinstance(value, list) else [value])
            return [_shape(item, schema.get("items", {}), (*path, i)) for i, item in items]
        case Mapping():
            return _shape_mapping({str(key): item for key, item in value.items()}, schema, path)
    if "string" in types and type(value) in (int, float) and not types & NUMBERS:
        return str(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _alternative_for(value: Any, schema: Schema) -> Schema:
    """Where a `oneOf` allows text or a mapping, the schema of the kind that was given."""
    kind = "object" if isinstance(value, Mapping) else "string"
    return next((each for each in schema.get("oneOf", []) if kind in _types(each)), schema)


def _shape_mapping(given: dict[str, Any], schema: Schema, path: Keys) -> Any:
    known = schema.get("properties", {})
    others = schema.get("additionalProperties", {})
    for key in given:
        if others is False and key not in known:
            raise UserError(f"{_key((*path, key))}: is not a setting. {suggest(key, known)}")
    defaults = {key: part["default"] for key, part in known.items() if "default" in part}
    return {
        key: _shape(value, known.get(key, others if isinstance(others, dict) else {}), (*path, key))
        for key, value in (copy.deepcopy(defaults) | given).items()
    }


def _types(schema: Schema) -> set[str]:
    types = schema.get("type", [])
    return {types} if isinstance(types, str) else set(types)


def _typed(text: str, types: set[str], choices: list[Any]) -> Any:
    word = text.strip().lower()
    if "null" in types and word in ("null", "none", "~"):
        return None
    for choice in choices:
        if str(choice).lower() == word:
            return choice
    if types & {"boolean", "object"} and word in BOOLEANS and ("string" not in types or choices):
        return BOOLEANS[word]
    if types & NUMBERS:
        if re.fullmatch(r"[+-]?(\d{1,18}|\d{1,3}([_,]\d{3}){1,5})", word):
            return int(word.replace(",", ""))
        if re.fullmatch(r"[+-]?(\d{1,18}\.?\d*|\.\d+)(e[+-]?\d{1,2})?", word):
            return float(word)
    return text


def _key(path: Keys) -> str:
    return "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in path).removeprefix(".")


def _explain(error: jsonschema.ValidationError) -> str:
    given = json.dumps(error.instance, ensure_ascii=False, default=str)[:80]
    rule: Any = error.validator_value
    schema: Any = error.schema
    match error.validator:
        case "type" if "enum" not in schema:
            names = sorted(TYPE_NAMES[name] for name in _types(schema))
            return f"should be {' or '.join(names)}, not {given}."
        case "enum" | "type":
            choices = ", ".join(json.dumps(choice).strip('"') for choice in schema["enum"])
            return f"cannot be {given}. Choose from: {choices}."
        case str(bound) if bound in BOUNDS:
            return f"should be {BOUNDS[bound]} {rule:,}, not {given}."
        case "pattern" | "oneOf" | "dependentRequired" if "description" in schema:
            return f"{given} is not allowed. {schema['description']}"
        case _:
            return f"{error.message[:200]}. {schema.get('description', '')}".rstrip()
