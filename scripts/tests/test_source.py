"""Filling an empty cache."""

from sandbox import TAG, SandboxTest, numbered


class SourceTest(SandboxTest):
    def assert_patched(self):
        self.assertEqual(
            (self.box.tree / "mlir/a.cpp").read_text(), numbered(line3="first")
        )
        self.assertTrue((self.box.tree / "third-party/README").exists())
        self.assertFalse((self.box.tree / "llvm/lib").exists())
        self.box.series("status")

    def test_tarball(self):
        self.assertEqual(self.box.apply().stdout, f"{self.box.tree}\n")
        self.assert_patched()

    def test_bad_checksum(self):
        self.box.tarball.write_bytes(self.box.tarball.read_bytes()[:-1])
        self.assert_fails(
            ["apply", "--tarball", self.box.tarball],
            self.box.tarball.name,
            "checksum",
            "--git-url",
        )
        self.assertEqual(
            [p.name for p in self.box.tree.parent.iterdir()], ["tree.lock"]
        )

    def test_debian_is_the_default(self):
        self.box.wrap(
            "apt-get",
            f"""case "$*" in
              *--print-uris*) echo '{self.box.tarball.name}' ;;
              *--download-only*) cp '{self.box.tarball}' . ;;
            esac""",
        )
        self.assertIn("downloading", self.box.series("apply").stderr)
        self.assert_patched()

    def test_git_is_the_default_where_debian_has_no_offer(self):
        self.box.wrap("apt-get", "exit 100")
        self.box.set_pin(url=self.box.upstream.as_uri())
        self.box.series("apply")
        self.assert_patched()

    def test_git_fetch_is_shallow(self):
        self.box.commit(self.box.upstream, "Real release", {"mlir/c.cpp": "c\n"})
        self.box.git(self.box.upstream, "tag", "--force", "-m", "Annotated", TAG)
        self.box.set_pin(commit=self.box.git(self.box.upstream, "rev-parse", "HEAD"))
        self.box.series("apply", "--git-url", "up stream")
        self.assert_patched()
        self.assertEqual(len(self.box.subjects(self.box.tree)), 3)

    def test_moved_tag(self):
        self.box.commit(self.box.upstream, "Later", {})
        self.box.git(self.box.upstream, "tag", "--force", TAG)
        self.assert_fails(["apply", "--git-url", self.box.upstream], TAG, "should be")
        self.assertFalse(self.box.tree.exists())

    def test_retry_after_failed_fetch(self):
        missing = (self.box.root / "missing").as_uri()
        self.assert_fails(["apply", "--git-url", missing], "--tarball")
        self.box.apply()
        self.assert_patched()
