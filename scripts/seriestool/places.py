"""Where things are: in this repository, and in the user's cache."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent
REPOSITORY = SCRIPTS.parent
BENCHMARKS = REPOSITORY / "benchmarks"
PATCHES = REPOSITORY / "patches"


@dataclass(frozen=True)
class Pin:
    """The LLVM release that the series applies to."""

    version: str
    tag: str
    url: str
    debian_package: str
    tarball: str
    sha256: str
    # The git tree hash of each folder that a git source must share with the tarball.
    trees: dict[str, str]

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])


PIN = Pin(**json.loads((SCRIPTS / "pin.json").read_text()))

CACHE_ROOT = Path(
    os.environ.get("SERIES_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    / "mlir-memref-series"
)
# Each release has its own folder, so none meets the tree or the builds of another.
CACHE = (CACHE_ROOT / PIN.version).resolve()
OWN_TREE = CACHE / "llvm-project"
