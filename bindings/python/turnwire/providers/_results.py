from dataclasses import dataclass
from typing import Any, TypeAlias

from ..chat import Context, RequestOptions
from ..core import Converted
from ..report import Loss

Body: TypeAlias = dict[str, Any]
"""A provider's request, response or event, as JSON data."""


@dataclass(frozen=True)
class ReadRequest(Converted[Context]):
    """The conversation, and the settings apart from it."""

    options: RequestOptions


@dataclass(frozen=True)
class WrittenRequest(Converted[Body]):
    tool_names: dict[str, str]
    """Each renamed tool's original name, by the name that was sent."""


@dataclass(frozen=True)
class WrittenResponse(Converted[Body]):
    status: int
    """The HTTP status to send with the body."""


def losses_in(result: dict[str, Any]) -> list[Loss]:
    return [Loss.model_validate(loss) for loss in result["losses"]]


def written_request(result: dict[str, Any]) -> WrittenRequest:
    return WrittenRequest(result["value"], losses_in(result), result["toolNames"])


def written_response(result: dict[str, Any]) -> WrittenResponse:
    return WrittenResponse(result["value"], losses_in(result), result["status"])
