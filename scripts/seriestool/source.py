"""Gets the pinned LLVM source into the cache, as a git repository."""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Optional

from .git import Git, GitError, scratch
from .places import CACHE, OWN_TREE, PIN
from .process import SeriesError, run, say

BASE_REF = "refs/series/base"
# A few of mlir-tblgen's tests read llvm/include.
FOLDERS = ["mlir", "cmake", "third-party", "llvm/include"]
APT_FOLDER = Path("/etc/apt")
KEPT_TARBALL = CACHE / PIN.tarball
# What debian/orig-tar.sh leaves out of the tarball, at any depth.
NOT_IN_TARBALL = {".gitattributes", ".git-blame-ignore-revs", ".github", ".gitignore"}


def download_from_debian(folder: Path) -> Optional[Path]:
    """Downloads the tarball, if one of this machine's apt sources offers it."""
    if not shutil.which("apt-get"):
        return None
    # The machine's sources, turned into sources of source. No system file changes.
    parts = folder / "sources"
    parts.mkdir()
    (folder / "lists/partial").mkdir(parents=True)
    for path in [*APT_FOLDER.glob("*.list"), *APT_FOLDER.glob("sources.list.d/*")]:
        if path.suffix in (".list", ".sources"):
            text = re.sub(r"(?m)^\s*deb(?=\s)", "deb-src", path.read_text())
            text = re.sub(r"(?m)^Types:.*", "Types: deb-src", text)
            (parts / f"{path.parent.name}-{path.name}").write_text(text)
    apt = [
        "apt-get",
        "-qq",
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::Etc::SourceParts={parts}",
        f"-oDir::State::Lists={folder / 'lists'}",
        f"-oDir::Cache={folder}",
    ]
    source = [*apt, "source", "--download-only", "--tar-only", PIN.debian_package]
    # Sources that publish no source code fail here, and do not matter.
    subprocess.run([*apt, "update"], capture_output=True)
    offer = subprocess.run([*source, "--print-uris"], cwd=folder, capture_output=True)
    if PIN.tarball.encode() not in offer.stdout:
        return None
    say(f"downloading {PIN.tarball}")
    done = subprocess.run(source, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SeriesError(f"{done.stderr}Try again, or pass --git-url {PIN.url}.")
    return folder / PIN.tarball


def require_checksum(tarball: Path, advice: str) -> None:
    digest = hashlib.sha256(tarball.read_bytes()).hexdigest()
    if digest != PIN.sha256:
        raise SeriesError(
            f"{tarball} has the SHA-256 checksum {digest}, but {PIN.tarball} has "
            f"{PIN.sha256}.\n{advice}, or pass --git-url {PIN.url}."
        )


def default_tarball(folder: Path) -> Optional[Path]:
    """Returns the cache's copy of the tarball. Debian does not always serve it."""
    if KEPT_TARBALL.exists():
        require_checksum(KEPT_TARBALL, "Delete it to download it again")
        return KEPT_TARBALL
    if download := download_from_debian(folder):
        require_checksum(download, "Try again")
        return download.rename(KEPT_TARBALL)
    return None


def import_tarball(tarball: Path, tree: Path) -> str:
    say(f"unpacking {tarball.name}")
    top = PIN.tarball.removesuffix(".orig.tar.xz")
    members = [f"{top}/{name}" for name in (*FOLDERS, ".clang-format", ".clang-tidy")]
    options = ["--strip-components=1", "--no-same-owner"]
    run(["tar", "-xf", tarball.resolve(), *options, *members], cwd=tree)
    git = Git(tree, isolated=True)
    git("add", "--all", "--force")
    author = dict(name=PIN.tag, email="", date="@0 +0000")
    return git.commit(git("write-tree"), [], f"Import {PIN.tarball}\n".encode(), author)


def packed_tree(git: Git, commit: str, folder: str) -> str:
    """Returns the tree hash that `folder` of `commit` would have in the tarball."""
    entries = git("ls-tree", "-r", "-z", commit, "--", f"{folder}/").split("\0")
    packed = "".join(
        entry.replace(f"\t{folder}/", "\t", 1) + "\0"
        for entry in entries
        if entry and NOT_IN_TARBALL.isdisjoint(entry.split("/"))
    )
    with scratch() as empty:
        empty("update-index", "-z", "--index-info", stdin=os.fsencode(packed))
        return empty("write-tree", "--missing-ok")


def fetch_tag(url: str, tree: Path) -> str:
    say(f"fetching {PIN.tag} from {url}")
    git = Git(tree)  # The user's proxies and credentials apply.
    if Path(url).exists():
        url = Path(url).resolve().as_uri()
    git("remote", "add", "--", "origin", url)
    git("sparse-checkout", "set", "--cone", *FOLDERS)
    try:
        git("fetch", "--depth=1", "--filter=blob:none", "origin", "tag", PIN.tag)
    except GitError as error:
        raise SeriesError(
            f"{error}\nName another source with --git-url, --tarball or --llvm-project."
        ) from None
    commit = git.resolve(f"refs/tags/{PIN.tag}")
    advice = "Name another source with --git-url or --tarball."
    if not commit:
        raise SeriesError(f"{PIN.tag} is not a commit at {url}.\n{advice}")
    for folder, expected in PIN.trees.items():
        if (found := packed_tree(git, commit, folder)) != expected:
            raise SeriesError(
                f"in {PIN.tag} at {url}, {folder} has the tree hash {found}, but it "
                f"should be {expected}.\n{advice}"
            )
    git("read-tree", "-m", "-u", commit)
    return commit


def fetch(tarball: Optional[Path], git_url: Optional[str]) -> None:
    """Creates the cache's work tree. It appears whole or not at all."""
    staging = CACHE / "incomplete"
    shutil.rmtree(staging, ignore_errors=True)
    tree = staging / "tree"
    tree.mkdir(parents=True)
    try:
        git = Git(tree, isolated=True)
        git("init", "--quiet", "--template=", "--object-format=sha1")
        git("config", "core.autocrlf", "false")
        git("config", "core.eol", "lf")
        # The Python tests write these, and the tarball has no .gitignore.
        (tree / ".git/info").mkdir(exist_ok=True)
        (tree / ".git/info/exclude").write_text("__pycache__/\n")
        if tarball:
            require_checksum(tarball, "Download it again")
        elif not git_url:
            tarball = default_tarball(staging)
        if tarball:
            base = import_tarball(tarball, tree)
        else:
            base = fetch_tag(git_url or PIN.url, tree)
        git("update-ref", BASE_REF, base)
        git("update-ref", "--no-deref", "HEAD", base)
        tree.rename(OWN_TREE)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
