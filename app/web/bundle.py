"""Joins and shrinks the scripts and stylesheets, and lowers them for the oldest browsers that we support.

The build hook runs this before any dependency is installed, so it uses only the standard library.
"""

import hashlib
import json
import subprocess
import tempfile
from pathlib import Path
from typing import TypedDict

from app.errors import SetupError
from app.folders import ESBUILD, STATIC

STORED = STATIC / "bundle.json"

_SCRIPT_FLAGS = (
    *("--bundle", "--splitting", "--format=esm", "--sourcemap", "--legal-comments=none"),
    *("--outbase=js", "--chunk-names=[hash]", "--log-override:unsupported-regexp=error"),
    # esbuild counts these as missing wherever the very newest Unicode is.
    "--supported:regexp-unicode-property-escapes=true",
)


class Bundle(TypedDict):
    sources: str
    """A hash of what it was made from."""
    files: dict[str, str]
    """By path under `static/`: scripts in `bundle/`, and each stylesheet in its source's place."""
    imports: dict[str, list[str]]
    """What each script needs before it can run."""


def _sources_hash() -> str:
    whole = hashlib.sha256(Path(__file__).read_bytes())
    for name in _named("js/**/*.js", "css/**/*.css", "vendor/manifest.json", "browsers.json"):
        whole.update(name.encode() + (STATIC / name).read_bytes())
    return whole.hexdigest()


def _named(*patterns: str) -> list[str]:
    return sorted(file.relative_to(STATIC).as_posix() for each in patterns for file in STATIC.glob(each))


def _esbuild(*arguments: str) -> None:
    oldest = json.loads((STATIC / "browsers.json").read_bytes())
    target = ",".join(f"{browser}{version}" for browser, version in oldest.items())
    command = [str(ESBUILD), *arguments, f"--target={target}", "--minify", "--charset=utf8"]
    done = subprocess.run(command, cwd=STATIC, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SetupError(f"The pages' scripts and styles cannot be bundled:\n{done.stderr}")


def _make(sources: str, scratch: Path) -> Bundle:
    out, graph = scratch / "out", scratch / "graph.json"
    pages_and_boards = _named("js/**/main.js", "js/*/index.js")
    _esbuild(*pages_and_boards, *_SCRIPT_FLAGS, f"--outdir={out / 'bundle'}", f"--metafile={graph}")
    _esbuild(*_named("css/**/*.css"), "--outbase=.", f"--outdir={out}")

    def served(path: Path | str) -> str:
        return (STATIC / path).resolve().relative_to(out).as_posix()

    imports = {
        served(script): [served(each["path"]) for each in made["imports"] if each["kind"] != "dynamic-import"]
        for script, made in json.loads(graph.read_bytes())["outputs"].items()
    }
    files = {served(file): file.read_text("utf-8") for file in out.rglob("*") if file.is_file()}
    return {"sources": sources, "files": files, "imports": imports}


def _renew(sources: str) -> Bundle:
    with tempfile.TemporaryDirectory(dir=ESBUILD.parent) as scratch:
        bundle, draft = _make(sources, Path(scratch).resolve()), Path(scratch, STORED.name)
        # In one step, since several servers may start from one checkout.
        draft.write_text(json.dumps(bundle))
        draft.replace(STORED)
    return bundle


def current_bundle() -> Bundle:
    """The one that was installed; in a checkout, made afresh when its sources have changed."""
    stored: Bundle | None = json.loads(STORED.read_bytes()) if STORED.exists() else None
    if ESBUILD.exists():
        sources = _sources_hash()
        if stored is None or stored["sources"] != sources:
            stored = _renew(sources)
    if stored is None or not (STATIC / "vendor" / "manifest.json").exists():
        raise SetupError(
            "The fonts and scripts of static/vendor are missing. Run scripts/setup to fetch them."
        )
    return stored
