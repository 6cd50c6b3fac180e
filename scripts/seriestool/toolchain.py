"""Finds or installs the LLVM and the tools that MLIR is built with."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .places import CACHE
from .process import SeriesError, run, say

PACKAGED_LLVM = Path("/usr/lib/llvm-19")
LLVM_PACKAGES = """llvm-19-dev llvm-19-tools clang-19 lld-19 libzstd-dev zlib1g-dev
    libedit-dev libcurl4-openssl-dev spirv-tools""".split()
PROGRAM_PACKAGES = {"cmake": "cmake", "ninja": "ninja-build"}


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return b"installed" in subprocess.run(query, capture_output=True).stdout.split()


def install(packages: Sequence[str], otherwise: str = "") -> None:
    """Installs those of the Debian `packages` that are missing."""
    if not packages:
        return
    advice = f"Install what Debian calls: {' '.join(packages)}\n{otherwise}".strip()
    if not shutil.which("apt-get"):
        raise SeriesError(f"there is no apt-get here. {advice}")
    missing = [package for package in packages if not is_installed(package)]
    if not missing:
        return
    say(f"installing {' '.join(missing)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    if os.geteuid():
        apt.insert(0, "sudo")
    subprocess.run([*apt, "update"], stdout=2)  # One dead source is no reason to stop.
    options = ["--yes", "--no-remove", "--no-install-recommends"]
    run([*apt, "install", *options, *missing], advice=advice)


def stock_opt() -> Path:
    """Returns Debian's mlir-opt 19. Installing it would remove any other MLIR."""
    root = CACHE / "stock"
    if not root.exists():
        say("unpacking Debian's MLIR 19")
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            folder = Path(name)
            download = ["apt-get", "-qq", "download", "mlir-19-tools", "libmlir-19"]
            run(download, cwd=folder, advice="Name an mlir-opt 19 with --stock-opt.")
            for package in folder.glob("*.deb"):
                run(["dpkg", "--extract", package, folder / "root"])
            (folder / "root").rename(root)
    return root / "usr/lib/llvm-19/bin/mlir-opt"


@dataclass(frozen=True)
class Toolchain:
    """An installation or a build folder of LLVM."""

    prefix: Path

    @staticmethod
    def get(llvm_build: Optional[Path]) -> "Toolchain":
        packages = [v for k, v in PROGRAM_PACKAGES.items() if not shutil.which(k)]
        if llvm_build:
            install(packages)
            return Toolchain(llvm_build)
        install(
            [*LLVM_PACKAGES, *packages],
            "Then pass the prefix or the build folder of LLVM 19 to --llvm-build.",
        )
        return Toolchain(PACKAGED_LLVM)

    def cmake_variables(self) -> dict[str, str]:
        config = next(self.prefix.glob("lib*/cmake/llvm/LLVMConfig.cmake"), None)
        if not config:
            raise SeriesError(
                f"{self.prefix} has no lib/cmake/llvm/LLVMConfig.cmake. Pass the "
                "prefix or the build folder of LLVM 19 to --llvm-build."
            )
        variables = {"SERIES_LLVM_DIR": str(config.parent)}
        lits = [self.prefix / "bin/llvm-lit", self.prefix / "build/utils/lit/lit.py"]
        on_path = shutil.which("lit")
        if lit := next((str(path) for path in lits if path.exists()), on_path):
            variables["LLVM_EXTERNAL_LIT"] = lit
        # Without these, CMake picks the system's compiler and linker.
        if (self.prefix / "bin/clang++").exists():
            variables["CMAKE_C_COMPILER"] = str(self.prefix / "bin/clang")
            variables["CMAKE_CXX_COMPILER"] = str(self.prefix / "bin/clang++")
            if (self.prefix / "bin/ld.lld").exists():
                variables["LLVM_USE_LINKER"] = "lld"
        return variables
