"""series bench, with stand-ins for the tools."""

import io
import sys
import tempfile
import unittest
from contextlib import redirect_stdout
from pathlib import Path
from subprocess import CompletedProcess
from unittest.mock import patch

from sandbox import SCRIPTS, write

sys.path.insert(0, str(SCRIPTS))
from seriestool import bench, large_programs, scaling, stock_cost  # noqa: E402
from seriestool.process import SeriesError  # noqa: E402


@patch.multiple(bench, BIAS_SHAPES=[(8, 4, 1000)], REPEATS=1)
class BenchTest(unittest.TestCase):
    def tools(self, value, seconds):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        root = Path(folder.name)
        programs = {
            "bin/mlir-opt": "#!/bin/sh\ncat\n",
            "bin/mlir-runner": f"#!/bin/sh\ncat >/dev/null\necho {value} {seconds}\n",
        }
        write(root, {**programs, "lib/libmlir_c_runner_utils.so": ""})
        for name in programs:
            (root / name).chmod(0o755)
        return root / "bin"

    def test_ratio(self):
        with redirect_stdout(io.StringIO()) as table:
            bench.bench(self.tools(4, 0.002), self.tools(4, 5), ["null"])
        self.assertIn("peer's zeroed bias | 2 us | 5 ms | 2500.00x |", table.getvalue())

    def test_without_a_peer(self):
        with redirect_stdout(io.StringIO()) as table:
            bench.bench(self.tools(4, 0.002), None, ["null"])
        self.assertIn("our zeroed bias | 2 us | 2 us | 1.00x |", table.getvalue())

    @patch.object(bench, "MEMORY_OPS", [12])
    def test_forwarding_alone_needs_only_mlir_opt(self):
        tools = self.tools(0, 0)
        (tools / "mlir-runner").unlink()
        with redirect_stdout(io.StringIO()) as table:
            bench.bench(tools, tools, ["forwarding"])
        rows = table.getvalue().splitlines()[2:]
        self.assertEqual(len(rows), 2)
        for row in rows:
            self.assertRegex(row, r"12 memory ops.*x \|$")

    def test_wrong_result_is_not_timed(self):
        with self.assertRaisesRegex(SeriesError, "gave 3.0 instead of 4"):
            with redirect_stdout(io.StringIO()):
                bench.bench(self.tools(3, 1), None, ["null"])

    @patch.object(scaling, "CASES", [(large_programs.slots, (3, 30), ["-mem2reg"])])
    @patch.object(scaling, "SHAPES", [(large_programs.slots, 30, "-mem2reg", True)])
    def test_scaling(self):
        costs = {(1, 0): (1, 10), (1, 1): (2, 10), (10, 0): (20, 50), (10, 1): (20, 75)}

        def measure(tools, source, flags):
            return costs[source.read_text().count("alloca"), len(flags)]

        with patch.object(scaling, "measure", measure):
            with redirect_stdout(io.StringIO()) as table:
                bench.bench(Path(), Path(), ["scaling"])
        self.assertIn("| 3 to 30 | 2, 20 | 1.00 | 2.00x | 1.50x |", table.getvalue())
        self.assertIn("| 30 | 20 | 10.0x | 1.00x |", table.getvalue())

    def test_stock_cost(self):
        ours, stock = Path("ours"), Path("stock")

        def valgrind(command, **options):
            count = "2,040,000,000" if "ours/mlir-opt" in command else "2,000,000,000"
            return CompletedProcess(command, 0, "", f"==1== I   refs:      {count}\n")

        with patch.object(stock_cost, "install"), patch("subprocess.run", valgrind):
            with redirect_stdout(io.StringIO()) as table:
                bench.bench(ours, None, ["stock"], stock)
        self.assertEqual(table.getvalue().count("| 2.040 G | 2.000 G | 0.980x |"), 3)
