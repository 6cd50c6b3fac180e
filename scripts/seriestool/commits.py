"""Turns patches into commits and back, in a scratch repository."""

import shlex
from collections.abc import Sequence

from .git import Git, GitError
from .patches import PATCH_ID, SIGNATURE, Patch, trailers, validate
from .places import PATCHES, PIN
from .process import SeriesError

FORMAT_PATCH = f"""format-patch --stdout --keep-subject --no-stat --zero-commit
    --full-index --no-renames --diff-algorithm=histogram --signature={SIGNATURE} -1
    """.split()


def apply_to_index(git: Git, patch: Patch, *options: str) -> None:
    try:
        git("apply", "--numstat", stdin=patch.text)
    except GitError as error:
        raise patch.damaged(error.stderr) from None
    try:
        git("apply", "--cached", "--whitespace=nowarn", *options, stdin=patch.text)
    except GitError as error:
        if all(
            git.ask("rev-parse", "--quiet", "--verify", f":{path}")
            == (before if before.strip("0") else None)
            for path, (before, _) in patch.blobs.items()
        ):
            # These are the very files that the patch was made from.
            raise patch.damaged(error.stderr) from None
        raise SeriesError(
            f"{patch.file} does not apply:\n{error.stderr}\n"
            f"Nothing was changed. Start from a pristine {PIN.tag}, leave the patch "
            "out with --only, or resolve the conflict by hand with "
            f"`git am --keep --3way {shlex.quote(str(PATCHES))}/*.patch`; `build` and "
            "`check` then use the tree as it is."
        ) from None


def check_hashes(git: Git, patch: Patch, old_tree: str, new_tree: str) -> None:
    """Checks that a file which was as the patch expects ends up as it says."""
    stated = patch.blobs
    fields = git("diff-tree", "-r", "-z", old_tree, new_tree).split("\0")
    for summary, path in zip(fields[::2], fields[1::2]):
        before, after = summary.split()[2:4]
        if path in stated and stated[path][0] == before and stated[path][1] != after:
            raise patch.damaged(f"its result for {path} has the wrong hash")


def replay(git: Git, base: str, series: Sequence[Patch]) -> str:
    """Commits `series` onto `base`. The same patches give the same commits."""
    git("read-tree", base)
    tip = base
    body = git.directory / "body"
    for patch in series:
        info = git("mailinfo", "-k", body, git.directory / "diff", stdin=patch.text)
        fields = dict(line.partition(": ")[::2] for line in info.splitlines())
        for field in ("Author", "Email", "Date", "Subject"):
            if not fields.get(field):
                raise patch.damaged(f"its header gives no {field.lower()}")
        apply_to_index(git, patch)
        tree = git("write-tree", "--missing-ok")
        check_hashes(git, patch, tip, tree)
        message = f"{fields['Subject']}\n\n".encode() + body.read_bytes().strip()
        author = dict(name=fields["Author"], email=fields["Email"], date=fields["Date"])
        try:
            tip = git.commit(tree, [tip], message + b"\n", author)
        except GitError as error:
            raise patch.damaged(error.stderr) from None
    return tip


def to_patches(git: Git, checkout: Git, base: str, tip: str) -> list[Patch]:
    """Returns a patch for each of `checkout`'s commits from `base` to `tip`."""
    series: list[Patch] = []
    history = checkout("rev-list", "--reverse", "--parents", f"{base}..{tip}")
    previous = base
    for commit, *parents in map(str.split, history.splitlines()):
        label = git("show", "--no-patch", '--format=commit %h ("%s")', commit)
        if parents != [previous]:
            raise SeriesError(f"{label} is not in one line from the base. Rebase it.")
        previous = commit
        text = git.raw(*FORMAT_PATCH, commit)
        if b"\ndiff --git " not in text:
            raise SeriesError(f"{label} is empty. Drop it.")
        ids = trailers(text, "Patch")
        if len(ids) != 1 or not PATCH_ID.fullmatch(ids[0]):
            raise SeriesError(
                f"{label} needs one trailer like `Patch: 0110-some-name`. "
                "Add it, or squash the commit into the patch that it mends. If the "
                "series is rebased onto it, run `git update-ref refs/series/base` with "
                "the new base."
            )
        if series and ids[0][:4] <= series[-1].id[:4]:
            raise SeriesError(
                f"{label} is {ids[0]}, but comes after {series[-1].id}. "
                "Give it a higher number, or move it."
            )
        series.append(Patch(ids[0], text))
    validate(series)
    return series
