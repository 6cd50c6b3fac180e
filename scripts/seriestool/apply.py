"""`series apply`: brings a work tree's branch up to date with patches/."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Optional

from .commits import replay, to_patches
from .git import Git, GitError, scratch
from .patches import Patch
from .process import SeriesError, say, uninterrupted
from .source import BASE_REF
from .worktree import APPLIED_REF, BRANCH, BRANCH_REF, EXPORTED_REF, WorkTree


def require_free_to_switch(tree: WorkTree, base: str) -> None:
    git = tree.git
    if f"branch {BRANCH_REF}" in git("worktree", "list", "--porcelain").splitlines():
        raise SeriesError(
            f"{BRANCH} is checked out in another worktree of {tree.path}. "
            "Pass that one to --llvm-project."
        )
    if git.resolve("HEAD") != base and not git("for-each-ref", "--contains=HEAD"):
        raise SeriesError(
            f"{tree.path} is at a commit that is on no branch, and would be lost. "
            "Keep it with `git branch NAME` there."
        )


def in_the_way(tree: WorkTree, paths: set[str], series: Sequence[Patch]) -> SeriesError:
    lines = ""
    for path in sorted(paths):
        names = ", ".join(patch.file for patch in series if path in patch.blobs)
        lines += f"  {path} ({names or 'a patch that is now left out'})\n"
    return SeriesError(
        f"applying would overwrite your edits in {tree.path}:\n{lines}"
        "Nothing was changed. Commit them, move them away, or put them aside with "
        "`git stash --include-untracked`."
    )


def check_out(tree: WorkTree, tip: str, series: Sequence[Patch]) -> None:
    """Writes the files that differ between HEAD and `tip`, or none."""
    git = tree.git
    changed = git("diff-tree", "-r", "--name-only", "HEAD", tip).splitlines()
    # Git protects every file but an ignored one.
    options = ["--others", "--ignored", "--exclude-standard"]
    if changed and (ignored := git("ls-files", *options, "--", *changed)):
        raise in_the_way(tree, set(ignored.splitlines()), series)
    git.ask("update-index", "-q", "--refresh")
    try:
        git("read-tree", "-m", "-u", "HEAD", tip)
    except GitError:
        if edited := set(tree.edited_files) & set(changed):
            raise in_the_way(tree, edited, series) from None
        raise


def holds(git: Git, tree: WorkTree, base: str, tip: str, series: list[Patch]) -> bool:
    """Returns whether the commits up to `tip` export to exactly `series`."""
    if int(git("rev-list", "--count", f"{base}..{tip}")) != len(series):
        return False
    with suppress(SeriesError):
        return to_patches(git, tree.git, base, tip) == series
    return False


def apply(tree: WorkTree, series: list[Patch], replayed: Optional[str] = None) -> None:
    """`replayed` is what `replay` gives for `series`, if the caller has that."""
    tree.require_no_operation()
    base = tree.find_base()
    old = tree.git.resolve(BRANCH_REF)
    with scratch(tree.git) as git:
        new = replayed or replay(git, base, series)
        refs = {BASE_REF: base, APPLIED_REF: new, EXPORTED_REF: None}
        if (
            not old
            or old == new
            or (tree.is_replaceable(old) and not holds(git, tree, base, old, series))
        ):
            tip = refs[BRANCH_REF] = new
        elif new == tree.git.resolve(APPLIED_REF):
            # The patches are as they were, so the branch is the user's to edit.
            tip, refs = old, {}
        elif holds(git, tree, base, old, series):
            tip = refs[EXPORTED_REF] = old
        else:
            raise SeriesError(
                f"the patches have changed, and the branch {BRANCH} in {tree.path} "
                "has commits that are not exported.\nNothing was changed. Keep them "
                f"with `git branch -m {BRANCH} NAME` there, apply, and then "
                "cherry-pick them."
            )

    if not tree.on_branch:
        require_free_to_switch(tree, base)
    # If this is killed between the steps, the next run repeats them harmlessly.
    with uninterrupted():
        if tip != tree.git.resolve("HEAD"):
            check_out(tree, tip, series)
        tree.update_refs("apply", refs)
        if not tree.on_branch:
            tree.git("symbolic-ref", "-m", "series apply", "HEAD", BRANCH_REF)

    state = "applied" if tip != old else "already applied"
    say(f"{len(series)} patches {state}, on the branch {BRANCH}")
    if old and old != tip:
        say(f"the branch was at {old[:12]}, which its reflog keeps")
    if not tree.is_replaceable(tip):
        say("but the branch has your own changes to them, which are not exported")
