"""A small llvm-project and a series against it, in real git repositories."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent
RELEASE = "22.1.8"
TAG = f"llvmorg-{RELEASE}"
VERSION = "cmake/Modules/LLVMVersion.cmake"
IDENTITY = ["-c", "user.name=Séries Maintainers", "-c", "user.email=m@example.org"]
ALL_PATCHES = ["0110-first.patch", "0120-second.patch", "0210-third.patch"]


def version(release):
    parts = zip(("MAJOR", "MINOR", "PATCH"), release.split("."))
    return "".join(f"set(LLVM_VERSION_{name} {number})\n" for name, number in parts)


def numbered(**changes):
    return "".join(f"{changes.get(f'line{n}', n)}\n" for n in range(1, 21))


UPSTREAM = {
    ".clang-format": "",
    ".clang-tidy": "",
    VERSION: version(RELEASE),
    "llvm/include/README": "needed\n",
    "llvm/lib/README": "not needed\n",
    "third-party/README": "needed\n",
    "mlir/a.cpp": numbered(),
    "mlir/b.cpp": numbered(),
    "mlir/c.cpp": numbered(),
    "mlir/CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.20)
        project(small NONE)
        add_custom_target(mlir-opt
          COMMAND ${CMAKE_COMMAND} -E make_directory bin
          COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/a.cpp bin/mlir-opt
          VERBATIM)
        foreach(target mlir-translate mlir-runner mlir_runner_utils
            mlir_c_runner_utils mlir_async_runtime)
          add_custom_target(${target})
        endforeach()
        add_custom_target(check-mlir
          COMMAND ${Python3_EXECUTABLE} ${LLVM_EXTERNAL_LIT}
          DEPENDS mlir-opt USES_TERMINAL VERBATIM)
    """,
}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())


def contents(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file() and not {".git", "__pycache__"} & set(path.parts)
    }


class Sandbox:
    """A machine with no git identity, where all paths have spaces."""

    def __init__(self, root):
        self.root = root
        self.upstream = root / "up stream"
        self.repo = root / "the series"
        self.patches = self.repo / "patches"
        self.home = root / "my home"
        self.cache = self.home / ".cache/mlir-memref-series" / RELEASE
        self.tree = self.cache / "llvm-project"
        self.tarball = root / f"small_{RELEASE}.orig.tar.xz"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "GIT_CONFIG_NOSYSTEM": "1",
        }

    def populate(self):
        self.home.mkdir()
        write(self.upstream, UPSTREAM)
        with tarfile.open(self.tarball, "w:xz") as tar:
            tar.add(self.upstream, f"small_{RELEASE}")
        self.git(self.upstream, "init", "--initial-branch=main")
        self.git(self.upstream, "config", "uploadpack.allowFilter", "true")
        self.commit(self.upstream, "Release", {})
        self.git(self.upstream, "tag", TAG)

        shutil.copytree(
            SCRIPTS, self.repo / "scripts", ignore=shutil.ignore_patterns("tests")
        )
        self.set_pin(
            trees={
                folder: self.git(self.upstream, "rev-parse", f"HEAD:{folder}")
                for folder in ("cmake", "mlir")
            },
            url=str(self.root / "nowhere"),
            tarball=self.tarball.name,
            sha256=hashlib.sha256(self.tarball.read_bytes()).hexdigest(),
        )
        self.patches.mkdir()
        for file in ALL_PATCHES:
            self.add_row(file)
        author = self.clone("author")
        self.series("apply", "--llvm-project", author)
        self.commit(
            author,
            "[mlir] Do the first\n\nBecause.\n\nPatch: 0110-first",
            {"mlir/a.cpp": numbered(line3="first"), "mlir/new file.cpp": "one\n"},
        )
        self.commit(
            author,
            "[mlir] Do the second\n\nPatch: 0120-second",
            {"mlir/b.cpp": numbered(line3="second")},
        )
        self.commit(
            author,
            "[mlir] Do the third\n\nPatch: 0210-third\nDepends-on: first",
            {"mlir/new file.cpp": "one\ntwo\n"},
        )
        self.series("export", "--llvm-project", author)
        shutil.rmtree(author)

    def add_row(self, file):
        with (self.patches / "README.md").open("a") as letter:
            letter.write(f"| [{file[:4]}]({file}) | Change | |\n")

    def set_pin(self, **fields):
        pin = self.repo / "scripts/pin.json"
        pin.write_text(json.dumps({**json.loads(pin.read_text()), **fields}))

    def git(self, folder, *arguments, check=True):
        return subprocess.run(
            ["git", *IDENTITY, *arguments],
            cwd=folder,
            env=self.env,
            capture_output=True,
            encoding="utf-8",
            check=check,
        ).stdout.strip()

    def commit(self, folder, message, files):
        write(folder, files)
        self.git(folder, "add", "--all")
        self.git(folder, "commit", "--allow-empty", "--message", message)

    def clone(self, name="my llvm"):
        self.git(self.root, "clone", self.upstream, name)
        return self.root / name

    def series(self, *arguments, status=0):
        """Runs the tool, and checks its exit status and that it did not crash."""
        done = subprocess.run(
            [sys.executable, self.repo / "scripts/series", *arguments],
            cwd=self.root,
            env=self.env,
            capture_output=True,
            encoding="utf-8",
            # A shell starts a background job with Ctrl-C ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        output = done.stdout + done.stderr
        assert done.returncode == status and "seriestool/" not in output, output
        return done

    def apply(self, *arguments):
        return self.series("apply", "--tarball", self.tarball, *arguments)

    def subjects(self, folder):
        return self.git(folder, "log", "--reverse", "--format=%s").splitlines()[1:]

    def state(self, folder):
        return (
            contents(folder),
            self.git(folder, "for-each-ref"),
            self.git(folder, "status", "--porcelain=v2", "--branch"),
        )

    def wrap(self, program, script):
        """Puts a shell script on PATH, in front of any `program` there."""
        real = shutil.which(program) or ""
        write(self.root, {f"bin/{program}": f"#!/bin/sh\nreal='{real}'\n{script}\n"})
        (self.root / "bin" / program).chmod(0o755)
        self.env["PATH"] = f"{self.root / 'bin'}:{os.environ['PATH']}"


class SandboxTest(unittest.TestCase):
    """Gives each test a copy of one sandbox, as `self.box`."""

    @classmethod
    def setUpClass(cls):
        cls.template = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.template)
        Sandbox(cls.template).populate()

    def setUp(self):
        root = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, root)
        shutil.copytree(self.template, root, dirs_exist_ok=True)
        self.box = Sandbox(root)

    def assert_fails(self, arguments, *phrases, tree=None):
        """Checks a failure's message, and that it changed nothing."""

        def snapshot():
            return contents(self.box.repo), tree and self.box.state(tree)

        before = snapshot()
        done = self.box.series(*arguments, status=1)
        for phrase in phrases:
            self.assertIn(phrase, done.stdout + done.stderr)
        self.assertEqual(snapshot(), before)
