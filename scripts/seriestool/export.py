"""`series export` and `series status`: from the work tree to this repository."""

from typing import Optional

from . import cover_letter, mirror
from .commits import FORMAT_PATCH, replay, to_patches
from .git import scratch
from .patches import Patch, read_series
from .places import PATCHES, REPOSITORY
from .process import SeriesError, say, uninterrupted
from .worktree import APPLIED_REF, BRANCH, BRANCH_REF, EXPORTED_REF, WorkTree


def require_branch(tree: WorkTree) -> tuple[str, str]:
    """Returns the base and the tip of the series, which must be checked out."""
    tree.require_no_operation()
    tip = tree.git.resolve(BRANCH_REF)
    if not tip or not tree.on_branch:
        raise SeriesError(
            f"{tree.path} is not on the branch {BRANCH}. Run `scripts/series apply`."
        )
    return tree.find_base(), tip


def write(series: list[Patch], added: dict[str, bytes]) -> None:
    files = {**added, **{patch.file: patch.text for patch in series}}
    wanted = {REPOSITORY / name: text for name, text in files.items()}
    present = [*PATCHES.glob("*.patch"), *(REPOSITORY / "mlir").rglob("*")]
    for path in sorted(present, reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path not in wanted:
            say(f"removing {path.relative_to(REPOSITORY)}")
            path.unlink()
    for path, text in wanted.items():
        if not path.exists() or path.read_bytes() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)


def export(tree: WorkTree) -> None:
    base, tip = require_branch(tree)
    with scratch(tree.git) as git:
        series = to_patches(git, tree.git, base, tip)
        applied = replay(git, base, series)
        commits = tree.git("rev-list", "--reverse", f"{base}..{applied}").split()
        for patch, commit in zip(series, commits):
            if patch.text != git.raw(*FORMAT_PATCH, commit):
                raise SeriesError(
                    f"`git am` would not read {patch.file} back as it is. Indent "
                    "any line of its message that starts like a diff or with `---`, "
                    "and do not indent the first line of its body."
                )
        if replay(git, base, read_series()) not in (
            applied,
            tree.git.resolve(APPLIED_REF),
        ):
            raise SeriesError(
                f"{tree.path} was not made from all of the present patches/, so "
                "exporting would undo some of them. Run `scripts/series apply` first."
            )
    for patch in series:
        if patch.mentions:
            raise SeriesError(
                f"GitHub would take {patch.mentions[0]} in the message of {patch.id} "
                "for a user. Put it in backquotes, or indent it by four spaces."
            )
    added, letter = mirror.added_files(series), cover_letter.updated(series)
    with uninterrupted():
        write(series, added)
        cover_letter.LETTER.write_text(letter, "utf-8")
        tree.update_refs("export", {APPLIED_REF: applied, EXPORTED_REF: tip})
    say(f"exported {len(series)} patches, which add {len(added)} files")
    for path in tree.edited_files:
        say(f"not committed, so not exported: {path}")


def unexported(tree: WorkTree, series: list[Patch]) -> list[str]:
    problems = [f"not committed: {tree.path / path}" for path in tree.edited_files]
    try:
        base, tip = require_branch(tree)
        with scratch(tree.git) as git:
            commits = to_patches(git, tree.git, base, tip)
    except SeriesError as error:
        return [*problems, str(error)]
    command = "apply" if tree.is_replaceable(tip) else "export"
    return problems + [
        f"{file} is not as in {tree.path}: run `scripts/series {command}`"
        for file in sorted({patch.file for patch in {*series} ^ {*commits}})
    ]


def status(tree: Optional[WorkTree]) -> bool:
    """Prints what is out of step, and returns whether nothing is."""
    series = read_series()
    problems = [
        f"{path} is not as patches/ has it: run `scripts/series export` to rewrite it"
        for path in mirror.differences(series)
    ]
    problems += cover_letter.problems(series)
    if tree:
        problems += unexported(tree, series)
    places = f"patches/, mlir/ and {tree.path}" if tree else "patches/ and mlir/"
    print("\n".join(problems) or f"{places} agree on {len(series)} patches")
    return not problems
