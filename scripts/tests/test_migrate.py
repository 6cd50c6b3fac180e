"""series migrate, from Debian's mlir-opt 19 to the built tools of the series.

SERIES_TEST_TOOLS names another folder with the new mlir-opt and mlir-runner.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from sandbox import SCRIPTS, contents

sys.path.insert(0, str(SCRIPTS))
from seriestool.build import Build  # noqa: E402
from seriestool.places import CACHE, OWN_TREE  # noqa: E402

INPUTS = Path(__file__).resolve().parent / "migrate"

LOWERING = """--one-shot-bufferize --convert-linalg-to-loops --lower-affine
    --convert-scf-to-cf --convert-vector-to-llvm --memref-expand
    --expand-strided-metadata --finalize-memref-to-llvm --convert-to-llvm
    --reconcile-unrealized-casts""".split()

STAND_IN = f"""#!{sys.executable}
import sys
print("LLVM version 19.1.7" if "--version" in sys.argv else open(sys.argv[-1]).read())
"""

# The generic form of the series on 19. These ops have become upstream's.
SHARED_OPS = """\
%0 = "ptr.constant"() <{value = #ptr.address<64> : PTR}> : () -> PTR
%1 = "ptr.type_offset"() <{elementType = f32}> : () -> index
%2 = "ptr.ptr_add"(%0, %1) : (PTR, index) -> PTR
%3 = "ptr.ptr_diff"(%2, %0) : (PTR, PTR) -> index
%4 = "ptr.load"(%2) <{alignment = 4 : i64, volatile_}> : (PTR) -> f32
%5 = "ptr.load"(%2) : (PTR) -> f32
"ptr.store"(%4, %0) <{alignment = 64 : i64, nontemporal}> : (f32, PTR) -> ()
"ptr.store"(%5, %0) : (f32, PTR) -> ()
"""

OWN_OPS = """\
%0 = "memref.null"() SEGMENTS : () -> memref<4xf32>
%1 = "memref.is_null"(%0) : (memref<4xf32>) -> i1
%2 = "memref.extract_allocated_pointer_as_index"(%0) : (memref<4xf32>) -> index
%3 = "ptr.from_memref"(%0) <{kind = 1 : i32}> : (memref<4xf32>) -> ptr
%4 = "ptr.alloc"(%2) <{alignment = 16 : i64, elementType = f32}> : (index) -> ptr
%5 = "ptr.cmp"(%3, %4) <{predicate = 2 : i32}> : (ptr, ptr) -> i1
%6 = "ptr.cast"(%4) : (ptr) -> ptr<1>
%7 = "ptr.cast_int"(%6) : (ptr<1>) -> i64
"ptr.dealloc"(%4) : (ptr) -> ()
%8 = "builtin.unrealized_conversion_cast"() : () -> TIED
""".replace(
    "SEGMENTS", "<{operandSegmentSizes = array<i32: 0, 0>}>"
).replace(
    "TIED", "memref<?x?xf32, tied<(d0, d1)[s0, s1] -> (d0 * s1 + d1 + 1)>>"
)


def stock_19():
    """Unpacks Debian's MLIR 19 and its libLLVM once, and returns their root."""
    root = CACHE / "stock-19"
    if not root.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            download = ["apt-get", "-qq", "download", "mlir-19-tools", "libllvm19"]
            subprocess.run(download, cwd=name, check=True)
            for package in Path(name).glob("*.deb"):
                extract = ["dpkg", "--extract", package, "root"]
                subprocess.run(extract, cwd=name, check=True)
            (Path(name) / "root").rename(root)
    return root


class MigrateTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        named = os.environ.get("SERIES_TEST_TOOLS")
        cls.tools = Path(named or Build(OWN_TREE, "dev", None).folder / "bin")
        cls.to = ["--to", cls.tools / "mlir-opt"] if named else []
        if not named and not (cls.tools / "mlir-opt").exists():
            raise unittest.SkipTest("the dev tools are not built in the cache")
        if not shutil.which("apt-get"):
            raise unittest.SkipTest("there is no apt-get to fetch MLIR 19 with")
        root = stock_19()
        cls.stock = root / "usr/lib/llvm-19/bin/mlir-opt"
        folders = [path.parent for path in root.glob("usr/lib/*-gnu*/libLLVM*")][:1]
        folders += filter(None, [os.environ.get("LD_LIBRARY_PATH")])
        cls.env = {**os.environ, "LD_LIBRARY_PATH": ":".join(map(str, folders))}

    def setUp(self):
        self.root = Path(tempfile.mkdtemp(prefix="my models "))
        self.addCleanup(shutil.rmtree, self.root)
        self.old = self.stock
        self.input, self.output = self.root / "old ir", self.root / "new ir"

    def tool(self, *command, data=b"", status=0):
        done = subprocess.run(
            command, input=data, cwd=self.root, env=self.env, capture_output=True
        )
        errors = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, status, errors)
        self.assertNotIn("Traceback", errors)
        return errors if status else done.stdout

    def series(self, *arguments, status=0):
        command = [sys.executable, SCRIPTS / "series", "migrate", *self.to]
        arguments = ("--from", self.old, "old ir", "-o", "new ir", *arguments)
        return self.tool(*command, *arguments, status=status)

    def bytecode(self, text):
        return self.tool(self.stock, "--emit-bytecode", data=text)

    def migrate(self, data):
        """Returns the output, as the new tool reads it."""
        self.input.write_bytes(data)
        self.series()
        self.assertEqual(contents(self.root)["old ir"], data)
        self.assertEqual(self.output.read_bytes()[:2] == b"ML", data[:2] == b"ML")
        opt = [self.tools / "mlir-opt", "--mlir-print-debuginfo"]
        return self.tool(*opt, self.output).decode()

    def assert_has(self, text, *phrases):
        for phrase in phrases:
            self.assertIn(phrase, text)

    def assert_fails(self, data, *phrases, arguments=()):
        """Checks a failure's message, and that it changed no file."""
        self.input.write_bytes(data)
        before = contents(self.root), sorted(self.root.iterdir())
        self.assert_has(self.series(*arguments, status=1), *phrases)
        self.assertEqual((contents(self.root), sorted(self.root.iterdir())), before)

    def migrate_generic(self, ops):
        self.old = self.root / "old opt"
        self.old.write_text(STAND_IN)
        self.old.chmod(0o755)
        return self.migrate(f'"builtin.module"() ({{\n{ops}}}) : () -> ()\n'.encode())

    def test_programs_keep_their_values(self):
        text = (INPUTS / "values.mlir").read_bytes()
        for data in text, self.bytecode(text):
            self.migrate(data)
            lowered = self.tool(self.tools / "mlir-opt", *LOWERING, self.output)
            for name, value in re.findall(r"func @(\w+_(\d+))\(", text.decode()):
                runner = [self.tools / "mlir-runner", "-e", name]
                self.assertEqual(float(self.tool(*runner, data=lowered)), int(value))

    def test_moved_ops(self):
        text = (INPUTS / "forms.mlir").read_bytes()
        for data in text, self.bytecode(text):
            expected = re.findall("// NEW: (.*)", text.decode())
            self.assert_has(self.migrate(data), *expected)

    def test_every_atomic_kind_keeps_its_name(self):
        kinds = {
            "f32": "addf assign maximumf minimumf mulf maxnumf minnumf",
            "i32": "addi maxs maxu mins minu muli ori andi",
        }
        text = "".join(
            f"func.func @{kind}(%x: {t}, %m: memref<{t}>) {{\n"
            f"memref.atomic_rmw {kind} %x, %m[] : ({t}, memref<{t}>) -> {t}\nreturn }}"
            for t, names in kinds.items()
            for kind in names.split()
        )
        found = re.findall(r"atomic_rmw (\w+)", self.migrate(text.encode()))
        self.assertEqual(found, " ".join(kinds.values()).split())

    def test_cached_maps_of_reordered_loops_are_dropped(self):
        t = "memref<1x1x1x1x1xf32>"
        self.input.write_bytes(
            self.bytecode(
                f"func.func @f(%m: {t}) {{ linalg.conv_3d_ncdhw_fcdhw "
                f"ins(%m, %m : {t}, {t}) outs(%m : {t})\nreturn }}".encode()
            )
        )
        self.series()
        generalize = [self.tools / "mlir-opt", "--linalg-generalize-named-ops"]
        self.assertIn(b"-> (d0, d1, d2, d3, d4)>", self.tool(*generalize, self.output))

    def test_strides_of_zero_stay_dynamic(self):
        empty, rows = "memref<0xf32, strided<[2]>>", "memref<3x0xf32, strided<[?, 2]>>"
        repeated = "memref<2x2xf32, strided<[?, ?]>>"
        # Only the series on 19 wrote these types.
        dynamic, none = -(2**63), "operandSegmentSizes = array<i32: 0, 0>"
        ops = (
            f'%0 = "memref.null"() <{{{none}}}> : () -> {empty}\n'
            f'%1 = "memref.null"() <{{{none}}}> : () -> memref<4x4xf32>\n'
            '%2 = "arith.constant"() <{value = 1 : index}> : () -> index\n'
            '%3 = "memref.expand_shape"(%0) <{reassociation = [[0, 1]], '
            f"static_output_shape = array<i64: 3, 0>}}> : ({empty}) -> {rows}\n"
            '%4 = "memref.subview"(%1, %2) <{'
            "operandSegmentSizes = array<i32: 1, 0, 0, 1>, "
            "static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 2, 2>, "
            f"static_strides = array<i64: 0, {dynamic}>}}> : "
            f"(memref<4x4xf32>, index) -> {repeated}\n"
        )
        self.assert_has(
            self.migrate_generic(ops),
            f"strided<[0, 2]>> to {rows}",
            f"[%c0, %c1] : memref<4x4xf32> to {repeated}",
        )

    def test_ptr_ops_that_are_now_upstream(self):
        ops = SHARED_OPS.replace("PTR", "!ptr.ptr<#ptr.generic_space>")
        self.assert_has(
            self.migrate_generic(ops),
            "#ptr.address<64>",
            "ptr.load volatile %1 alignment = 4 :",
            "ptr.load %1 :",
            "%address nontemporal alignment = 64 :",
        )

    def test_series_ops_and_types(self):
        self.assert_has(self.migrate_generic(SHARED_OPS.replace("PTR", "ptr")), ": ptr")
        self.assert_has(
            self.migrate_generic(OWN_OPS),
            "memref.null",
            "ptr.from_memref allocated",
            "ptr.cmp ult",
            "x f32 alignment = 16",
            "tied<(d0, d1)[s0, s1] -> (d0 * s1 + d1 + 1)>",
        )

    def test_strings_locations_and_resources_stay(self):
        trap = rb"\22vector.splat\22(%0) ({ \22a\22 : #dlti.target_device_spec< \\"
        text = (
            b'func.func private @"tensor.pack"() attributes {\r\n'
            b'  a.text = "' + trap + b'\\0A{-#\xff\xe9", "a.b = c, d" = 1,\r\n'
            b"  a.weights = dense_resource<vector.splat> : tensor<2xi8>\r\n"
            b'} loc(fused<"why">["layer"("model.py":7:3), "other.py":1:2])\r\n'
            b'{-# dialect_resources: {builtin: {vector.splat: "0x080000001234"}},\r\n'
            b'    external_resources: {tool: {note: "tensor.pack"}} #-}\r\n'
        )
        for data in text, self.bytecode(text):
            self.assert_has(
                self.migrate(data),
                "@tensor.pack",
                f'"{trap.decode()}\\0A{{-#\\FF\\E9"',
                '"a.b = c, d" = 1',
                '"model.py":7:3',
                'fused<"why">',
                'vector.splat: "0x080000001234"',
                'note: "tensor.pack"',
            )

    def test_large_constants_keep_their_values(self):
        values = ", ".join(f"{n}.5" for n in range(101))
        text = "".join(
            f"arith.constant dense<[{values}]> : tensor<101x{element}>\n"
            for element in ("tf32", "f32")
        ).encode()
        self.migrate(text)
        decimal = "--mlir-print-elementsattrs-with-hex-if-larger=-1"
        self.assertEqual(
            self.tool(self.tools / "mlir-opt", decimal, self.output),
            self.tool(self.stock, decimal, data=text),
        )

    def test_other_dialects_are_refused_at_their_place(self):
        text = b"""func.func @f(%t: tensor<2xf32> loc(unknown)) {
  %0 = tosa.abs %t : (tensor<2xf32>) -> tensor<2xf32> loc("m(.py":7:3)
  %1 = tosa.abs %t : (tensor<2xf32>) -> tensor<2xf32>
  return
}
"""
        advice = "Lower the 'tosa' dialect with the old tool first. There are 2"
        self.output.write_text("an earlier output")
        self.assert_fails(text, "old ir:2:8: error: 'tosa.abs'", advice)
        self.assert_fails(self.bytecode(text), "old ir (in @f, from m(.py:7:3)", advice)
        self.assert_fails(b'\n "my.op"() : () -> ()', "old ir:2:2: error: 'my.op'")

    def test_ops_that_would_change_meaning_are_refused(self):
        self.assert_fails(
            b"""func.func @f(%v: vector<2x2xf32>, %i: index) {
  vector.reshape %v, [%i], [%i], [2] : vector<2x2xf32> to vector<2x2xf32>
  arith.divsi %i, %i {isExact} : index
  arith.constant dense_resource<w> : tensor<1xtf32>
  return
}""",
            "old ir:2:3: error: 'vector.reshape' has no equivalent",
            "old ir:3:3: error: 'arith.divsi' has an attribute 'isExact'",
            "old ir:4:3: error: 'arith.constant' has a resource of tf32",
        )

    def test_errors_of_either_tool_point_at_the_input(self):
        self.assert_fails(b"\nnonsense", "the old tool cannot read", "old ir:2:1: ")
        self.assert_fails(
            b"\n\n memref.alloc() {alignment = 3} : memref<f32> loc(unknown)",
            "old ir:3:2: error: 'memref.alloc' op attribute 'alignment'",
        )
        self.assert_fails(
            b"\nfunc.func private @f(!my.type)", "old ir:2:1: error:", "unregistered"
        )

    def test_the_input_is_never_written(self):
        self.assert_fails(b"", "is the input", arguments=["-o", "./old ir"])
        for link in os.symlink, os.link:
            link(self.input, self.output)
            self.assert_fails(b"", "is the input")
            self.output.unlink()

    def test_wrong_arguments(self):
        for arguments, phrase in [
            (["--from", self.tools / "mlir-opt"], "needs an mlir-opt of LLVM 19"),
            (["--to", self.stock], "needs an mlir-opt of LLVM 22"),
            (["--from", "no such tool"], "is not a program"),
            (["-o", "."], "must be a regular file"),
            (["-o", "no/such"], "there is no folder"),
        ]:
            self.assert_fails(b"", phrase, arguments=arguments)
