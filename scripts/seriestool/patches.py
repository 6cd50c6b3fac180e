"""Reads the patch files and the dependencies between them."""

import email
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .places import PATCHES
from .process import SeriesError

PATCH_ID = re.compile(r"\d{4}-[a-z0-9]+(-[a-z0-9]+)*")
# The last line of every patch, by which one that is cut short can be told.
SIGNATURE = "memref-series"
FILE_HEADER = re.compile(
    rb"^diff --git a/(.+) b/\1\n(?:(?:old|new|new file|deleted file) mode \d+\n)*"
    rb"index (\w+)\.\.(\w+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Patch:
    """One patch. Its `id` is a number and a name, as in `0110-some-name`."""

    id: str
    text: bytes

    @property
    def name(self) -> str:
        return self.id[5:]

    @property
    def file(self) -> str:
        return f"patches/{self.id}.patch"

    @property
    def blobs(self) -> dict[str, tuple[str, str]]:
        """Maps each file that it changes to its hashes before and after."""
        return {
            os.fsdecode(path): (before.decode(), after.decode())
            for path, before, after in FILE_HEADER.findall(self.text)
        }

    @property
    def is_nfc(self) -> bool:
        """Returns whether its title ends in LLVM's mark for no functional change."""
        title = email.message_from_bytes(self.text).get("Subject", "")
        return title.endswith("(NFC)")

    @property
    def mentions(self) -> list[str]:
        """Returns each @name outside of code, which GitHub would take for a user."""
        prose = re.sub(r"(?m)^ {4}.*|`[^`]*`", "", message(self.text))
        return re.findall(r"(?<!\w)@\w+", prose)

    @property
    def dependencies(self) -> list[str]:
        values = trailers(self.text, "Depends-on")
        return [name for value in values for name in re.split(r"[,\s]+", value)]

    def damaged(self, reason: str) -> SeriesError:
        return SeriesError(
            f"{self.file} is damaged: {reason}\n"
            f"Restore it with `git checkout -- {self.file}`. To change a patch, "
            "amend its commit and run `scripts/series export`."
        )


def message(text: bytes) -> str:
    return text.partition(b"\ndiff --git ")[0].decode(errors="replace")


def trailers(text: bytes, key: str) -> list[str]:
    """Returns the values of the trailer `key` in the text of a patch."""
    return re.findall(rf"^{key}: *(.*\S)", message(text), re.MULTILINE)


def read_series(folder: Path = PATCHES) -> list[Patch]:
    series = []
    for path in sorted(folder.glob("*.patch")):
        text = path.read_bytes()
        if text.partition(b"\n")[0].endswith(b"\r"):
            text = text.replace(b"\r\n", b"\n")
        patch = Patch(path.stem, text)
        if not PATCH_ID.fullmatch(patch.id):
            raise SeriesError(
                f"{patch.file} is not named like 0110-some-name.patch. "
                "Move it out of patches/."
            )
        if trailers(text, "Patch") != [patch.id]:
            raise patch.damaged(f"it lacks the trailer `Patch: {patch.id}`")
        if not text.rstrip().endswith(f"\n{SIGNATURE}".encode()):
            raise patch.damaged(f"it does not end with the line `{SIGNATURE}`")
        series.append(patch)
    validate(series)
    return series


def validate(series: Sequence[Patch]) -> None:
    """Checks that names are unique and that dependencies come first."""
    earlier: set[str] = set()
    for patch in series:
        if patch.name in earlier:
            raise SeriesError(f"two patches are named {patch.name}. Rename one.")
        for name in patch.dependencies:
            if name not in earlier:
                raise SeriesError(
                    f"{patch.file} depends on {name}, which is not a patch before "
                    "it. Restore that patch, or correct the Depends-on trailer."
                )
        earlier.add(patch.name)


def select(series: Sequence[Patch], only: Sequence[str]) -> list[Patch]:
    """Returns the patches named in `only` and all that they depend on."""
    wanted = set()
    for given in only:
        key = Path(given).name.removesuffix(".patch")
        matches = {p.name for p in series if key in (p.id, p.name, p.id[:4])}
        if not matches:
            names = "".join(f"\n  {patch.name}" for patch in series)
            raise SeriesError(f"no patch is named {given}. The patches are:{names}")
        wanted |= matches
    for patch in reversed(series):
        if patch.name in wanted:
            wanted.update(patch.dependencies)
    return [patch for patch in series if patch.name in wanted]
