"""Runs git, either as the user has set it up or with no set-up at all."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Optional

from .process import Argument, SeriesError

# A hook or `git rebase --exec` sets these, for a repository that is not ours.
LOCATION_VARIABLES = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}

NO_CONFIGURATION = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_ATTR_NOSYSTEM": "1",
    "HOME": os.devnull,
    "XDG_CONFIG_HOME": os.devnull,
}


class GitError(SeriesError):
    def __init__(self, command: Argument, stderr: str) -> None:
        super().__init__(f"git {command} failed:\n{stderr}")
        self.stderr = stderr


class Git:
    """Runs git in one directory."""

    def __init__(self, directory: Path, *, isolated: bool = False) -> None:
        self.directory = directory
        self.env = {
            name: value
            for name, value in os.environ.items()
            if name not in LOCATION_VARIABLES
            and not (isolated and name.startswith("GIT_"))
        }
        if isolated:
            self.env.update(NO_CONFIGURATION)

    def raw(self, *arguments: Argument, stdin: bytes = b"", **env: str) -> bytes:
        done = subprocess.run(
            ["git", "-c", "core.quotePath=false", *arguments],
            cwd=self.directory,
            env={**self.env, **env},
            input=stdin,
            capture_output=True,
        )
        if done.returncode:
            raise GitError(arguments[0], done.stderr.decode(errors="replace").strip())
        return done.stdout

    def __call__(self, *arguments: Argument, stdin: bytes = b"", **env: str) -> str:
        return os.fsdecode(self.raw(*arguments, stdin=stdin, **env)).rstrip("\n")

    def ask(self, *arguments: Argument) -> Optional[str]:
        """Returns the output of a query, or None if git's answer is no."""
        try:
            return self(*arguments)
        except GitError:
            return None

    def resolve(self, revision: str) -> Optional[str]:
        return self.ask("rev-parse", "--quiet", "--verify", f"{revision}^{{commit}}")

    def path(self, name: str) -> Path:
        """Returns the path of `name` in the repository's .git folder."""
        return self.directory / self("rev-parse", "--git-path", name)

    def commit(
        self, tree: str, parents: list[str], message: bytes, author: dict[str, str]
    ) -> str:
        """Makes a commit whose hash depends on nothing but the arguments."""
        env = {
            f"GIT_{role}_{field.upper()}": author[field]
            for role in ("AUTHOR", "COMMITTER")
            for field in ("name", "email", "date")
        }
        options = [f"-p{parent}" for parent in parents]
        return self("commit-tree", *options, tree, stdin=message, **env)


@contextmanager
def scratch(objects_of: Optional[Git] = None) -> Iterator[Git]:
    """Gives a temporary repository, which may share the objects of another.

    No setting, hook or attribute of the user's applies there, and nothing done
    there touches the other's files, index or refs.
    """
    with tempfile.TemporaryDirectory(prefix="series-") as directory:
        git = Git(Path(directory), isolated=True)
        git("init", "--quiet", "--template=", "--object-format=sha1")
        if objects_of:
            git.env["GIT_OBJECT_DIRECTORY"] = str(objects_of.path("objects"))
        yield git
