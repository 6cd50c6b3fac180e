"""series apply."""

import os
import signal

from sandbox import (
    RELEASE,
    TAG,
    VERSION,
    SandboxTest,
    contents,
    numbered,
    version,
    write,
)

SUBJECTS = [f"[mlir] Do the {word}" for word in ("first", "second", "third")]


class CheckoutTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.tree = self.box.clone()
        self.apply = ["apply", "--llvm-project", self.tree]

    def edit_patch(self, name, old, new):
        path = self.box.patches / name
        self.assertIn(old, path.read_bytes())
        path.write_bytes(path.read_bytes().replace(old, new))

    def assert_applied(self):
        self.assertEqual(self.box.subjects(self.tree), SUBJECTS)
        self.box.series("status", "--llvm-project", self.tree)

    def test_new_branch(self):
        main = self.box.git(self.tree, "rev-parse", "main")
        self.box.series(*self.apply)
        self.assert_applied()
        self.assertEqual(
            self.box.git(self.tree, "branch", "--show-current"), "memref-series"
        )
        self.assertEqual(self.box.git(self.tree, "rev-parse", "main"), main)

    def test_same_as_git_am(self):
        other = self.box.clone("other")
        self.box.git(other, "am", *sorted(self.box.patches.glob("*.patch")))
        self.box.series(*self.apply)
        self.assertEqual(contents(self.tree), contents(other))

    def test_repeat(self):
        self.box.series(*self.apply)
        before = self.box.state(self.tree)
        self.assertIn("already applied", self.box.series(*self.apply).stderr)
        self.assertEqual(self.box.state(self.tree), before)

    def test_only_takes_dependencies(self):
        for name in ("third", "0210", "patches/0210-third.patch"):
            self.box.series(*self.apply, "--only", name)
            self.assertEqual(self.box.subjects(self.tree), [SUBJECTS[0], SUBJECTS[2]])
        self.box.series(*self.apply)
        self.assert_applied()

    def test_only_unknown_name(self):
        self.assert_fails(
            [*self.apply, "--only", "x"], "named x", "second", tree=self.tree
        )

    def test_rewrites_only_changed_files(self):
        self.box.series(*self.apply, "--only", "third")
        files = [path for path in (self.tree / "mlir").iterdir()]
        for path in files:
            os.utime(path, (1000, 1000))
        self.box.series(*self.apply)
        changed = [path.name for path in files if path.stat().st_mtime != 1000]
        self.assertEqual(changed, ["b.cpp"])

    def test_wrong_base(self):
        self.box.commit(self.tree, "Bump", {VERSION: version("20.1.7")})
        self.assert_fails(
            self.apply, VERSION, "20.1.7", f"git checkout {TAG}", tree=self.tree
        )

    def use_llvm_19(self):
        self.box.git(self.tree, "checkout", "--orphan", "release-19")
        self.box.commit(self.tree, "Release 19", {VERSION: version("19.1.7")})

    def apply_series_for_19(self):
        self.use_llvm_19()
        self.box.set_pin(version="19.1.7")
        self.box.series(*self.apply)
        self.box.set_pin(version=RELEASE)

    def assert_names_series_for_19(self, *phrases):
        for command in ("apply", "build"):
            arguments = [command, *self.apply[1:]]
            self.assert_fails(
                arguments, "19.1.7, commit f38a9d0", *phrases, tree=self.tree
            )

    def test_llvm_19(self):
        self.use_llvm_19()
        self.assert_names_series_for_19(f"git checkout {TAG}")

    def test_llvm_19_with_its_series(self):
        self.apply_series_for_19()
        old = self.box.git(self.tree, "rev-parse", "HEAD")
        self.assert_names_series_for_19("git branch -m", f"git checkout {TAG}")
        self.box.git(self.tree, "branch", "-m", "memref-series", "old")
        self.assert_names_series_for_19(f"git checkout {TAG}")
        self.box.git(self.tree, "checkout", TAG)
        self.box.series(*self.apply)
        self.assert_applied()
        self.assertEqual(self.box.git(self.tree, "rev-parse", "old"), old)

    def test_branch_for_llvm_19_that_is_not_checked_out(self):
        self.apply_series_for_19()
        self.box.git(self.tree, "checkout", TAG)
        self.assert_names_series_for_19("git branch -m")

    def test_llvm_19_patched_by_hand(self):
        self.use_llvm_19()
        self.box.git(self.tree, "am", *sorted(self.box.patches.glob("*.patch")))
        self.assert_names_series_for_19()

    def test_base_of_llvm_19_is_not_merged_from(self):
        self.apply_series_for_19()
        self.box.git(self.tree, "tag", "--delete", TAG)
        self.assert_fails([*self.apply, "--onto", "main"], TAG, tree=self.tree)

    def test_not_a_checkout(self):
        self.assert_fails(
            ["apply", "--llvm-project", self.tree / "mlir"], "not the top"
        )

    def test_fork(self):
        self.box.commit(self.tree, "Ours", {"mlir/a.cpp": numbered(line18="ours")})
        self.box.series(*self.apply)
        self.assertEqual(
            (self.tree / "mlir/a.cpp").read_text(),
            numbered(line3="first", line18="ours"),
        )

    def test_conflict(self):
        self.box.commit(self.tree, "Ours", {"mlir/b.cpp": numbered(line3="ours")})
        self.assert_fails(
            self.apply, "0120-second.patch", "mlir/b.cpp", "--3way", tree=self.tree
        )

    def test_damaged_patch(self):
        path = self.box.patches / "0120-second.patch"
        good = path.read_bytes()
        for kind, text in {
            "empty": b"",
            "truncated": good[:-8],
            "no diff": good.partition(b"diff --git")[0],
            "added line": good.replace(b"+second", b"+sec0nd"),
            "context line": good.replace(b"\n 2\n", b"\n two\n"),
            "no author": good.replace(b"From: ", b"Frm: "),
            "bad date": good.replace(b"Date: ", b"Date: never\nX: "),
        }.items():
            with self.subTest(kind):
                path.write_bytes(text)
                self.assert_fails(
                    self.apply,
                    "0120-second.patch is damaged",
                    "git checkout",
                    tree=self.tree,
                )

    def test_patch_cut_between_files(self):
        path = self.box.patches / "0110-first.patch"
        path.write_bytes(path.read_bytes().rpartition(b"diff --git")[0])
        self.assert_fails(self.apply, "0110-first.patch is damaged", tree=self.tree)

    def test_restores_a_reset_branch(self):
        self.box.series(*self.apply)
        self.box.git(self.tree, "reset", "--hard", "main")
        self.assert_fails(["status", *self.apply[1:]], "scripts/series apply")
        self.box.series(*self.apply)
        self.assert_applied()

    def test_ignored_file_in_the_way(self):
        write(self.tree, {"mlir/new file.cpp": "mine\n", ".git/info/exclude": "new*\n"})
        self.assert_fails(self.apply, "mlir/new file.cpp", tree=self.tree)

    def test_stale_lock(self):
        write(self.tree, {".git/index.lock": ""})
        self.assert_fails(self.apply, "index.lock", tree=self.tree)

    def test_applied_by_hand(self):
        self.box.git(self.tree, "am", *sorted(self.box.patches.glob("*.patch")))
        self.assert_fails(self.apply, "already has patches", tree=self.tree)

    def test_missing_dependency(self):
        (self.box.patches / "0110-first.patch").unlink()
        self.assert_fails(
            self.apply, "0210-third.patch depends on first", tree=self.tree
        )

    def test_keeps_unrelated_edits(self):
        write(self.tree, {"mlir/c.cpp": "mine\n", "mlir/notes": "mine\n"})
        self.box.series(*self.apply)
        self.assertEqual(self.box.subjects(self.tree), SUBJECTS)
        for name in ("mlir/c.cpp", "mlir/notes"):
            self.assertEqual((self.tree / name).read_text(), "mine\n")

    def test_edit_in_the_way(self):
        write(self.tree, {"mlir/b.cpp": "mine\n"})
        self.assert_fails(
            self.apply,
            "mlir/b.cpp (patches/0120-second.patch)",
            "stash",
            tree=self.tree,
        )

    def test_untracked_file_in_the_way(self):
        write(self.tree, {"mlir/new file.cpp": "mine\n"})
        self.assert_fails(self.apply, "mlir/new file.cpp", "0110-first", tree=self.tree)

    def test_keeps_local_commits(self):
        self.box.series(*self.apply)
        self.box.commit(self.tree, "Mine", {"mlir/c.cpp": "mine\n"})
        self.assertIn("not exported", self.box.series(*self.apply).stderr)
        self.assertEqual(self.box.subjects(self.tree), [*SUBJECTS, "Mine"])

        self.edit_patch("0110-first.patch", b"Because.", b"For a reason.")
        self.assert_fails(self.apply, "git branch -m", tree=self.tree)
        self.box.git(self.tree, "branch", "-m", "memref-series", "mine")
        self.box.series(*self.apply)
        self.assert_applied()

    def test_keeps_a_detached_commit(self):
        self.box.series(*self.apply)
        self.box.git(self.tree, "checkout", "--detach")
        self.box.commit(self.tree, "Mine", {"mlir/c.cpp": "mine\n"})
        self.assert_fails(self.apply, "on no branch", tree=self.tree)

    def test_keeps_a_branch_of_the_same_name(self):
        self.box.git(self.tree, "branch", "memref-series")
        self.assert_fails(self.apply, "did not make", tree=self.tree)

    def test_stopped_git_am(self):
        patch = self.box.patches / "0210-third.patch"
        self.box.git(self.tree, "am", patch, check=False)
        self.assert_fails(self.apply, "git am --abort", tree=self.tree)

    def test_interrupted(self):
        steps = ["commit-tree", "read-tree -m", "update-ref", "symbolic-ref -m"]
        for number in (signal.SIGINT, signal.SIGKILL):
            for step in steps:
                with self.subTest(step=step, signal=number):
                    self.tree = self.box.clone(f"{step} {number}")
                    apply = ["apply", "--llvm-project", self.tree]
                    self.box.wrap(
                        "git",
                        f'"$real" "$@" || exit\n'
                        f'case "$*" in *"{step}"*) kill -{int(number)} $PPID ;; esac',
                    )
                    killed = number == signal.SIGKILL
                    self.box.series(*apply, status=-number if killed else 130)
                    self.box.env["PATH"] = os.environ["PATH"]
                    if not killed:
                        self.assertEqual(self.box.git(self.tree, "status", "-s"), "")
                    self.box.series(*apply)
                    self.assert_applied()

    def test_crlf_series(self):
        for name, text in contents(self.box.repo).items():
            if not name.startswith("scripts/"):
                (self.box.repo / name).write_bytes(text.replace(b"\n", b"\r\n"))
        self.box.series(*self.apply)
        self.assert_applied()
        self.assertEqual((self.tree / "mlir/new file.cpp").read_bytes(), b"one\ntwo\n")

    def test_crlf_llvm_checkout(self):
        write(self.box.home, {".gitconfig": "[core]\nautocrlf = true\n"})
        self.tree = self.box.clone("crlf")
        self.box.series("apply", "--llvm-project", self.tree)
        self.assert_applied()
        self.assertEqual(
            (self.tree / "mlir/new file.cpp").read_bytes(), b"one\r\ntwo\r\n"
        )

    def test_linked_worktree(self):
        linked = self.box.root / "linked"
        self.box.git(self.tree, "worktree", "add", "--detach", linked)
        self.box.series("apply", "--llvm-project", linked)
        self.assertEqual(self.box.subjects(linked), SUBJECTS)
        self.assert_fails(self.apply, "another worktree", tree=self.tree)
