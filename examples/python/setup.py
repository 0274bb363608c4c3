"""The library goes into the package as one C file, which a source archive carries along."""

import re
import subprocess
import sys
from pathlib import Path

from setuptools import setup

if not Path("PKG-INFO").exists():
    subprocess.run([sys.executable, "../../lib/amalgamate.py", "library"], check=True)
[version] = re.findall(r'#define MM_VERSION_STRING "(.*)"', Path("library/mastermind.h").read_text("utf-8"))
setup(version=version, cffi_modules=["binding.py:ffi"],
      options={"bdist_wheel": {"py_limited_api": "cp310"}})  # cffi keeps to the stable ABI
