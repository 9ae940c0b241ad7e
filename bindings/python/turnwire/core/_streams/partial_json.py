"""Parses a JSON object as its text arrives. pydantic's parser would start over at every piece."""

import json
import re
from typing import Any, Literal

from .._messages.arguments import is_rounded
from .._tables import MAX_ARGUMENT_DEPTH, MAX_NUMBER_LENGTH
from .text import append_text, ends_in_half_a_pair, join_surrogates

_TOKEN = re.compile(r"[ \t\n\r]*+(?:([-0-9][-+.0-9eE]*|[a-z]+)|(.))", re.DOTALL)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_STRING_BODY = re.compile(r'(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+')
_CUT_ESCAPE = re.compile(r"(?:\\(?:u[0-9a-fA-F]{0,3})?)?")
_WORDS = {"true": True, "false": False, "null": None}

_State = Literal["value", "key", "colon", "comma", "in_key", "in_string", "stopped"]


class PartialJson:
    def __init__(self) -> None:
        self.value: dict[str, Any] = {}
        """As far as the text has arrived and is valid. It grows in place."""
        self.value_count = 0
        self.has_rounded_number = False
        self.is_too_deep = False
        self._open: list[Any] = []
        self._state: _State = "value"
        self._key = ""
        self._rest = ""
        self._unshown: list[str] = []
        self._is_provisional = False

    @property
    def depth(self) -> int:
        return len(self._open)

    def feed(self, piece: str) -> None:
        """Text that is not JSON stops the parser, and leaves `value` as it was."""
        text, self._rest = self._rest + piece, ""
        position = 0
        while position < len(text) and self._state != "stopped":
            if self._state in ("in_key", "in_string"):
                position = self._read_string(text, position)
            elif token := _TOKEN.match(text, position):
                position = token.end()
                if token[1]:
                    self._read_scalar(token[1], is_cut=position == len(text))
                else:
                    self._read_mark(token[2])
            else:
                break
        # As in TypeScript, a string does not grow while its text ends inside an escape.
        if self._state == "in_string" and not self._rest:
            self._show_string(is_closed=False)

    def _read_mark(self, mark: str) -> None:
        state, top = self._state, self._open[-1] if self._open else None
        in_object = isinstance(top, dict)
        may_close = state == "comma" or (not top and state == ("key" if in_object else "value"))
        if mark in "{[" and state == "value":
            self._enter({} if mark == "{" else [])
        elif mark == '"' and state == "key":
            self._state = "in_key"
        elif mark == '"' and state == "value" and top is not None:
            self._state = "in_string"
        elif mark == ":" and state == "colon":
            self._state = "value"
        elif mark == "," and state == "comma" and top is not None:
            self._state = "key" if in_object else "value"
        elif mark == ("}" if in_object else "]") and may_close and top is not None:
            self._open.pop()
            self._end_value()
        else:
            self._state = "stopped"

    def _enter(self, container: dict[str, Any] | list[Any]) -> None:
        if self._open:
            self._place(container)
        elif isinstance(container, dict):
            self.value = container
        self._open.append(container)
        self._state = "key" if isinstance(container, dict) else "value"
        if self.depth > MAX_ARGUMENT_DEPTH:
            self.is_too_deep, self._state = True, "stopped"

    def _read_scalar(self, token: str, is_cut: bool) -> None:
        """A token at the end of the text may go on, so it is read again with the next piece."""
        words = [word for word in _WORDS if word == token or (is_cut and word.startswith(token))]
        is_number = len(token) <= MAX_NUMBER_LENGTH and _NUMBER.fullmatch(token)
        may_go_on = is_cut and len(token) <= MAX_NUMBER_LENGTH
        if self._state != "value" or not self._open or not (words or is_number or may_go_on):
            self._state = "stopped"
            return
        if words or is_number:
            self._place(_WORDS[words[0]] if words else json.loads(token))
            self.has_rounded_number |= not words and is_rounded(token)
            self._is_provisional = True
        if is_cut:
            self._rest = token
        else:
            self._end_value()

    def _read_string(self, text: str, start: int) -> int:
        body = _STRING_BODY.match(text, start)
        assert body
        is_closed = text.startswith('"', body.end())
        if not is_closed and not _CUT_ESCAPE.fullmatch(text, body.end()):
            self._state = "stopped"
            return start
        self._unshown.append(json.loads(f'"{body[0]}"') if "\\" in body[0] else body[0])
        if not is_closed:
            self._rest = text[body.end() :]
            return len(text)
        if self._state == "in_key":
            self._key, self._state = self._take_string(), "colon"
        else:
            self._show_string(is_closed=True)
            self._end_value()
        return body.end() + 1

    def _show_string(self, is_closed: bool) -> None:
        piece = self._take_string()
        if not is_closed and ends_in_half_a_pair(piece):
            piece, self._unshown = piece[:-1], [piece[-1]]
        if self._is_provisional:
            top = self._open[-1]
            append_text(top, self._key if isinstance(top, dict) else -1, piece)
        else:
            self._place(piece)
            self._is_provisional = True

    def _take_string(self) -> str:
        text, self._unshown = "".join(self._unshown), []
        return text if text.isascii() else join_surrogates(text)

    def _place(self, value: object) -> None:
        top = self._open[-1]
        if isinstance(top, dict):
            top[self._key] = value
        elif self._is_provisional:
            top[-1] = value
        else:
            top.append(value)

    def _end_value(self) -> None:
        self.value_count += 1
        self._is_provisional = False
        self._state = "comma"
