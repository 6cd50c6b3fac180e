"""series review, and apply --onto."""

from sandbox import SandboxTest, numbered


class ReviewTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.box.apply()
        self.out = self.box.root / "for review"

    def subjects(self, branch):
        log = ["log", "--reverse", "--format=%s", f"refs/series/base..{branch}"]
        return self.box.git(self.box.tree, *log).splitlines()

    def test_branch_has_the_patch_and_what_it_needs(self):
        self.box.series("review", self.out)
        self.assertEqual(self.subjects("review/0120-second"), ["[mlir] Do the second"])
        self.assertEqual(
            self.subjects("review/0210-third"),
            ["[mlir] Do the first", "[mlir] Do the third"],
        )
        self.assertEqual(
            (self.out / "0110-first.md").read_text(),
            "[mlir] Do the first\n\nBecause.\n",
        )
        self.assertIn(
            "\nDepends on review/0110-first\n", (self.out / "0210-third.md").read_text()
        )
        self.assertIn("\n 20\n", (self.out / "0110-first.diff").read_text())

    def test_dropped_patch_goes_and_shows_in_the_range_diff(self):
        self.box.git(self.box.repo, "init")
        self.box.commit(self.box.repo, "All three", {})
        self.box.series("review", self.out)
        (self.box.patches / "0120-second.patch").unlink()
        done = self.box.series("review", self.out, "--since", "HEAD")
        self.assertRegex(done.stdout, r"< -: +-+ \[mlir\] Do the second")
        self.assertNotIn("second", self.box.git(self.box.tree, "branch"))
        self.assertFalse((self.out / "0120-second.md").exists())
        self.assert_fails(["review", self.out, "--since", "nowhere"], "no patches/")

    def test_says_when_the_branches_have_no_history(self):
        warning = "share no history with llvm-project"
        self.assertIn(warning, self.box.series("review", self.out).stderr)
        self.box.commit(self.box.upstream, "Go on", {"llvm/lib/README": "later\n"})
        clone = ["--llvm-project", self.box.clone()]
        self.box.series("apply", *clone)
        self.assertNotIn(warning, self.box.series("review", self.out, *clone).stderr)

    def test_keeps_a_branch_that_the_user_moved(self):
        self.box.series("review", self.out)
        self.box.git(self.box.tree, "branch", "--force", "review/0120-second", "HEAD")
        self.assert_fails(["review", self.out], "own commits", tree=self.box.tree)


class OntoTest(SandboxTest):
    def onto(self, files, status):
        self.tree = self.box.clone()
        self.box.commit(self.tree, "Move on", files)
        self.command = ["apply", "--llvm-project", self.tree, "--onto", "main"]
        return self.box.series(*self.command, status=status).stdout.splitlines()

    def test_merges_and_finds_what_is_there(self):
        files = {
            "mlir/a.cpp": numbered(line5="near"),
            "mlir/b.cpp": numbered(line3="second"),
        }
        self.assertEqual(
            self.onto(files, 0),
            [
                "0110-first: applied",
                "0120-second: already there",
                "0210-third: applied",
            ],
        )
        branch = self.box.git(self.tree, "branch", "--list", "memref-series-*")
        self.assertEqual(
            self.box.git(self.tree, "show", f"{branch}:mlir/a.cpp"),
            numbered(line3="first", line5="near").strip(),
        )
        self.assertEqual(self.box.git(self.tree, "status", "--short"), "")
        self.assert_fails(self.command, "Rename or delete", tree=self.tree)

    def test_reports_conflicts_and_goes_on(self):
        self.assertEqual(
            self.onto({"mlir/a.cpp": numbered(line3="other")}, 1),
            [
                "0110-first: conflicting: mlir/a.cpp",
                "0120-second: applied",
                "0210-third: conflicting: needs first",
            ],
        )

    def test_procedure_for_moving_the_pin(self):
        self.onto({"mlir/b.cpp": numbered(line3="second")}, 0)
        branch = self.box.git(self.tree, "branch", "--list", "memref-series-*")
        self.box.git(self.tree, "checkout", "-b", "memref-series", branch)
        for ref in ("base", "applied"):
            self.box.git(self.tree, "update-ref", f"refs/series/{ref}", "main^0")
        for path in self.box.patches.glob("*.patch"):
            path.unlink()
        self.box.series("export", "--llvm-project", self.tree)
        self.assertEqual(
            sorted(path.name for path in self.box.patches.glob("*.patch")),
            ["0110-first.patch", "0210-third.patch"],
        )
