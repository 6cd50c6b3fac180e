"""The LLVM checkout that holds the series as commits, on one branch.

Three refs record how that branch relates to patches/:

  base      the commit below the series
  applied   what `replay` made of patches/ at the last apply or export
  exported  the tip of the branch at the last export

A branch that is at `exported`, or at or below `applied`, holds nothing that was
not in patches/, so it may be replaced. And patches/ has changed since the branch
was last in step with it exactly if it no longer replays to `applied`.
"""

import re
from pathlib import Path
from typing import Optional

from .git import Git
from .patches import PATCH_ID
from .places import OWN_TREE, PIN
from .process import SeriesError
from .source import BASE_REF

BRANCH = "memref-series"
BRANCH_REF = f"refs/heads/{BRANCH}"
APPLIED_REF = "refs/series/applied"
EXPORTED_REF = "refs/series/exported"

VERSION_FILE = "cmake/Modules/LLVMVersion.cmake"
# The last commit of this repository for each release that was once the pin.
EARLIER_SERIES = {"19.1.7": "f38a9d0"}

OPERATIONS = {
    "rebase-apply/applying": "am",
    "rebase-apply": "rebase",
    "rebase-merge": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "BISECT_LOG": "bisect",
}


class WorkTree:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.git = Git(path)
        if not (path / ".git").exists():
            raise SeriesError(
                f"{path} is not the top of a git checkout. Run `scripts/series "
                "apply`, with --llvm-project for a clone of llvm-project of your own."
            )
        self.git("rev-parse", "--git-dir")  # Reports one that git will not open.

    @property
    def operation(self) -> Optional[str]:
        """The git command that has stopped halfway, if any."""
        folder = Path(self.git("rev-parse", "--absolute-git-dir"))
        return next((v for k, v in OPERATIONS.items() if (folder / k).exists()), None)

    def require_no_operation(self) -> None:
        if operation := self.operation:
            abort = "reset" if operation == "bisect" else "--abort"
            raise SeriesError(
                f"a `git {operation}` is in progress in {self.path}. Finish it, or "
                f"run `git {operation} {abort}` there."
            )

    @property
    def on_branch(self) -> bool:
        return self.git.ask("symbolic-ref", "--quiet", "HEAD") == BRANCH_REF

    @property
    def edited_files(self) -> list[str]:
        """The files that differ from HEAD, the untracked ones too."""
        options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all"]
        entries = self.git("status", *options, GIT_OPTIONAL_LOCKS="0").split("\0")
        return [entry[3:] for entry in entries if entry]

    @property
    def has_patches(self) -> bool:
        """Whether a patch of the series is among the latest commits."""
        messages = self.git.ask("log", "-1000", "--format=%B") or ""
        return bool(re.search(rf"(?m)^Patch: {PATCH_ID.pattern}$", messages))

    @property
    def manual_state(self) -> Optional[str]:
        """Why the user, and not `apply`, decides what is checked out, if so."""
        if operation := self.operation:
            return f"a `git {operation}` is in progress"
        if self.version("HEAD") in EARLIER_SERIES:
            return None  # It cannot be built, and `apply` says what to do.
        if not self.on_branch and self.has_patches:
            return f"HEAD has patches but is not on the branch {BRANCH}"
        return None

    def is_replaceable(self, tip: str) -> bool:
        return (
            tip == self.git.resolve(EXPORTED_REF)
            or self.git.ask("merge-base", "--is-ancestor", tip, APPLIED_REF) is not None
        )

    def find_base(self) -> str:
        """Returns the commit that the series is on, or is to go on."""
        base = self.git.resolve(BASE_REF)
        if (
            base
            and self.version(base) == PIN.version
            and (
                self.path == OWN_TREE
                or self.git.resolve(BRANCH_REF)
                or self.has_patches  # The user has renamed the branch, to keep it.
            )
        ):
            return base
        self.require_pinned_version()
        if self.git.resolve(BRANCH_REF):
            raise SeriesError(
                f"{self.path} has a branch {BRANCH} that `apply` did not make. "
                f"Rename it with `git branch -m {BRANCH} NAME`."
            )
        if self.has_patches:
            raise SeriesError(
                f"{self.path} already has patches of the series, applied by hand. "
                "`build` and `check` can use it as it is. "
                f"To apply, check out {PIN.tag}."
            )
        return self.git("rev-parse", "HEAD")

    def version(self, revision: str) -> str:
        """Returns the LLVM version of `revision`, which is empty if it has none."""
        text = self.git.ask("cat-file", "blob", f"{revision}:{VERSION_FILE}") or ""
        return ".".join(re.findall(r"set\(LLVM_VERSION_\w+ (\d+)\)", text))

    def require_pinned_version(self) -> None:
        """Fails if HEAD, or the branch that `apply` made, is of another release."""
        branch = self.git.resolve(BASE_REF) and self.git.resolve(BRANCH_REF)
        steps = []
        if branch and (version := self.version(BASE_REF)) != PIN.version:
            what = f"the branch {BRANCH} in {self.path}"
            steps.append(f"`git branch -m {BRANCH} NAME`")
        elif not branch and (version := self.version("HEAD")) != PIN.version:
            what = str(self.path)
        else:
            return
        steps.append(f"`git checkout {PIN.tag}`")
        found = f"says {version}" if version else "is missing"
        lines = [f"{what} is not at LLVM {PIN.version}: {VERSION_FILE} {found}."]
        if commit := EARLIER_SERIES.get(version):
            lines.append(
                f"For LLVM {version}, commit {commit} of this repository has the "
                "series."
            )
        lines.append(
            f"For LLVM {PIN.version}, run {' and '.join(steps)} there, or leave out "
            "--llvm-project."
        )
        raise SeriesError("\n".join(lines))

    def update_refs(self, reason: str, refs: dict[str, Optional[str]]) -> None:
        """Sets `refs` in one transaction. None deletes a ref."""
        commands = "".join(
            f"update {ref} {commit}\n" if commit else f"delete {ref}\n"
            for ref, commit in refs.items()
        )
        options = ["--create-reflog", "-m", f"series {reason}", "--stdin"]
        self.git("update-ref", *options, stdin=commands.encode())
