"""`series migrate`: turns stored IR of LLVM 19 into IR of LLVM 22.

The old mlir-opt prints the generic form, a table rewrites what moved, and the new
mlir-opt verifies and prints the result. Only then is the output file made.
"""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Optional

from . import migrate_generic as generic
from .migrate_generic import ENCODING, Module, Op
from .migrate_places import place, without_locations
from .migrate_table import NEW_VERSION, OLD_VERSION, Refused, migrate_op
from .process import SeriesError, uninterrupted

BYTECODE_MAGIC = b"ML\xefR"
# Unregistered ops get as far as the table, which says what to do about them.
DUMP = """--allow-unregistered-dialect --mlir-print-op-generic
    --mlir-print-debuginfo""".split()
DIAGNOSTIC = re.compile(r"^<stdin>:(\d+):\d+: ((?:error|note): .*)", re.MULTILINE)
MOST_LINES, LONGEST_LINE = 40, 500

File = IO[bytes]


def shortened(text: str) -> str:
    """Cuts a tool's messages, which may quote a line with all the weights."""
    lines = text.strip().split("\n")
    kept = [line[:LONGEST_LINE].rstrip() for line in lines[:MOST_LINES]]
    return "\n".join(kept + ["..."] * (len(lines) > MOST_LINES))


def run_opt(
    tool: str, arguments: list[str], source: Optional[File], result: File
) -> Optional[str]:
    """Runs an mlir-opt, and rewinds `result`. Returns its messages if it fails."""
    if source:
        source.flush()
        source.seek(0)
        os.lseek(source.fileno(), 0, os.SEEK_SET)  # seek() may only move in a buffer.
    done = subprocess.run(
        [tool, "--mlir-print-op-on-diagnostic=false", *arguments],
        stdin=source or subprocess.DEVNULL,
        stdout=result,
        stderr=subprocess.PIPE,
    )
    result.seek(0)
    if not done.returncode:
        return None
    messages = done.stderr.decode(errors="backslashreplace")
    return messages or f"{tool} ended with status {done.returncode}"


def require_version(tool: str, option: str, major: int) -> None:
    """The table would silently change the meaning of IR of any other version."""
    if not shutil.which(tool):
        raise SeriesError(f"{tool} is not a program. {option} names an mlir-opt.")
    done = subprocess.run(
        [tool, "--version"], stdin=subprocess.DEVNULL, capture_output=True
    )
    text = (done.stdout + done.stderr).decode(errors="replace")
    if f"LLVM version {major}." not in text:
        raise SeriesError(
            f"{option} needs an mlir-opt of LLVM {major}, but `{tool} --version` "
            f"says:\n{shortened(text)}"
        )


def checked_target(source: Path, output: Path) -> Path:
    """Returns the file that `output` names, through any symbolic links."""
    if not source.is_file():
        raise SeriesError(f"{source} is not a file.")
    if str(output) == "-" or (output.exists() and not output.is_file()):
        raise SeriesError(f"the output must be a regular file, and {output} is not.")
    if output.exists() and output.samefile(source):
        raise SeriesError(f"{output} is the input. Name another file with -o.")
    target = Path(os.path.realpath(output))
    if not target.parent.is_dir():
        raise SeriesError(f"there is no folder {target.parent}.")
    return target


def publish(result: File, target: Path) -> None:
    """Makes `target` in one step."""
    result.seek(0)
    with uninterrupted(), tempfile.TemporaryDirectory(dir=target.parent) as folder:
        staged = Path(folder) / "output"
        with staged.open("wb") as file:
            shutil.copyfileobj(result, file)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, staged)
        staged.replace(target)


class Migration:
    def __init__(self, old_opt: str, new_opt: str, source: Path, folder: Path):
        self.old_opt, self.new_opt = old_opt, new_opt
        self.source, self.folder = source, folder
        with source.open("rb") as file:
            self.is_bytecode = file.read(len(BYTECODE_MAGIC)) == BYTECODE_MAGIC

    def scratch(self) -> File:
        """Returns a file with no name, so that nothing is left if we are killed."""
        return tempfile.TemporaryFile(dir=self.folder)

    def dump(self, result: File) -> Module:
        name = str(self.source)
        if name.startswith(("-", "@")):  # An option, or a response file.
            name = f"./{name}"
        if errors := run_opt(self.old_opt, [*DUMP, name], None, result):
            raise SeriesError(f"the old tool cannot read {name}:\n{shortened(errors)}")
        return generic.read(result)

    def places(self, module: Module) -> Callable[[Op], str]:
        """Returns a function that gives the place of an op, for error messages."""
        name = str(self.source)
        if not self.is_bytecode:
            # The locations that the input spells out point elsewhere, or nowhere.
            with self.scratch() as bare, self.scratch() as dump:
                bare.write(without_locations(self.source.read_bytes()))
                if not run_opt(self.old_opt, DUMP, bare, dump):
                    own = generic.read(dump)
                    if len(own.ops) == len(module.ops):
                        return lambda op: place(name, own, own.ops[op.number], True)
        return lambda op: place(name, module, op, False)

    def rewrite(self, module: Module) -> None:
        refused: dict[str, list[Op]] = {}
        for op in module.ops:
            try:
                migrate_op(op)
            except Refused as reason:
                refused.setdefault(f"'{op.old_name}' {reason}", []).append(op)
        if refused:
            locate = self.places(module)
            lines = [
                f"{locate(ops[0])}: error: {message}"
                + (f" There are {len(ops)} like it." if len(ops) > 1 else "")
                for message, ops in refused.items()
            ]
            report = shortened("\n".join(lines))
            raise SeriesError(f"cannot migrate {self.source}:\n{report}")

    @contextmanager
    def written(self, module: Module, dump: File, locations: bool) -> Iterator[File]:
        """Gives a file with `module`, and the resources that are left in `dump`."""
        resources = dump.tell()
        with self.scratch() as file:
            for _, line in generic.write(module, locations):
                file.write(line.encode(ENCODING))
                file.write(b"\n")
            shutil.copyfileobj(dump, file)
            dump.seek(resources)
            yield file

    def explain(self, module: Module, dump: File, errors: str) -> str:
        """Returns the new tool's errors, at the places of their ops in the input."""
        # Without locations, both its parser and its verifier report the line.
        with self.written(module, dump, False) as file, self.scratch() as unused:
            found = DIAGNOSTIC.findall(run_opt(self.new_opt, [], file, unused) or "")
        owners = dict(enumerate((op for op, _ in generic.write(module, False)), 1))
        locate = self.places(module)
        lines = []
        for line, message in found[:MOST_LINES]:
            op = owners.get(int(line))
            if op and op.name != op.old_name:
                message += f" (it was '{op.old_name}')"
            lines.append(f"{locate(op) if op else self.source}: {message}")
        return shortened("\n".join(lines) or errors)

    def read_back(self, text: File) -> None:
        """The parser of an op may reject what its verifier accepts."""
        with self.scratch() as unused:
            if errors := run_opt(self.new_opt, ["--emit-bytecode"], text, unused):
                raise SeriesError(
                    f"LLVM {NEW_VERSION} cannot read the text that it prints for "
                    f"{self.source}:\n{shortened(errors)}"
                )

    def run(self, target: Path) -> None:
        form = "--emit-bytecode" if self.is_bytecode else "--mlir-print-debuginfo"
        with self.scratch() as dump, self.scratch() as result:
            module = self.dump(dump)
            self.rewrite(module)
            with self.written(module, dump, True) as file:
                errors = run_opt(self.new_opt, [form], file, result)
            if errors:
                raise SeriesError(
                    f"LLVM {NEW_VERSION} rejects the migrated {self.source}:\n"
                    f"{self.explain(module, dump, errors)}\n"
                    "Change that in the input, or lower it with the old tool first."
                )
            if not self.is_bytecode:
                self.read_back(result)
            publish(result, target)


def migrate(old_opt: str, new_opt: str, source: Path, output: Path) -> None:
    target = checked_target(source, output)
    require_version(old_opt, "--from", OLD_VERSION)
    require_version(new_opt, "--to", NEW_VERSION)
    Migration(old_opt, new_opt, source, target.parent).run(target)
