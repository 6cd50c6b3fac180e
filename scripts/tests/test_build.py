"""series build, bin and check, with real CMake and Ninja and a stand-in for lit."""

import json
import shutil
import sys
import venv
from pathlib import Path

from sandbox import RELEASE, SandboxTest, numbered, write

LIT = f"""#!{sys.executable}
import json, os, re, shlex, sys
options = dict(o.partition("=")[::2] for o in shlex.split(os.environ["LIT_OPTS"]))
results = json.loads(os.environ["RESULTS"])
codes = [
    code if re.search(options["--filter"], name) else "EXCLUDED"
    for name, code in results.items()
]
tests = [dict(name=name, code=code) for name, code in zip(results, codes)]
json.dump(dict(tests=tests), open(options["--output"], "w"))
sys.exit("FAIL" in codes)
"""

SCRIPT_TEST = """import os, unittest
class Test(unittest.TestCase):
    def test(self):
        self.assertNotIn("FAIL_SCRIPTS", os.environ)
"""


class BuildTest(SandboxTest):
    def setUp(self):
        super().setUp()
        llvm = self.box.root / "llvm"
        write(llvm, {"lib/cmake/llvm/LLVMConfig.cmake": "", "bin/llvm-lit": LIT})
        (llvm / "bin/llvm-lit").chmod(0o755)
        write(self.box.repo, {"scripts/tests/test_one.py": SCRIPT_TEST})
        self.box.env["SERIES_CACHE"] = str(self.box.root / "cache")
        self.tree = self.box.root / "cache" / RELEASE / "llvm-project"
        self.set_results(good="PASS", gpu="UNSUPPORTED")
        self.llvm = ["--llvm-build", llvm]
        self.box.apply()

    def set_results(self, unit="PASS", **results):
        results = {f"MLIR :: {name}": code for name, code in results.items()}
        if unit:
            results["MLIR-Unit :: IR/./MLIRIRTests/Type/Cast"] = unit
        self.box.env["RESULTS"] = json.dumps(results)

    def tools(self, *arguments):
        return Path(self.box.series("bin", *self.llvm, *arguments).stdout.strip())

    def test_bin_needs_a_build_of_that_profile(self):
        self.assert_fails(["bin", *self.llvm], "not built")
        self.box.series("build", *self.llvm, "mlir-opt")
        built = (self.tools() / "mlir-opt").read_text()
        self.assertEqual(built, numbered(line3="first"))
        self.assert_fails(["bin", *self.llvm, "--profile", "release"], "not built")

    def test_cmake_options_last(self):
        build = ["build", *self.llvm, "--profile", "release", "mlir-opt"]
        self.box.series(*build, "-DCMAKE_CXX_FLAGS_RELEASE=-O3 -g")
        self.assertNotIn("configuring", self.box.series(*build).stderr)
        self.box.series(*build, "-DCMAKE_CXX_COMPILER=another")
        cache = self.tools("--profile", "release").parent / "CMakeCache.txt"
        self.assertRegex(cache.read_text(), r"CMAKE_CXX_FLAGS_RELEASE:\w+=-O3 -g\n")

    def test_another_clone_reuses_the_build(self):
        self.box.series("build", *self.llvm, "mlir-opt")
        self.box.repo = self.box.repo.rename(self.box.root / "moved")
        done = self.box.series("build", *self.llvm, "mlir-opt")
        self.assertNotIn("configuring", done.stderr.lower())

    def test_builds_during_a_rebase(self):
        rebase = ["rebase", "--exec=false", "refs/series/base"]
        self.box.git(self.tree, *rebase, check=False)
        done = self.box.series("build", *self.llvm, "mlir-opt")
        self.assertIn("used as it is", done.stderr)
        self.assertEqual(len(self.box.subjects(self.tree)), 1)

    def test_builds_the_branch_that_the_user_is_on(self):
        self.box.git(self.tree, "checkout", "-b", "experiment")
        self.box.commit(self.tree, "Try", {"mlir/a.cpp": "tried\n"})
        self.box.series("build", *self.llvm, "mlir-opt")
        self.assertEqual((self.tools() / "mlir-opt").read_text(), "tried\n")

    def test_totals(self):
        done = self.box.series("check", *self.llvm)
        self.assertTrue(done.stdout.endswith("total: 3 passed, 0 failed, 1 skipped\n"))

    def test_lit_in_an_environment_of_its_own(self):
        llvm = self.llvm[1]
        venv.create(llvm, symlinks=True)
        write(next(llvm.glob("lib/python*/site-packages")), {"own_lit.py": LIT})
        write(llvm, {"bin/llvm-lit": f"#!{sys.executable}\nimport own_lit\n"})
        write(self.tree, {"mlir/test/good.mlir": "// RUN: mlir-opt %s\n"})
        self.set_results(**{"good.mlir": "PASS"})
        for pattern in ("good", "good.mlir"):  # With check-mlir, and without.
            done = self.box.series("check", *self.llvm, pattern)
            self.assertIn("check-mlir: 1 passed, 0 failed", done.stdout)

    def test_failures(self):
        self.set_results(good="PASS", bad="FAIL")
        self.assert_fails(["check", *self.llvm], "total: 3 passed, 1 failed")
        self.box.env["FAIL_SCRIPTS"] = "1"
        self.assert_fails(["check", *self.llvm, "scripts"], "total: 0 passed, 1 failed")

    def test_full_check_needs_the_unit_tests(self):
        for unit in (None, "SKIPPED"):
            self.set_results(good="PASS", unit=unit)
            self.assert_fails(["check", *self.llvm], "none of the GoogleTest")
        self.box.series("check", *self.llvm, "good")
        self.set_results(good="PASS", unit="FAIL")
        self.assert_fails(["check", *self.llvm], "total: 2 passed, 1 failed")

    def test_filter(self):
        self.set_results(good="PASS", bad="FAIL")
        done = self.box.series("check", *self.llvm, "go+d")
        self.assertIn("total: 1 passed, 0 failed, 0 skipped", done.stdout)
        self.assert_fails(["check", *self.llvm, "typo"], "no test")

    def test_one_test_builds_only_what_it_runs(self):
        tests = {"a.mlir": "mlir-opt --mlir-timing", "b.mlir": "mlir-opt | mlir-query"}
        write(self.tree / "mlir/test", tests)
        self.set_results(**dict.fromkeys(tests, "PASS"))
        for name, target in (("a.mlir", "mlir-opt"), ("b.mlir", "check-mlir")):
            done = self.box.series("check", *self.llvm, name)
            self.assertIn(f"building {target}", done.stderr)
            self.assertIn("total: 1 passed, 0 failed", done.stdout)

    def test_failed_build(self):
        (self.tree / "mlir/a.cpp").unlink()
        self.assert_fails(["check", *self.llvm], "failed: cmake --build")

    def test_check_names_a_space_in_the_cache(self):
        del self.box.env["SERIES_CACHE"]
        self.assert_fails(["check", *self.llvm], "has a space", "SERIES_CACHE")

    def test_not_an_llvm(self):
        self.assert_fails(["build", "--llvm-build", self.box.home], "LLVMConfig.cmake")

    def test_without_apt(self):
        folder = self.box.root / "only-git"
        folder.mkdir()
        (folder / "git").symlink_to(shutil.which("git"))
        self.box.env["PATH"] = str(folder)
        self.assert_fails(["build"], "llvm-22-dev", "ninja-build", "--llvm-build")

    def test_installs_what_is_missing_and_removes_nothing(self):
        self.box.wrap(
            "dpkg-query", 'case "$*" in *lld-22) ;; *) echo installed ;; esac'
        )
        self.box.wrap("sudo", 'exec "$@"')
        self.box.wrap("apt-get", 'echo "apt-get $*"; exit 100')
        self.assert_fails(
            ["build"],
            "installing lld-22\n",
            "--no-remove --no-install-recommends lld-22\n",
        )
