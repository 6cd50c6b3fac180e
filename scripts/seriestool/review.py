"""`series review`: each patch as a pull request, and as a diff with full context."""

import io
import re
import tarfile
from pathlib import Path
from typing import Optional

from .commits import replay
from .git import Git, GitError, scratch
from .patches import PATCH_ID, Patch, read_series, select
from .places import PATCHES, PIN, REPOSITORY
from .process import SeriesError, say
from .worktree import WorkTree

BRANCHES = "refs/heads/review/"
# Holds what `review` last made of each branch.
MADE = "refs/series/review/"


def describe(git: Git, commit: str, patch: Patch, series: list[Patch]) -> str:
    """Returns the title and the body of a pull request."""
    message = git("show", "--no-patch", "--format=%B", commit)
    text = re.sub(r"(?m)^(Patch|Depends-on): .*\n?", "", message).strip()
    needed = [other.id for other in series if other.name in patch.dependencies]
    lines = "".join(f"Depends on review/{name}\n" for name in needed)
    if lines:
        lines = f"\n{lines}Only the last commit belongs to this change.\n"
    return f"{text}\n{lines}"


def earlier_series(revision: str, folder: Path) -> list[Patch]:
    try:
        archive = Git(REPOSITORY).raw(
            "archive", "--end-of-options", revision, "patches"
        )
    except GitError as error:
        raise SeriesError(f"{revision} has no patches/: {error.stderr}") from None
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder)
    return read_series(folder / PATCHES.name)


def require_replaceable(tree: WorkTree) -> list[str]:
    """Returns the names of the review branches, which must be as they were made."""
    listing = "--format=%(refname:lstrip=3) %(objectname) %(worktreepath)"
    made = dict(
        line.split()[:2]
        for line in tree.git("for-each-ref", listing, MADE).splitlines()
    )
    for line in tree.git("for-each-ref", listing, BRANCHES).splitlines():
        name, commit, checkout = line.split(" ", 2)
        if PATCH_ID.fullmatch(name) and (checkout or made.get(name) != commit):
            raise SeriesError(
                f"the branch review/{name} in {tree.path} is checked out, or has your "
                "own commits. Nothing was changed. Rename it."
            )
    return list(made)


def review(
    tree: WorkTree, series: list[Patch], folder: Path, since: Optional[str]
) -> None:
    base = tree.find_base()
    old = require_replaceable(tree)
    refs: dict[str, Optional[str]] = {
        kind + name: None for name in old for kind in (BRANCHES, MADE)
    }
    files: dict[str, bytes] = {}
    with scratch(tree.git) as git:
        if since:
            before = replay(git, base, earlier_series(since, git.directory / "earlier"))
            print(git("range-diff", base, before, replay(git, base, series)))
        for patch in series:
            tip = replay(git, base, select(series, [patch.id]))
            refs[BRANCHES + patch.id] = refs[MADE + patch.id] = tip
            files[f"{patch.id}.md"] = describe(git, tip, patch, series).encode()
            files[f"{patch.id}.diff"] = git.raw("diff", "-U999999", f"{tip}^", tip)

    folder.mkdir(parents=True, exist_ok=True)
    for name in old:
        for suffix in (".md", ".diff"):
            (folder / f"{name}{suffix}").unlink(missing_ok=True)
    for name, text in files.items():
        (folder / name).write_bytes(text)
    tree.update_refs("review", refs)
    say(f"made {len(series)} branches review/* in {tree.path}, and files in {folder}")
    # A shallow clone hides the parents of its first commit, but the commit names them.
    if "\nparent " not in tree.git("cat-file", "commit", base).partition("\n\n")[0]:
        say(
            "these branches share no history with llvm-project, so GitHub cannot make "
            f"pull requests of them. Check out {PIN.tag} in a clone of your fork, and "
            "run `apply` and `review` with --llvm-project DIR."
        )
