"""Keeps the figures in the tables of patches/README.md true to the patches."""

import re
from collections.abc import Sequence

from .patches import Patch, select
from .places import PATCHES

LETTER = PATCHES / "README.md"
# A row for one patch ends in what it needs.
PATCH_ROW = re.compile(r"(?m)^(\| \[\d{4}\]\(([\w-]+)\.patch\) \|.*\|)[^|\n]*\|$")
# A row for a stack ends in its command and its number of patches.
STACK_ROW = re.compile(r"(?m)^(\|.*apply --only ([\w -]+)` \|)[^|\n]*\|$")


def needs(series: Sequence[Patch]) -> dict[str, list[str]]:
    """Maps each patch to the numbers of those it needs, less what they need in turn."""
    numbers = {patch.name: patch.id[:4] for patch in series}
    below: dict[str, set[str]] = {}
    result = {}
    for patch in series:
        direct = set(patch.dependencies)
        indirect = {name for needed in direct for name in below[needed]}
        below[patch.name] = direct | indirect
        result[patch.id] = sorted(numbers[name] for name in direct - indirect)
    return result


def updated(series: Sequence[Patch]) -> str:
    """Returns the text of the letter as it should be."""
    text = LETTER.read_text("utf-8")
    needed = needs(series)

    def patch_row(row: "re.Match[str]") -> str:
        return " ".join(filter(None, [row[1], ", ".join(needed.get(row[2], [])), "|"]))

    def stack_row(row: "re.Match[str]") -> str:
        return f"{row[1]} {len(select(series, row[2].split()))} |"

    return STACK_ROW.sub(stack_row, PATCH_ROW.sub(patch_row, text))


def problems(series: Sequence[Patch]) -> list[str]:
    text = LETTER.read_text("utf-8")
    rows, ids = {row[2] for row in PATCH_ROW.finditer(text)}, {p.id for p in series}
    found = [f"has no row for {name}" for name in sorted(ids - rows)]
    found += [f"has a row for {name}, which is no patch" for name in sorted(rows - ids)]
    if updated(series) != text:
        found.append("misstates what patches need: run `scripts/series export`")
    return [f"patches/README.md {problem}" for problem in found]
