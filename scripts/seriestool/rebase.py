"""`series apply --onto`: merges the patches onto another base."""

from .commits import replay
from .git import Git, GitError, scratch
from .patches import Patch
from .places import PIN
from .process import SeriesError, say
from .source import BASE_REF
from .worktree import BRANCH, WorkTree


def merge(git: Git, tip: str, patch: Patch, original: str) -> tuple[str, str]:
    """Returns the tip with `patch`, which is `original`, and what became of it."""
    git("read-tree", tip)
    try:
        git("apply", "--cached", "--3way", "--whitespace=nowarn", stdin=patch.text)
    except GitError as error:
        unmerged = git("ls-files", "--unmerged").splitlines()
        paths = sorted({line.partition("\t")[2] for line in unmerged})
        return tip, f"conflicting: {', '.join(paths) or error.stderr.splitlines()[-1]}"
    tree = git("write-tree", "--missing-ok")
    if tree == git("rev-parse", f"{tip}^{{tree}}"):
        return tip, "already there"
    show = git("show", "--no-patch", "--format=%an%n%ae%n%aD%n%B", original)
    name, email, date, message = show.split("\n", 3)
    author = dict(name=name, email=email, date=date)
    return git.commit(tree, [tip], f"{message}\n".encode(), author), "applied"


def apply_onto(tree: WorkTree, series: list[Patch], revision: str) -> bool:
    """Makes a branch of the patches that merge. Returns whether all did."""
    tip = tree.git.resolve(revision)
    if not tip:
        raise SeriesError(f"{tree.path} has no commit {revision}.")
    base = tree.git.resolve(f"refs/tags/{PIN.tag}") or tree.git.resolve(BASE_REF)
    if not base or tree.version(base) != PIN.version:
        raise SeriesError(
            f"a merge needs {PIN.tag} too. Run `git fetch --depth=1 origin tag "
            f"{PIN.tag}` in {tree.path}."
        )
    branch = f"{BRANCH}-{tip[:12]}"
    if tree.git.resolve(f"refs/heads/{branch}"):
        raise SeriesError(f"{tree.path} has a branch {branch}. Rename or delete it.")

    left_out: set[str] = set()
    with scratch(tree.git) as git:
        # This also makes the files that each patch starts from.
        commits = git("rev-list", "--reverse", f"{base}..{replay(git, base, series)}")
        for patch, commit in zip(series, commits.split()):
            if needed := sorted(left_out.intersection(patch.dependencies)):
                outcome = f"conflicting: needs {', '.join(needed)}"
            else:
                tip, outcome = merge(git, tip, patch, commit)
            if outcome.startswith("conflicting"):
                left_out.add(patch.name)
            print(f"{patch.id}: {outcome}", flush=True)
    tree.update_refs("apply", {f"refs/heads/{branch}": tip})
    say(f"the branch {branch} lacks {len(left_out)} of {len(series)} patches")
    return not left_out
