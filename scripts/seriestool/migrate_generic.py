"""Reads and writes the generic form, as `mlir-opt` prints it.

The printer starts a line for each op, block and region, and escapes the line breaks in
strings. Types and attributes stay text, cut only at the commas and brackets outside
strings. Text is Latin-1, so that every byte comes out as it went in.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Optional

from .process import SeriesError

ENCODING = "latin-1"
STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'

TOKEN = re.compile(STRING + r"|->| >= |[][<>(){},]")
OPENING, CLOSING = set("<([{"), set(">)]}")
HEAD = re.compile(rf" *(?:(%[^=]*) = )?({STRING})(?=\()")
ENTRY = re.compile(rf"({STRING}|[^ ]+)(?: = )?")
ALIAS = re.compile(r"([#!][^ ]+) = ")
REGION_END = re.compile(r" *\}\)")
BLOCK_OR_REGION = re.compile(r" *(?:(\^)|\}, \{$)")

Dictionary = dict[str, str]  # The value of a unit attribute is empty.


@dataclass(eq=False)
class Op:
    name: str
    results: str = ""
    operands: list[str] = field(default_factory=list)
    successors: list[str] = field(default_factory=list)
    properties: Dictionary = field(default_factory=dict)
    attributes: Dictionary = field(default_factory=dict)
    operand_types: list[str] = field(default_factory=list)
    result_types: str = "()"
    location: str = ""
    parent: Optional["Op"] = None
    # The position among the ops that were read.
    number: int = 0
    has_regions: bool = False
    # The label of the first block, if it was printed, and its arguments.
    entry_label: str = ""
    entry_arguments: list[str] = field(default_factory=list)
    # New ops that go in front of this one.
    prologue: list["Op"] = field(default_factory=list)
    erased: bool = False

    def __post_init__(self) -> None:
        self.old_name = self.name

    def ancestry(self) -> Iterator["Op"]:
        """Gives this op, and then those around it."""
        op: Optional[Op] = self
        while op:
            yield op
            op = op.parent


@dataclass
class Module:
    ops: list[Op] = field(default_factory=list)
    aliases: Dictionary = field(default_factory=dict)
    # Each line is the start or the end of an op, or text that stays as it is.
    lines: list[tuple[Optional[Op], str]] = field(default_factory=list)


START, END = "start", "end"


def group(text: str, start: int) -> tuple[list[str], int]:
    """Returns the items in the brackets that open at `start`, and where they end."""
    items, depth, item = [], 0, start + 1
    for token in TOKEN.finditer(text, start):
        first = text[token.start()]
        depth += (first in OPENING) - (first in CLOSING)
        if depth == 0 or (depth == 1 and first == ","):
            if token.start() > item:
                items.append(text[slice(item, token.start())])
            item = token.end() + 1  # A space follows each comma.
        if depth == 0:
            return items, token.end()
    raise ValueError("a bracket is not closed")


def dictionary(text: str, start: int) -> tuple[Dictionary, int]:
    items, end = group(text, start)
    entries = {}
    for item in items:
        if not (key := ENTRY.match(item)):
            raise ValueError("an attribute has no name")
        value = key.end()
        entries[key[1]] = item[value:]
    return entries, end


def read_head(op: Op, line: str, at: int) -> int:
    """Reads from the operands up to the regions."""
    op.operands, at = group(line, at)
    if line.startswith("[", at):
        op.successors, at = group(line, at)
    if line.startswith(" <{", at):
        op.properties, at = dictionary(line, at + 2)
        at += 1
    elif line.startswith(" <", at):  # Only in dialects that are not covered.
        _, at = group(line, at + 1)
    return at


def read_tail(op: Op, line: str, at: int) -> None:
    """Reads what follows the regions."""
    if line.startswith(" {", at):
        op.attributes, at = dictionary(line, at + 1)
    if not line.startswith(" : (", at):
        raise ValueError("an op has no type")
    op.operand_types, at = group(line, at + 3)
    start, end = at + len(" -> "), len(line)
    at = start
    while token := TOKEN.search(line, at):
        if line.endswith(" loc(", 0, token.end()):
            end = token.end() - len(" loc(")
            break
        at = group(line, token.start())[1] if token[0] in OPENING else token.end()
    op.result_types, op.location = line[start:end], line[end:].strip()


def read_line(module: Module, open_ops: list[Op], line: str) -> None:
    parent = open_ops[-1] if open_ops else None
    if head := HEAD.match(line):
        op = Op(head[2][1:-1], head[1] or "", parent=parent, number=len(module.ops))
        module.ops.append(op)
        module.lines.append((op, START))
        at = read_head(op, line, head.end())
        op.has_regions = line.startswith(" ({", at)
        if op.has_regions:
            open_ops.append(op)
        else:
            read_tail(op, line, at)
    elif parent and (end := REGION_END.match(line)):
        read_tail(open_ops.pop(), line, end.end())
        module.lines.append((parent, END))
    elif parent and (start := BLOCK_OR_REGION.match(line)):
        if start[1] and module.lines[-1] == (parent, START) and not parent.entry_label:
            parent.entry_label = re.split("[(:]", line.strip(), maxsplit=1)[0]
            at = start.start(1) + len(parent.entry_label)
            if line.startswith("(", at):
                parent.entry_arguments, _ = group(line, at)
        else:
            module.lines.append((parent, line))
    elif not parent and (alias := ALIAS.match(line)):
        module.aliases[alias[1]] = line
        module.lines.append((None, line))
    elif line:
        raise ValueError("it is neither an op, a block nor an alias")


def read(source: Iterable[bytes]) -> Module:
    """Reads up to the resources, and leaves those in `source`."""
    module = Module()
    open_ops: list[Op] = []
    for number, data in enumerate(source, 1):
        line = data.rstrip(b"\r\n").decode(ENCODING)
        if line == "{-#":
            module.lines.append((None, line))
            break
        try:
            read_line(module, open_ops, line)
        except ValueError as error:
            raise SeriesError(
                f"cannot read line {number} of the generic form that the old tool "
                f"printed, as {error}: {line.strip()[:200]}"
            ) from None
    if open_ops or not module.ops:
        raise SeriesError("the old tool did not print a whole module.")
    return module


def braced(entries: Dictionary) -> str:
    items = (f"{key} = {value}" if value else key for key, value in entries.items())
    return f"{{{', '.join(items)}}}"


def head_text(op: Op) -> str:
    return "".join(
        [
            f"{op.results} = " if op.results else "",
            f'"{op.name}"({", ".join(op.operands)})',
            f"[{', '.join(op.successors)}]" if op.successors else "",
            f" <{braced(op.properties)}>" if op.properties else "",
        ]
    )


def tail_text(op: Op, locations: bool) -> str:
    return "".join(
        [
            f" {braced(op.attributes)}" if op.attributes else "",
            f" : ({', '.join(op.operand_types)}) -> {op.result_types}",
            f" {op.location}" if locations else "",
        ]
    )


def write(module: Module, locations: bool = True) -> Iterator[tuple[Optional[Op], str]]:
    """Gives each line, with the op that it belongs to."""
    for op, line in module.lines:
        if not op or line not in (START, END):
            yield op, line
        elif op.erased:
            continue
        elif line == END:
            yield op, "})" + tail_text(op, locations)
        else:
            for new in op.prologue:
                yield op, head_text(new) + tail_text(new, locations)
            rest = " ({" if op.has_regions else tail_text(op, locations)
            yield op, head_text(op) + rest
            if op.entry_label:
                arguments = ", ".join(op.entry_arguments)
                yield op, op.entry_label + (f"({arguments}):" if arguments else ":")
