"""OpenAI's Responses API."""

from ._format import Format
from ._framing import Framing

_format, _framing = Format("openai-responses"), Framing("openai-responses")

from_request = _format.from_request
to_request = _format.to_request
to_sdk_request = _format.to_sdk_request
from_response = _format.from_response
to_response = _format.to_response
from_stream = _format.from_stream
to_stream = _format.to_stream
from_sse = _framing.read
to_sse = _framing.write
