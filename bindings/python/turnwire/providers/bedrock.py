"""Amazon Bedrock's Converse and ConverseStream."""

from ._format import Format
from ._framing import Framing

_format, _framing = Format("bedrock"), Framing("bedrock")

from_request = _format.from_request
to_request = _format.to_request
to_sdk_request = _format.to_sdk_request
from_response = _format.from_response
to_response = _format.to_response
from_stream = _format.from_stream
to_stream = _format.to_stream
from_event_stream = _framing.read
to_event_stream = _framing.write
