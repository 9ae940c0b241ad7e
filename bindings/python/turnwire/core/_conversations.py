"""Lint and repair. They run in the embedded engine, so they need `turnwire[providers]`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..chat import Context
from ..report import Finding, LintCode
from ._values import to_input


@dataclass(frozen=True)
class Repaired:
    value: Context
    repairs: list[Finding]
    """What was done. Each path points into the conversation as it was before."""


def lint_context(context: object, *, ignore: Iterable[LintCode] = ()) -> list[Finding]:
    """The faults for which a provider would refuse this conversation."""
    return [Finding.model_validate(each) for each in _call("lintContext", context, ignore)]


def repair_context(context: object, *, ignore: Iterable[LintCode] = ()) -> Repaired:
    """Repairs all that `lint_context` finds, with one repair for each finding."""
    result = _call("repairContext", context, ignore)
    repairs = [Finding.model_validate(each) for each in result["repairs"]]
    return Repaired(Context.model_validate(result["value"]), repairs)


def _call(name: str, context: object, ignore: Iterable[LintCode]) -> Any:
    # Imported here, so that the rest of `turnwire.core` works without the extra.
    from .._engine import call

    if isinstance(ignore, str):
        raise TypeError("`ignore` takes a list of codes, not a string")
    # TypeScript trusts its types here, so the check for a malformed conversation comes first.
    checked = Context.model_validate(to_input(context))
    return call(name, checked, {"ignore": list(ignore)})
