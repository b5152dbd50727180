"""What `scripts/run`, `test` and `setup` do, on every system. It needs only the standard library.

Python 3.6 can read this file, so that an old Python is told what is wrong.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
IS_32_BIT = sys.maxsize < 2**32

_INSTALLED_FROM = ("pyproject.toml", "constraints.txt", "package.json", "scripts/vendor.py")
_ONLY_64_BIT = ("psycopg[binary]", "uvloop")


def _program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name


def _call(*command: object) -> None:
    if subprocess.call(list(map(str, command)), cwd=ROOT, stdout=sys.stderr):
        sys.exit("Installing failed. “Other machines”, in docs/hosting.md, says what each kind needs.")


def _install(extra: str) -> None:
    pip = (_program("python"), "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt")
    if not IS_32_BIT:
        _call(*pip, "--editable", f".[{extra}]" if extra else ".")
        return
    # A 32-bit Raspberry Pi OS runs on a 64-bit kernel, and the kernel is all that markers can see.
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    _call(*pip, *(each for each in wanted if not each.startswith(_ONLY_64_BIT)))
    _call(*pip, "--no-deps", "--editable", ".")


def setup(extra: str = "") -> None:
    """Makes .venv and installs the project in it, unless that is up to date."""
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in _INSTALLED_FROM)).digest()
    stamp = VENV / (f"installed-{extra}" if extra else "installed")
    parts = (ROOT / "static" / "vendor", ROOT / ".bundler", stamp)
    if all(part.exists() for part in parts) and stamp.read_bytes() == wanted:
        return
    if not _program("pip").exists():
        if sys.version_info < (3, 11):  # noqa: UP036
            sys.exit("Schmorter Speedway needs Python 3.11 or later.")
        _call(sys.executable, "-m", "venv", VENV)
    print("Installing into .venv. This takes a minute, once.", file=sys.stderr, flush=True)
    _install(extra)
    for done in (stamp, VENV / "installed"):
        done.write_bytes(wanted)


def _become(program: Path, *arguments: str) -> None:
    command = [str(program), *arguments]
    if WINDOWS:
        # Its exec would give the prompt back at once. Ctrl-C reaches the child too, so just wait for that.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(program, command)


def run(*flags: str) -> None:
    setup()
    _become(_program("speedway"), "serve", *flags)


def test(*arguments: str) -> None:
    setup("dev")
    os.chdir(ROOT)
    # The tests read the project's files, which are UTF-8 whatever the system's own encoding is.
    os.environ["PYTHONUTF8"] = "1"
    _become(_program("python"), "-m", "pytest", *arguments)


if __name__ == "__main__":
    {"run": run, "test": test, "setup": setup}[sys.argv[1]](*sys.argv[2:])
