"""Runs each of this folder's JavaScript test files in Node's own test runner."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.process import ROOT
from tests.support.services import program


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_every_test_runs_and_passes(file):
    command = [program("node", "nodejs"), "--test", "--test-reporter=tap", file]
    environment = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    counts = dict(re.findall(r"^# (tests|pass) (\d+)$", done.stdout, re.M))
    assert counts["pass"] == counts["tests"], f"Some were skipped:\n{done.stdout}"
