"""Finds the folders that a wheel holds inside `app`, and a checkout beside it."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"
MIGRATIONS = _HOME / "migrations"
ESBUILD = _HOME / ".bundler" / ("esbuild.exe" if sys.platform == "win32" else "esbuild")
"""Only a checkout has it."""
