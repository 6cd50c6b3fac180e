"""Filling an empty cache."""

import shutil
import subprocess

from sandbox import TAG, SandboxTest, contents, numbered, write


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

    def test_python_caches_are_no_edits(self):
        self.box.apply()
        cache = self.box.tree / "mlir/__pycache__"
        cache.mkdir()
        (cache / "test.pyc").write_bytes(b"")
        status = ["git", "-C", self.box.tree, "status", "--porcelain"]
        self.assertEqual(subprocess.check_output(status), b"")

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

    def test_leaves_the_cache_of_llvm_19_alone(self):
        root = self.box.cache.parent
        old = {"llvm-project/mlir/a.cpp": "19\n", "build/dev/build.ninja": "19\n"}
        write(root, old)
        self.box.apply()
        self.assert_patched()
        shutil.rmtree(self.box.cache)
        self.assertEqual(contents(root), {k: v.encode() for k, v in old.items()})

    def offer_tarball(self):
        self.box.wrap(
            "apt-get",
            f"""case "$*" in
              *--print-uris*) echo '{self.box.tarball.name}' ;;
              *--download-only*) cp '{self.box.tarball}' . ;;
            esac""",
        )

    def test_debian_is_the_default(self):
        self.offer_tarball()
        self.assertIn("downloading", self.box.series("apply").stderr)
        self.assert_patched()

    def test_download_is_kept_and_checked_again(self):
        self.offer_tarball()
        self.box.series("apply")
        self.box.wrap("apt-get", "exit 100")
        shutil.rmtree(self.box.tree)
        self.box.series("apply")
        self.assert_patched()

        shutil.rmtree(self.box.tree)
        kept = self.box.cache / self.box.tarball.name
        kept.write_bytes(b"damaged")
        self.assert_fails(["apply"], str(kept), "checksum", "Delete it")

    def test_bad_download_is_not_kept(self):
        self.offer_tarball()
        self.box.tarball.write_bytes(b"damaged")
        self.assert_fails(["apply"], "checksum")
        self.assertEqual([p.name for p in self.box.cache.iterdir()], ["tree.lock"])

    def test_git_is_the_default_where_debian_has_no_offer(self):
        self.box.wrap("apt-get", "exit 100")
        self.box.set_pin(url=self.box.upstream.as_uri())
        self.box.series("apply")
        self.assert_patched()

    def test_git_fetch_is_shallow(self):
        self.box.commit(self.box.upstream, "Real release", {"llvm/lib/c": "c\n"})
        self.box.git(self.box.upstream, "tag", "--force", "-m", "Annotated", TAG)
        self.box.series("apply", "--git-url", "up stream")
        self.assert_patched()
        self.assertEqual(len(self.box.subjects(self.box.tree)), 3)

    def test_git_source_may_have_what_debian_leaves_out(self):
        files = {"mlir/.gitattributes": "", "cmake/Modules/.gitignore": "x\n"}
        self.box.commit(self.box.upstream, "Real release", files)
        self.box.git(self.box.upstream, "tag", "--force", TAG)
        self.box.series("apply", "--git-url", self.box.upstream)
        self.assert_patched()

    def test_tag_lacks_a_folder(self):
        self.box.git(self.box.upstream, "rm", "-r", "cmake")
        self.box.commit(self.box.upstream, "Later", {})
        self.box.git(self.box.upstream, "tag", "--force", TAG)
        self.assert_fails(["apply", "--git-url", self.box.upstream], "cmake has the")

    def test_moved_tag(self):
        self.box.commit(self.box.upstream, "Later", {"mlir/c.cpp": "c\n"})
        self.box.git(self.box.upstream, "tag", "--force", TAG)
        self.assert_fails(["apply", "--git-url", self.box.upstream], TAG, "should be")
        self.assertFalse(self.box.tree.exists())

    def test_retry_after_failed_fetch(self):
        missing = (self.box.root / "missing").as_uri()
        self.assert_fails(["apply", "--git-url", missing], "--tarball")
        self.box.apply()
        self.assert_patched()
