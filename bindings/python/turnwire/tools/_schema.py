"""Compiles a tool's parameters with jsonschema-rs, so that any subschema can validate a value."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from jsonschema_rs import Draft202012Validator, ValidationError, ValidatorMap, validator_map_for

from .._runtime.formats import FORMATS

# The library knows these formats, and TypeScript takes any text for them.
_UNCHECKED = dict.fromkeys(["idn-email", "idn-hostname", "iri", "iri-reference"], lambda _: True)
_FORMATS = FORMATS | _UNCHECKED | {"url": FORMATS["uri"]}
# Every escape is matched, so that the `d` after an escaped backslash is not taken for `\d`.
_ESCAPE = re.compile(r"(\\[wdsWDS])-|\\.")
_KNOWN_DRAFT = re.compile(
    r"https?://json-schema\.org/(draft-0[467]|draft/20(19-09|20-12))/schema#?"
)
_DRAFTS_TO_TRY = [
    "https://json-schema.org/draft/2020-12/schema",
    "https://json-schema.org/draft/2019-09/schema",
    "http://json-schema.org/draft-04/schema#",
]
"""TypeBox's tuples and OpenAPI 3.0's exclusive bounds are in older drafts, and do not say so."""


@dataclass(frozen=True, eq=False)
class Subschema:
    root: dict[str, Any]
    validators: ValidatorMap
    pointer: str
    content: Any

    @property
    def keywords(self) -> dict[str, Any]:
        return self.content if isinstance(self.content, dict) else {}

    def fits(self, value: object) -> bool:
        if isinstance(self.content, bool):
            return self.content
        return self.validators[self.pointer].is_valid(value)

    def unevaluated_keys(self, value: object) -> list[str]:
        """Those that `unevaluatedProperties` refuses, of a value that has no other fault."""
        errors = self.validators[self.pointer].iter_errors(value)
        kinds = [error.kind.as_dict() for error in errors if not error.instance_path]
        return [key for kind in kinds for key in kind.get("unexpected", ())]

    def at(self, *steps: str | int) -> "Subschema":
        """The subschema that the steps lead to. One that is absent allows everything."""
        pointer, content = self.pointer, self.content
        for step in steps:
            if isinstance(content, bool) or (isinstance(content, dict) and step not in content):
                return Subschema(self.root, self.validators, "", True)
            pointer += "/" + str(step).replace("~", "~0").replace("/", "~1")
            content = content[int(step) if isinstance(content, list) else step]
        return Subschema(self.root, self.validators, pointer, content)

    def members(self, keyword: str) -> list["Subschema"]:
        listed = self.keywords.get(keyword)
        return (
            [self.at(keyword, at) for at in range(len(listed))] if isinstance(listed, list) else []
        )

    def target(self) -> "Subschema | None":
        """What `$ref` points to, if it is a JSON pointer."""
        reference = self.keywords.get("$ref", "")
        if reference != "#" and not reference.startswith("#/"):
            return None
        steps = unquote(reference).split("/")[1:]
        root = Subschema(self.root, self.validators, "#", self.root)
        return root.at(*(step.replace("~1", "/").replace("~0", "~") for step in steps))

    def resolved(self) -> "Subschema":
        """The schema at the end of its references. Only for wording: it lacks a `$ref`'s siblings."""
        seen, schema = {self.pointer}, self
        while (target := schema.target()) and target.pointer not in seen:
            seen.add(target.pointer)
            schema = target
        return schema


def compile_parameters(parameters: dict[str, Any]) -> Subschema:
    return _compile(json.dumps(parameters))


@lru_cache(maxsize=256)
def _compile(text: str) -> Subschema:
    root, escaped = json.loads(text), json.loads(text, object_hook=_escape_pattern_hyphens)
    named = str(escaped.get("$schema"))
    errors = []
    for draft in [named] if _KNOWN_DRAFT.fullmatch(named) else _DRAFTS_TO_TRY:
        try:
            validators = validator_map_for(
                escaped | {"$schema": draft}, formats=_FORMATS, validate_formats=True, offline=True
            )
            return Subschema(root, validators, "#", root)
        except ValidationError as error:
            errors.append(error)
    raise errors[0]


def passes(keywords: dict[str, Any], value: object) -> bool:
    """For keywords that have no subschemas."""
    schema = _escape_pattern_hyphens(keywords)
    return Draft202012Validator(schema, formats=_FORMATS, validate_formats=True).is_valid(value)


def _escape_pattern_hyphens(schema: dict[str, Any]) -> dict[str, Any]:
    r"""`[\w-.]` is common, though JSON Schema requires that `-` to be escaped."""
    pattern = schema.get("pattern")
    if not isinstance(pattern, str):
        return schema
    escaped = _ESCAPE.sub(lambda match: rf"{match[1]}\-" if match[1] else match[0], pattern)
    return schema | {"pattern": escaped}
