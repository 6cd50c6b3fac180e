"""Messages, errors, commands and locks."""

import fcntl
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Optional, Union

Argument = Union[str, Path]


class SeriesError(Exception):
    """A failure whose message tells the user what to do."""


def say(message: str) -> None:
    print(f"series: {message}", file=sys.stderr, flush=True)


def duration(seconds: float) -> str:
    units = [(1e-6, 1e9, "ns"), (1e-3, 1e6, "us"), (1, 1e3, "ms")]
    scale, unit = next(((s, u) for top, s, u in units if seconds < top), (1, "s"))
    return f"{seconds * scale:.3g} {unit}"


def run(
    command: Sequence[Argument],
    *,
    env: Optional[Mapping[str, str]] = None,
    cwd: Optional[Path] = None,
    advice: str = "",
) -> None:
    """Runs a command whose output is for the user to read."""
    if subprocess.run(command, env=env, cwd=cwd, stdout=sys.stderr).returncode:
        raise SeriesError(f"failed: {shlex.join(map(str, command))}\n{advice}".strip())


def pipe(command: Sequence[Argument], text: str) -> str:
    """Returns what a command prints when it reads `text`."""
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode:
        raise SeriesError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other run holds the lock file `path`, and holds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"waiting for another run, which holds {path}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C and the like, for child processes too."""
    signals = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, signals)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
