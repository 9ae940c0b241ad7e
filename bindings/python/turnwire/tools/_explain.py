"""One issue for each fault in a value.

The library would report a fault once for each enclosing schema and each member of a union, which
takes exponential time. So this follows its verdicts down to the fault itself.
"""

from typing import Any

from ..core._tables import MAX_ISSUES
from ..core._wording import as_json, describe_type, describe_value
from ..report import Issue, IssueCode, Path
from ._schema import Subschema, passes
from ._unions import closest, could_be_meant, find_tag, flatten, has_type, tag_values
from ._wording import EXPECTATIONS, choices, count, create_issue, describe_schemas


def explain(schema: Subschema, value: object, *, hides_values: bool) -> list[Issue]:
    explainer = _Explainer(hides_values)
    explainer.visit(value, schema, [])
    issues = [*explainer.issues.values()]
    if len(issues) <= MAX_ISSUES:
        return issues
    detail = f"there are more faults than the limit of {MAX_ISSUES} issues"
    return [*issues[: MAX_ISSUES - 1], create_issue("limit_exceeded", [], detail)]


class _Explainer:
    def __init__(self, hides_values: bool) -> None:
        self.hides_values = hides_values
        self.issues: dict[tuple[str | int, ...], Issue] = {}
        """By path: a value that breaks several rules is still one fault."""
        self.explained: set[tuple[str | int, ...]] = set()
        self.reports = 0

    def visit(self, value: object, schema: Subschema, path: Path) -> None:
        if len(self.issues) > MAX_ISSUES or schema.fits(value):
            return
        if schema.content is False:
            return self.expect("invalid_value", path, "nothing here", value)
        # A subschema that two paths reach is explained once, or the work doubles at each level.
        if (schema.pointer, *path) in self.explained:
            self.reports += 1
            return
        self.explained.add((schema.pointer, *path))
        if not has_type(schema, value):
            expected = describe_schemas(schema.resolved().keywords) or "another type"
            return self.expect("invalid_type", path, expected, value)
        before = self.reports
        self.visit_own_keywords(value, schema, path)
        self.visit_combined(value, schema, path)
        if isinstance(value, list):
            self.visit_items(value, schema, path)
        elif isinstance(value, dict):
            self.visit_keys(value, schema, path)
        if self.reports == before and isinstance(value, dict):
            self.visit_unevaluated_keys(value, schema, path)
        if self.reports == before:
            self.expect("invalid_value", path, "what the schema says", value)

    def visit_own_keywords(self, value: Any, schema: Subschema, path: Path) -> None:
        keywords = _in_latest_draft(schema.keywords)
        for keyword, (code, expected) in EXPECTATIONS.items():
            if keyword in keywords and not passes({keyword: keywords[keyword]}, value):
                is_size = code == "out_of_range" and isinstance(value, str | list | dict)
                size = str(len(value)) if is_size else None
                return self.expect(code, path, expected(keywords[keyword]), value, size)
        if "not" in keywords and schema.at("not").fits(value):
            unwanted = f"a value that does not match {as_json(keywords['not'])}"
            self.expect("invalid_value", path, unwanted, value)

    def visit_combined(self, value: object, schema: Subschema, path: Path) -> None:
        for part in filter(None, [schema.target(), *schema.members("allOf")]):
            self.visit(value, part, path)
        for keyword in ("anyOf", "oneOf"):
            members = schema.members(keyword)
            fitting = sum(member.fits(value) for member in members)
            if members and not fitting:
                self.visit_union(value, flatten(members, set()), path)
            elif keyword == "oneOf" and fitting > 1:
                self.expect(
                    "invalid_value", path, "exactly one of the allowed forms", value, "several"
                )
        if "if" in schema.keywords:
            self.visit(value, schema.at("then" if schema.at("if").fits(value) else "else"), path)

    def visit_union(self, value: object, union: list[Subschema], path: Path) -> None:
        members = [member for member in union if could_be_meant(member, value)]
        if not members:
            expected = describe_schemas(*(member.resolved().keywords for member in union))
            is_right_type = any(has_type(member, value) for member in union)
            code: IssueCode = "invalid_value" if is_right_type else "invalid_type"
            return self.expect(code, path, expected or "nothing here", value)
        tag = find_tag(members)
        if tag is not None and isinstance(value, dict):
            tags = choices(each for member in members for each in tag_values(member, tag))
            if tag not in value:
                return self.miss([*path, tag], tags)
            members = [
                each for each in members if passes({"enum": tag_values(each, tag)}, value[tag])
            ]
            if not members:
                return self.expect("invalid_value", [*path, tag], tags, value[tag])
        self.visit(value, closest(members, value), path)

    def visit_items(self, items: list[Any], schema: Subschema, path: Path) -> None:
        self.visit_contains(items, schema, path)
        is_old_tuple = isinstance(schema.keywords.get("items"), list)
        first = schema.members("items" if is_old_tuple else "prefixItems")
        others = schema.at("additionalItems" if is_old_tuple else "items")
        for index, item in enumerate(items):
            if index == len(first) and others.content is False:
                expected = f"at most {count(index, 'item')}"
                return self.expect("out_of_range", path, expected, items, str(len(items)))
            self.visit(item, first[index] if index < len(first) else others, [*path, index])

    def visit_contains(self, items: list[Any], schema: Subschema, path: Path) -> None:
        keywords = schema.keywords
        if "contains" not in keywords:
            return
        found, wanted = sum(map(schema.at("contains").fits, items)), as_json(keywords["contains"])
        least, most = keywords.get("minContains"), keywords.get("maxContains", found)
        if least is None and not found:
            self.expect("invalid_value", path, f"an item that matches {wanted}", items)
        elif not (least or 0) <= found <= most:
            bound = (
                f"at most {count(most, 'item')}"
                if found > most
                else f"at least {count(least or 0, 'item')}"
            )
            self.expect("out_of_range", path, f"{bound} matching {wanted}", items)

    def visit_keys(self, value: dict[str, Any], schema: Subschema, path: Path) -> None:
        keywords = schema.keywords
        self.require(value, keywords.get("required", []), schema, path)
        for key, item in value.items():
            subschemas = _schemas_for_key(schema, key)
            if any(each.content is False for each in subschemas):
                known = [
                    name
                    for name, each in keywords.get("properties", {}).items()
                    if each is not False
                ]
                self.refuse_key([*path, key], choices(known) if known else None)
            elif not schema.at("propertyNames").fits(key):
                issue, *_ = explain(schema.at("propertyNames"), key, hides_values=False)
                self.refuse_key([*path, key], issue.expected)
            else:
                for each in subschemas:
                    self.visit(item, each, [*path, key])
        for keyword in ("dependentRequired", "dependentSchemas", "dependencies"):
            for key, rule in keywords.get(keyword, {}).items():
                if key in value and isinstance(rule, list):
                    self.require(value, rule, schema, path)
                elif key in value:
                    self.visit(value, schema.at(keyword, key), path)

    def visit_unevaluated_keys(self, value: dict[str, Any], schema: Subschema, path: Path) -> None:
        rule = schema.at("unevaluatedProperties")
        for key in () if rule.content is True else schema.unevaluated_keys(value):
            if rule.content is False:
                self.refuse_key([*path, key], None)
            else:
                self.visit(value[key], rule, [*path, key])

    def require(
        self, value: dict[str, Any], keys: list[str], schema: Subschema, path: Path
    ) -> None:
        for key in keys:
            if key not in value:
                self.miss(
                    [*path, key], describe_schemas(schema.at("properties", key).resolved().keywords)
                )

    def miss(self, path: Path, expected: str | None) -> None:
        detail = f"missing; expected {expected}" if expected else "missing"
        self.report(create_issue("missing_key", path, detail, expected=expected))

    def refuse_key(self, path: Path, expected: str | None) -> None:
        detail = f"unknown key; expected {expected}" if expected else "unknown key"
        self.report(create_issue("unknown_key", path, detail))

    def expect(
        self, code: IssueCode, path: Path, expected: str, value: object, got: str | None = None
    ) -> None:
        received = got or (describe_type if self.hides_values else describe_value)(value)
        detail = f"expected {expected}, got {received}"
        self.report(create_issue(code, path, detail, expected=expected, received=received))

    def report(self, issue: Issue) -> None:
        self.reports += 1
        self.issues.setdefault(tuple(issue.path), issue)


def _schemas_for_key(schema: Subschema, key: str) -> list[Subschema]:
    patterns = schema.keywords.get("patternProperties", {})
    found = [
        schema.at("patternProperties", each) for each in patterns if passes({"pattern": each}, key)
    ]
    if key in schema.keywords.get("properties", {}):
        found.append(schema.at("properties", key))
    return found or [schema.at("additionalProperties")]


def _in_latest_draft(keywords: dict[str, Any]) -> dict[str, Any]:
    """Draft 4 marks a bound as exclusive with a boolean."""
    latest = dict(keywords)
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(latest.get(exclusive), bool) and latest.pop(exclusive):
            latest[exclusive] = latest.pop(bound)
    return latest
