"""series export and series status."""

import shutil

from sandbox import ALL_PATCHES, SandboxTest, contents, numbered, write

UNUSUAL_CONFIG = """
[core]
    abbrev = 20
    autocrlf = true
[diff]
    noprefix = true
    context = 9
    algorithm = patience
    renames = copies
[format]
    signOff = true
    numbered = true
    signature = Mine
    subjectPrefix = RFC
    thread = deep
[apply]
    whitespace = error
[commit]
    gpgSign = true
[color]
    ui = always
[i18n]
    logOutputEncoding = latin1
"""


class ExportTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.box.apply()
        self.tree = self.box.tree

    def patch_names(self):
        return sorted(path.name for path in self.box.patches.glob("*.patch"))

    def test_mirror_holds_only_added_files(self):
        self.assertEqual(
            contents(self.box.repo / "mlir"), {"new file.cpp": b"one\ntwo\n"}
        )

    def test_stable_under_any_config(self):
        before = contents(self.box.repo)
        write(self.box.home, {".gitconfig": UNUSUAL_CONFIG})
        write(self.box.home, {".config/git/attributes": "*.cpp binary\n"})
        with (self.tree / ".git/config").open("a") as config:
            config.write(UNUSUAL_CONFIG)
        self.box.env["GIT_DIFF_OPTS"] = "--unified=1"
        self.box.series("export")
        self.assertEqual(contents(self.box.repo), before)
        self.box.series("apply", "--only", "second")
        self.box.series("apply")
        self.box.series("status")

    def test_cover_letter_says_what_patches_need(self):
        trailers = "Patch: 0310-fourth\nDepends-on: first, second, third"
        self.box.commit(self.tree, f"Fourth\n\n{trailers}", {"mlir/c.cpp": "4\n"})
        self.box.add_row("0310-fourth.patch")
        self.box.series("export")
        letter = self.box.patches / "README.md"
        self.assertIn("fourth.patch) | Change | 0120, 0210 |\n", letter.read_text())
        stack = "| Third | `scripts/series apply --only third` |"
        letter.write_text(f"{stack} 7 |\n{letter.read_text()}")
        self.assert_fails(["status"], "misstates")
        self.box.series("export")
        self.assertIn(f"{stack} 2 |\n", letter.read_text())

    def test_refuses_a_name_that_github_takes_for_a_user(self):
        message = "Fourth\n\nSee `@a`, b@c.org.\n\n    call @d\n{}\nPatch: 0310-fourth"
        self.box.commit(self.tree, message.format("  call @e\n"), {"mlir/c.cpp": "4\n"})
        self.assert_fails(["export"], "take @e in the message of 0310-fourth")
        self.box.git(self.tree, "commit", "--amend", "--message", message.format(""))
        self.box.series("export")

    def test_add_a_patch(self):
        self.box.commit(self.tree, "Add\n\nPatch: 0310-fourth", {"mlir/d/e.h": "e\n"})
        self.assert_fails(["status"], "0310-fourth.patch", "export")
        self.box.series("export")
        self.assert_fails(["status"], "README.md has no row for 0310-fourth")
        self.box.add_row("0310-fourth.patch")
        self.box.series("status")
        self.assertEqual(self.patch_names(), [*ALL_PATCHES, "0310-fourth.patch"])
        self.assertEqual((self.box.repo / "mlir/d/e.h").read_text(), "e\n")

        tip = self.box.git(self.tree, "rev-parse", "HEAD")
        self.box.series("apply")
        self.assertEqual(self.box.git(self.tree, "rev-parse", "HEAD"), tip)

    def test_amend_in_the_middle(self):
        before = contents(self.box.repo)
        self.box.commit(
            self.tree, "fixup! [mlir] Do the second", {"mlir/b.cpp": numbered(line3=2)}
        )
        self.assert_fails(["export"], "fixup!", "squash")
        self.box.env["GIT_SEQUENCE_EDITOR"] = "true"
        self.box.git(self.tree, "rebase", "-i", "--autosquash", "refs/series/base")
        self.box.series("export")
        after = contents(self.box.repo)
        changed = [name for name in after if after[name] != before.get(name)]
        self.assertEqual(changed, ["patches/0120-second.patch"])

    def test_drop_patches(self):
        write(self.box.patches, {"README.md": "cover letter\n"})
        self.box.git(self.tree, "reset", "--hard", "refs/series/base")
        self.box.series("export")
        self.assertEqual(contents(self.box.patches), {"README.md": b"cover letter\n"})
        self.assertEqual(contents(self.box.repo / "mlir"), {})

    def test_bad_commits(self):
        change = {"mlir/c.cpp": "c\n"}
        for message, files, phrase in [
            ("No trailer", change, "needs one trailer"),
            ("Path\n\nPatch: ../../escape", change, "needs one trailer"),
            ("Early\n\nPatch: 0100-early", change, "higher number"),
            ("Twin\n\nPatch: 0310-first", change, "two patches are named first"),
            ("Needy\n\nPatch: 0310-x\nDepends-on: y", change, "depends on y"),
            ("Rule\n\n---\nText\n\nPatch: 0310-x", change, "would not read"),
            ("Empty\n\nPatch: 0310-x", {}, "is empty"),
        ]:
            with self.subTest(message):
                self.box.commit(self.tree, message, files)
                self.assert_fails(["export"], phrase, tree=self.tree)
                self.box.git(self.tree, "reset", "--hard", "HEAD~")

    def test_partial_tree_is_not_exported(self):
        self.box.series("apply", "--only", "second")
        self.assert_fails(["export"], "would undo", tree=self.tree)
        self.assert_fails(["status"], "0110-first.patch", "apply")

    def test_stale_tree_is_not_exported(self):
        other = self.box.clone()
        self.box.series("apply", "--llvm-project", other)
        self.box.commit(other, "Theirs\n\nPatch: 0310-theirs", {"mlir/c.cpp": "c\n"})
        self.box.series("export", "--llvm-project", other)
        self.assert_fails(["export"], "would undo", tree=self.tree)

    def test_status_sees_uncommitted_work(self):
        write(self.tree, {"mlir/c.cpp": "edited\n", "mlir/new/x.cpp": "untracked\n"})
        self.assert_fails(["status"], "mlir/c.cpp", "mlir/new/x.cpp", tree=self.tree)

    def test_status_sees_another_branch(self):
        self.box.git(self.tree, "checkout", "-b", "mine")
        self.assert_fails(["status"], "not on the branch", tree=self.tree)

    def test_status_compares_the_mirror_without_a_tree(self):
        shutil.rmtree(self.tree)
        self.box.series("status")
        write(self.box.repo, {"mlir/new file.cpp": "edited\n", "mlir/stray": ""})
        self.assert_fails(["status"], "mlir/new file.cpp", "mlir/stray")

    def test_export_mends_the_mirror(self):
        shutil.rmtree(self.box.repo / "mlir")
        self.assert_fails(["status"], "mlir/new file.cpp")
        self.box.series("export")
        self.box.series("status")
