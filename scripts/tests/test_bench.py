"""series bench, with stand-ins for the tools."""

import io
import sys
import tempfile
import unittest
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from sandbox import SCRIPTS, write

sys.path.insert(0, str(SCRIPTS))
from seriestool import bench  # noqa: E402
from seriestool.process import SeriesError  # noqa: E402


@patch.multiple(bench, BIAS_SHAPES=[(8, 4, 1000)], PASSES=[], REPEATS=1)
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
            bench.bench(self.tools(4, 0.002), self.tools(4, 5))
        self.assertIn("peer's zeroed bias | 2 us | 5 ms | 2500.00x |", table.getvalue())

    def test_wrong_result_is_not_timed(self):
        with self.assertRaisesRegex(SeriesError, "gave 3.0 instead of 4"):
            with redirect_stdout(io.StringIO()):
                bench.bench(self.tools(3, 1), None)
