"""Tells where in the input of `series migrate` an op is."""

import re
from typing import Optional

from .migrate_generic import ENCODING, STRING, Module, Op

LOCATION_PART = re.compile(rf"({STRING})(:\d+:\d+)?|#[\w$.-]+")
SOURCE_TOKEN = re.compile(rf"{STRING}|//.*|(=\s*)?(?<![\w$.#!%@^-])loc\s*\(|[()]")


def unquote(string: str) -> str:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else escape[2]

    text = re.sub(r"\\(?:([0-9A-F]{2})|(.))", character, string[1:-1])
    return text.encode(ENCODING).decode(errors="backslashreplace")


def position(module: Module, op: Op) -> Optional[tuple[str, str]]:
    """Returns the first file and ":line:column" in the location of `op`."""
    pending, seen = [LOCATION_PART.finditer(op.location)], set()
    while pending:
        if not (part := next(pending[-1], None)):
            pending.pop()
        elif part[2]:
            return unquote(part[1]), part[2]
        elif part[0] in module.aliases and part[0] not in seen:
            seen.add(part[0])
            pending.append(LOCATION_PART.finditer(module.aliases[part[0]]))
    return None


def without_locations(source: bytes) -> bytes:
    """Blanks the `loc(...)` of ops and arguments, and moves nothing else.

    The parser then gives each op its line and column in `source`.
    """
    result, depth, start = bytearray(source), 0, 0
    for token in SOURCE_TOKEN.finditer(source.decode(ENCODING)):
        if depth == 0:
            if token[0].startswith("loc"):  # After "=", it is an alias or attribute.
                depth, start = 1, token.start()
        elif not token[0].startswith(('"', "//")):
            depth += -1 if token[0] == ")" else 1
            if depth == 0:
                span = slice(start, token.end())
                result[span] = re.sub(rb"[^\n]", b" ", source[span])
    return bytes(result)


def place(name: str, module: Module, op: Op, is_own: bool) -> str:
    """Describes the place of `op` in the input `name`.

    `is_own` tells whether the locations of `module` are positions in that file.
    """
    positions = (position(module, outer) for outer in op.ancestry())
    found = next(filter(None, positions), None)
    if found and is_own:
        return name + found[1]
    details = []
    for outer in op.ancestry():
        if symbol := {**outer.attributes, **outer.properties}.get("sym_name"):
            details.append(f"in @{unquote(symbol)}")
            break
    if found:
        details.append(f"from {''.join(found)}")
    return f"{name} ({', '.join(details)})" if details else name
