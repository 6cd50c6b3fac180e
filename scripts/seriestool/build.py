"""`series build` and `series bin`: a standalone build of the patched MLIR."""

import hashlib
import json
import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .places import CACHE, OWN_TREE, SCRIPTS
from .process import SeriesError, locked, run, say
from .toolchain import Toolchain


@dataclass(frozen=True)
class Profile:
    flags: str
    assertions: bool
    tests: bool


PROFILES = {
    "dev": Profile("-O0", assertions=True, tests=True),
    "release": Profile("-O2 -DNDEBUG", assertions=False, tests=False),
}

DEFAULT_TARGETS = """mlir-opt mlir-translate mlir-runner mlir_runner_utils
    mlir_c_runner_utils mlir_async_runtime""".split()


@dataclass(frozen=True)
class Build:
    source: Path
    profile: str
    llvm_build: Optional[Path]

    @property
    def folder(self) -> Path:
        """The build folder. Each pair of source and LLVM has its own."""
        if self.source == OWN_TREE and not self.llvm_build:
            return CACHE / "build" / self.profile
        key = hashlib.sha256(os.fsencode(f"{self.source}\0{self.llvm_build}"))
        return CACHE / "build" / f"{self.profile}-{key.hexdigest()[:12]}"

    @property
    def stamp(self) -> Path:
        """The record of the CMake variables that the folder is configured with."""
        return self.folder / "series-variables.json"

    def lit(self) -> list[str]:
        """Returns the command that runs lit."""
        variables = json.loads(self.stamp.read_text())["all"]
        if lit := variables.get("LLVM_EXTERNAL_LIT"):
            return [variables.get("Python3_EXECUTABLE", sys.executable), lit]
        raise SeriesError("there is no lit. Put it on PATH.")

    def copy_glue(self) -> Path:
        """Copies scripts/cmake, so that the build outlives this checkout."""
        glue = self.folder / "series-cmake"
        for path in (SCRIPTS / "cmake").rglob("*"):
            copy = glue / path.relative_to(SCRIPTS / "cmake")
            if path.is_file() and not (
                copy.exists() and copy.read_bytes() == path.read_bytes()
            ):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(path.read_bytes())
        return glue

    def configure(self, options: Mapping[str, str]) -> None:
        profile = PROFILES[self.profile]
        variables = {
            **Toolchain.get(self.llvm_build).cmake_variables(),
            "LLVM_DIR": str(self.copy_glue()),
            "LLVM_THIRD_PARTY_DIR": str(self.source / "third-party"),
            "LLVM_BUILD_TOOLS": "ON",
            "LLVM_BUILD_UTILS": "ON",
            "CMAKE_BUILD_TYPE": "Release",
            "CMAKE_C_FLAGS_RELEASE": profile.flags,
            "CMAKE_CXX_FLAGS_RELEASE": profile.flags,
            "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
            "SERIES_ASSERTIONS": str(profile.assertions),
            "MLIR_INCLUDE_TESTS": str(profile.tests),
            "MLIR_INCLUDE_INTEGRATION_TESTS": str(profile.tests),
        }
        stamp = self.stamp
        before = json.loads(stamp.read_text()) if stamp.exists() else {}
        user = {**before.get("user", {}), **options}
        after = {"user": user, "all": {**variables, **user}}
        if after == before and (self.folder / "build.ninja").exists():
            return
        say(f"configuring {self.folder}")
        # Start afresh. Else CMake would, without our variables, on a new compiler.
        (self.folder / "CMakeCache.txt").unlink(missing_ok=True)
        (self.folder / "build.ninja").unlink(missing_ok=True)
        folders = ["-S", str(self.source / "mlir"), "-B", str(self.folder)]
        defines = [f"-D{name}={value}" for name, value in after["all"].items()]
        run(["cmake", "-G", "Ninja", "--no-warn-unused-cli", *folders, *defines])
        stamp.write_text(json.dumps(after))

    def run(
        self,
        targets: Sequence[str],
        options: Mapping[str, str],
        env: Optional[dict[str, str]] = None,
    ) -> None:
        """Builds `targets`, with the CMake variables `options` set from now on."""
        with locked(self.folder / "series.lock"):
            self.configure(options)
            say(f"building {' '.join(targets)}")
            run(["cmake", "--build", self.folder, "--target", *targets], env=env)

    def tools(self) -> Path:
        if not (self.folder / "bin/mlir-opt").exists():
            raise SeriesError(
                f"the {self.profile} tools are not built. "
                "Run `scripts/series build` with the same options."
            )
        return self.folder / "bin"
