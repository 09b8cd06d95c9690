"""The build's check of includes, system headers and Python's C API."""
import pathlib
import subprocess
import sys
import tempfile
import unittest

from game_folder import ROOT


class Includes(unittest.TestCase):
    def check(self, name, line):
        with tempfile.TemporaryDirectory() as source:
            path = pathlib.Path(source, name)
            path.parent.mkdir(parents=True)
            path.write_text(f"#pragma once\n\n{line}\n")
            libraries = ["base", "platform", "embed", "screen", "bind"]
            return subprocess.run([sys.executable, ROOT / "cmake/check_includes.py", source, *libraries],
                                  capture_output=True, text=True)

    def test_one_that_points_the_wrong_way_fails_with_its_line(self):
        for name, line in [("base/a.h", '#include "embed/b.h"'), ("base/inner/a.cpp", "  #  include <bind/b.h>"),
                           ("base/a.inc", '#include "../embed/b.h"'), ("base/a.h", "#include <Python.h>"),
                           ("embed/a.h", "#include <pybind11/stl.h>")]:
            with self.subTest(line):
                result = self.check(name, line)
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{name}:3: error", result.stderr)

    def test_a_system_header_outside_a_back_end_fails(self):
        for name, header in [("embed/a.cpp", "unistd.h"), ("base/linux/a.cpp", "sys/mman.h"), ("bind/a.h", "Windows.h"),
                             ("platform/a.h", "dlfcn.h"), ("platform/a.cpp", "fontconfig/fontconfig.h"),
                             ("embed/a.h", "csignal"), ("embed/a.h", "platform/linux/b.h"),
                             ("platform/web/a.cpp", "platform/linux/b.h")]:
            with self.subTest(header):
                self.assertIn(f"{name}:3: error: cannot include {header}",
                              self.check(name, f"#include <{header}>").stderr)

    def test_the_others_pass(self):
        for name, line in [("embed/a.h", '#include "base/b.h"'), ("embed/a.h", '#include "embed/b.h"'),
                           ("embed/a.h", "#include <Python.h>"), ("bind/a.h", "#include <pybind11/stl.h>"),
                           ("base/a.h", '// #include "bind/b.h"'), ("platform/linux/a.cpp", "#include <unistd.h>"),
                           ("platform/linux/a.cpp", '#include "platform/linux/b.h"')]:
            with self.subTest(line):
                self.assertEqual(self.check(name, line).returncode, 0)

    def test_the_c_api_fails_outside_its_places(self):
        for name, line in [("screen/library.cpp", "PyObject* a;"), ("screen/a.h", 'f("a", Py_None);'),
                           ("screen/a.h", "f('\"', _PySet_Next, '\"');"), ("base/a.h", "#if PY_VERSION_HEX")]:
            with self.subTest(line):
                self.assertIn(f"{name}:3: error: cannot use", self.check(name, line).stderr)

    def test_the_c_api_passes_in_its_places_and_in_words(self):
        for name, line in [("embed/a.h", "PyObject* a;"), ("bind/a.h", "PyObject* a;"),
                           ("screen/builder.cpp", "PyObject* a;"), ("screen/a.h", "PythonError a;  // A PyObject."),
                           ("screen/a.h", 'f("PyObject");')]:
            with self.subTest(line):
                self.assertEqual(self.check(name, line).returncode, 0)
