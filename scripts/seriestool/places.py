"""Where things are: in this repository, and in the user's cache."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent
REPOSITORY = SCRIPTS.parent
PATCHES = REPOSITORY / "patches"

CACHE = Path(
    os.environ.get("SERIES_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    / "mlir-memref-series"
).resolve()
OWN_TREE = CACHE / "llvm-project"


@dataclass(frozen=True)
class Pin:
    """The LLVM release that the series applies to."""

    version: str
    tag: str
    commit: str
    url: str
    debian_package: str
    tarball: str
    sha256: str


PIN = Pin(**json.loads((SCRIPTS / "pin.json").read_text()))
