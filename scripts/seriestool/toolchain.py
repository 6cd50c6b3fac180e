"""Finds or installs the LLVM and the tools that MLIR is built with."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .places import CACHE, PIN
from .process import SeriesError, locked, run, say

PACKAGED_LLVM = Path("/usr/lib/llvm-22")
LLVM_PACKAGES = """llvm-22-dev llvm-22-tools clang-22 lld-22 libzstd-dev zlib1g-dev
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


def stock_opt(major: int = PIN.major) -> Path:
    """Returns Debian's mlir-opt, unpacked: installing it removes any other MLIR."""
    root = CACHE / f"stock-{major}"
    prefix = f"usr/lib/llvm-{major}"
    packages = [f"mlir-{major}-tools", f"libmlir-{major}", f"libllvm{major}"]
    advice = f"Name an mlir-opt {major} with --stock-opt." if major == PIN.major else ""
    with locked(CACHE / "stock.lock"):
        if not root.exists():
            if not shutil.which("apt-get"):
                raise SeriesError(
                    f"there is no apt-get to get MLIR {major} with. {advice}".strip()
                )
            say(f"unpacking Debian's MLIR {major}")
            with tempfile.TemporaryDirectory(dir=CACHE) as name:
                folder, files = Path(name), Path(name) / "root"
                download = ["apt-get", "-qq", "download", *packages]
                run(download, cwd=folder, advice=advice)
                for package in folder.glob("*.deb"):
                    run(["dpkg", "--extract", package, files])
                # The tools look for libLLVM there, and then among installed libraries.
                for library in files.glob("usr/lib/*-linux-*/libLLVM.so.*"):
                    library.replace(files / prefix / "lib" / library.name)
                files.rename(root)
    return root / prefix / "bin/mlir-opt"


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
            "Then pass the prefix or the build folder of LLVM 22 to --llvm-build.",
        )
        return Toolchain(PACKAGED_LLVM)

    def cmake_variables(self) -> dict[str, str]:
        config = next(self.prefix.glob("lib*/cmake/llvm/LLVMConfig.cmake"), None)
        if not config:
            raise SeriesError(
                f"{self.prefix} has no lib/cmake/llvm/LLVMConfig.cmake. Pass the "
                "prefix or the build folder of LLVM 22 to --llvm-build."
            )
        variables = {"SERIES_LLVM_DIR": str(config.parent)}
        lits = [self.prefix / "bin/llvm-lit", self.prefix / "bin/lit"]
        on_path = shutil.which("lit")
        if lit := next((str(path) for path in lits if path.exists()), on_path):
            variables["LLVM_EXTERNAL_LIT"] = lit
            # In a conda or virtual environment, no other Python can import lit.
            if (python := Path(lit).with_name("python3")).exists():
                variables["Python3_EXECUTABLE"] = str(python)
        # Without these, CMake picks the system's compiler and linker.
        if (self.prefix / "bin/clang++").exists():
            variables["CMAKE_C_COMPILER"] = str(self.prefix / "bin/clang")
            variables["CMAKE_CXX_COMPILER"] = str(self.prefix / "bin/clang++")
            if (self.prefix / "bin/ld.lld").exists():
                variables["LLVM_USE_LINKER"] = "lld"
        return variables
