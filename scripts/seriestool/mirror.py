"""The folder mlir/: the files that the series adds, as they are at its tip."""

import re
from collections.abc import Sequence
from pathlib import Path

from .commits import apply_to_index
from .git import scratch
from .patches import Patch
from .places import REPOSITORY


def read_folder(root: Path) -> dict[str, bytes]:
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in (root / "mlir").rglob("*")
        if path.is_file()
    }


def added_files(series: Sequence[Patch]) -> dict[str, bytes]:
    """Returns what mlir/ should hold. This needs no LLVM source."""
    added: set[str] = set()
    with scratch() as git:
        for patch in series:
            blobs = patch.blobs
            added.update(path for path in blobs if not blobs[path][0].strip("0"))
            globs = [re.sub(r"([][*?\\])", r"\\\1", p) for p in blobs if p in added]
            if globs:
                apply_to_index(git, patch, *(f"--include={glob}" for glob in globs))
        git("checkout-index", "--all")
        return read_folder(git.directory)


def differences(series: Sequence[Patch]) -> list[str]:
    """Returns the files on which mlir/ and `series` disagree."""
    wanted, present = (
        {path: text.replace(b"\r\n", b"\n") for path, text in files.items()}
        for files in (added_files(series), read_folder(REPOSITORY))
    )
    return sorted(p for p in {*wanted, *present} if wanted.get(p) != present.get(p))
