"""series verify and install, with real CMake and Ninja and a stand-in for lit."""

import sys
import tarfile

from sandbox import RELEASE, SandboxTest, write

# A test passes if the built tool has all of its text.
LIT = f"""#!{sys.executable}
import json, os, pathlib, runpy, shlex, sys
tests = []
for path in map(pathlib.Path, sys.argv[1:]):
    config = lambda: None
    config.mlir_tools_dir = path.parent.parent / "bin"
    config.load_config = lambda: None
    names = dict(config=config, lit_config=config)
    runpy.run_path(path.parent / "lit.site.cfg.py", names)
    wanted = pathlib.Path(os.environ["TESTS"], path.name).read_text()
    tool = pathlib.Path(config.mlir_tools_dir, "mlir-opt").read_text()
    code = "PASS" if wanted in tool else "FAIL"
    tests.append(dict(name=path.name, code=code, output=tool))
report = shlex.split(os.environ["LIT_OPTS"])[0].partition("=")[2]
json.dump(dict(tests=tests), open(report, "w"))
"""

CMAKE = """
file(WRITE ${CMAKE_BINARY_DIR}/test/lit.site.cfg.py "lit_config.load_config()")
add_custom_target(everything ALL DEPENDS mlir-opt)
install(FILES ${CMAKE_BINARY_DIR}/bin/mlir-opt DESTINATION bin)
"""


class VerifyTest(SandboxTest):
    def setUp(self):
        super().setUp()
        llvm = self.box.root / "llvm"
        write(llvm, {"lib/cmake/llvm/LLVMConfig.cmake": "", "bin/llvm-lit": LIT})
        (llvm / "bin/llvm-lit").chmod(0o755)
        self.llvm = ["--llvm-build", llvm]
        self.tree = self.box.root / "cache" / RELEASE / "llvm-project"
        self.box.env["SERIES_CACHE"] = str(self.box.root / "cache")
        self.box.env["TESTS"] = str(self.tree / "mlir/test")
        self.box.apply()
        cmake = (self.tree / "mlir/CMakeLists.txt").read_text() + CMAKE
        self.add("0300-build", {"mlir/CMakeLists.txt": cmake})

    def add(self, name, files):
        self.box.commit(self.tree, f"[mlir] Change\n\nPatch: {name}", files)
        self.box.add_row(f"{name}.patch")
        self.box.series("export")

    def add_fix(self, adds, expects):
        tool = (self.tree / "mlir/a.cpp").read_text() + adds
        files = {"mlir/a.cpp": tool, "mlir/lib/IR/x": "", "mlir/test/x.mlir": expects}
        self.add("0310-fix", files)

    def test_passes_and_resumes(self):
        self.add_fix("mended\n", "mended\n")
        first = self.box.series("verify", *self.llvm, "..0300").stdout
        self.assertRegex(first, r"\[4/4\] 0300-build: passed in")
        second = self.box.series("verify", *self.llvm, "build..").stdout
        self.assertRegex(second, r"0300-build: passed before\n.*0310-fix: passed in")
        self.box.series("status")

    def test_fix_needs_a_test_that_fails_without_it(self):
        self.add_fix("mended\n", "first\n")
        self.assert_fails(["verify", *self.llvm, "fix"], "no test of 0310-fix fails")

    def test_patch_without_functional_change_needs_no_failing_test(self):
        title = "[mlir] Add a helper whose title is long enough to be folded in a mail"
        message = f"{title} (NFC)\n\nPatch: 0310-helper"
        self.box.commit(self.tree, message, {"mlir/lib/IR/x": ""})
        self.box.series("export")
        done = self.box.series("verify", *self.llvm, "helper")
        self.assertIn("0310-helper: passed in", done.stdout)

    def test_later_patch_does_not_hide_a_failure(self):
        self.add_fix("half\n", "whole\n")
        self.add("0320-rest", {"mlir/a.cpp": "whole\n"})
        self.assert_fails(["verify", *self.llvm, "fix.."], "0310-fix as the last")
        rest = self.box.series("verify", *self.llvm, "rest").stdout
        self.assertIn("0320-rest: passed before", rest)

    def test_change_to_a_tool_runs_the_tests_that_use_it(self):
        cmake = (self.tree / "mlir/CMakeLists.txt").read_text()
        cmake += "add_custom_target(mlir-extra COMMAND touch extra-built)\n"
        test = "// RUN: mlir-extra\n"
        self.add("0310-use", {"mlir/CMakeLists.txt": cmake, "mlir/test/x.mlir": test})
        self.add("0320-tool", {"mlir/tools/mlir-extra/main.cpp": "new\n"})
        self.assert_fails(["verify", *self.llvm, "tool"], "these fail:\n  x.mlir")
        self.assertTrue(any(self.tree.parent.glob("build/*/extra-built")))

    def test_resuming_rewrites_no_file_of_a_patch_that_passed(self):
        self.add("0310-header", {"mlir/header.h": "one\n"})
        self.add("0320-next", {"mlir/next.h": ""})
        self.add("0330-header-again", {"mlir/header.h": "two\n"})
        self.box.series("verify", *self.llvm, "header")
        self.box.series("apply", "--only", "first", "build", "header")
        log = self.box.series("verify", *self.llvm, "header..next").stderr
        self.assertEqual(log.count("7 patches applied"), 1)
        self.assertLess(log.index("building"), log.index("7 patches applied"))

    def test_stack_is_tested_without_the_other_patches(self):
        self.add("0310-code", {"mlir/a.cpp": "mended\n"})
        self.add("0320-test", {"mlir/test/x.mlir": "mended\n"})
        self.add("0330-last", {"mlir/last.h": ""})
        stack = ["verify", *self.llvm, "--stack", "first", "build", "test", "last"]
        self.assert_fails(stack, "only these 4 patches, these fail:\n  x.mlir")
        done = self.box.series(*stack, "second", "third", "code")
        self.assertIn("the stack of 7 patches passed", done.stdout)
        self.assert_fails([*stack, "--quick"], "neither a range nor --quick")

    def test_refuses_edits_and_bad_ranges(self):
        self.assert_fails(["verify", *self.llvm, "third..first"], "comes after")
        write(self.tree, {"mlir/c.cpp": "mine\n"})
        self.assert_fails(["verify", *self.llvm], "not exported", tree=self.tree)

    def test_quick(self):
        self.add_fix("mended\n", "mended\n")
        self.box.series("build", *self.llvm)
        stock = self.box.root / "stock"
        quick = ["verify", "--quick", *self.llvm, "--stock-opt", stock]
        stock.write_text("broken\n")
        self.assertIn("1 fixes fail on stock", self.box.series(*quick).stdout)
        stock.write_text("error: custom op 'memref.new' is unknown\n")
        unread = self.box.series(*quick).stdout
        self.assertRegex(unread, r"0 fixes fail on stock\n.*`verify` on:\n0310-fix\n")
        stock.write_text("mended\n")
        self.assert_fails(quick, "no test of 0310-fix fails with a stock mlir-opt")
        self.add("0320-undeclared", {"mlir/new file.cpp": "one\ntwo\nthree\n"})
        self.assert_fails(quick, "0320-undeclared.patch does not apply")

    def test_install_and_pack(self):
        prefix, pack = self.box.root / "the prefix", self.box.root / "mlir.tar.gz"
        command = ["install", *self.llvm, "--prefix", prefix, "--pack", pack]
        self.box.series(*command)
        with tarfile.open(pack) as tar:
            self.assertIn(b"first", tar.extractfile("the prefix/bin/mlir-opt").read())
        self.assert_fails(command, "needs an empty prefix")
