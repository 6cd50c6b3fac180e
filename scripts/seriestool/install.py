"""`series install`: the release profile as a package."""

import tarfile
from collections.abc import Mapping
from pathlib import Path
from typing import Optional

from .build import Build
from .process import SeriesError, run, say


def install(
    build: Build, options: Mapping[str, str], prefix: Path, pack: Optional[Path]
) -> None:
    # A package must hold the installation and nothing else.
    if pack and prefix.exists() and any(prefix.iterdir()):
        raise SeriesError(f"--pack needs an empty prefix, and {prefix} is not.")
    if pack and prefix in pack.parents:
        raise SeriesError(f"{pack} would be a part of what it packs.")
    build.run(["all"], options)
    run(["cmake", "--install", build.folder, "--prefix", prefix])
    if pack:
        say(f"packing {pack}")
        with tarfile.open(pack, "w:gz", compresslevel=6) as tar:
            tar.add(prefix, prefix.name)
