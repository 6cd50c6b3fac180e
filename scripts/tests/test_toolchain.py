"""Unpacking Debian's MLIR, with stand-ins for apt-get and dpkg."""

import os
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

from sandbox import SCRIPTS, Sandbox

sys.path.insert(0, str(SCRIPTS))
from seriestool import toolchain  # noqa: E402
from seriestool.process import SeriesError  # noqa: E402

APT_GET = 'shift 2; for package; do touch "$package.deb"; done'
DPKG = """package=$(basename "$2" .deb)
major=$(echo "$package" | tr -dc 0-9)
case $package in
  mlir-*) file=llvm-$major/bin/mlir-opt ;;
  libmlir-*) file=llvm-$major/lib/libMLIR.so.$major.1 ;;
  libllvm*) file=x86_64-linux-gnu/libLLVM.so.$major.1 ;;
esac
mkdir -p "$(dirname "$3/usr/lib/$file")"
echo "$package" >"$3/usr/lib/$file"
"""


class StockOptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.box = Sandbox(Path(folder.name))
        self.box.wrap("apt-get", APT_GET)
        self.box.wrap("dpkg", DPKG)

    def stock_opt(self, *major):
        with patch.dict(os.environ, self.box.env), patch.object(toolchain, "say"):
            with patch.object(toolchain, "CACHE", self.box.cache):
                return toolchain.stock_opt(*major)

    def test_each_release_is_unpacked_once_with_its_llvm(self):
        new, old = self.stock_opt(), self.stock_opt(19)
        self.assertEqual(new.read_text(), "mlir-22-tools\n")
        self.assertEqual(old.read_text(), "mlir-19-tools\n")
        self.assertTrue((old.parent.parent / "lib/libLLVM.so.19.1").exists())
        self.box.wrap("apt-get", "exit 100")
        self.assertEqual((self.stock_opt(22), self.stock_opt(19)), (new, old))

    def test_retry_after_failed_download(self):
        self.box.wrap("apt-get", "exit 100")
        with self.assertRaisesRegex(SeriesError, "--stock-opt"):
            self.stock_opt()
        self.box.wrap("apt-get", APT_GET)
        self.assertTrue(self.stock_opt().exists())

    def test_without_apt(self):
        self.box.env["PATH"] = str(self.box.root / "nowhere")
        with self.assertRaisesRegex(SeriesError, "no apt-get.*--stock-opt"):
            self.stock_opt()
