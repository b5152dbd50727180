"""Joins and shrinks the scripts and stylesheets, and lowers them for the oldest browsers that we support.

The build hook runs this before any dependency is installed, so it uses only the standard library.
"""

import hashlib
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import TypedDict

from app.errors import SetupError
from app.folders import ESBUILD, STATIC

STORED = STATIC / "bundle.json"

_SCRIPT_FLAGS = (
    *("--bundle", "--splitting", "--format=esm", "--sourcemap", "--legal-comments=none"),
    *("--sources-content=false", "--chunk-names=[name]-[hash]", "--log-override:unsupported-regexp=error"),
    # esbuild counts these as missing wherever the very newest Unicode is.
    "--supported:regexp-unicode-property-escapes=true",
)
# A drawing's or a font's address is left as written, so a sheet is imported only at its own depth.
_STYLE_FLAGS = ("--bundle", "--outbase=.", "--external:*.svg", "--external:*.woff2")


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


def _bundle_page(page: str, out: Path) -> dict[str, list[str]]:
    """Writes one page's scripts, with a copy of each board, and gives what each of them imports."""
    graph = out.parent / "graph.json"
    boards = [f"{board.removeprefix('js/').removesuffix('.js')}={board}" for board in _named("js/*/index.js")]
    folder = out / "bundle" / Path(page).parent.relative_to("js")
    # With the page injected into every module, what it shares with its later parts is one file, not dozens.
    _esbuild(
        f"main={page}",
        *boards,
        f"--inject:{page}",
        *_SCRIPT_FLAGS,
        f"--outdir={folder}",
        f"--metafile={graph}",
    )

    def served(path: str) -> str:
        return (STATIC / path).resolve().relative_to(out).as_posix()

    return {
        served(script): [served(each["path"]) for each in made["imports"] if each["kind"] != "dynamic-import"]
        for script, made in json.loads(graph.read_bytes())["outputs"].items()
    }


def _make(sources: str, scratch: Path) -> Bundle:
    out = scratch / "out"
    imports = {
        name: needs for page in _named("js/**/main.js") for name, needs in _bundle_page(page, out).items()
    }
    _esbuild(*_named("css/**/*.css"), *_STYLE_FLAGS, f"--outdir={out}")
    # Source maps lead from `out` to the sources, which are served beside the bundle.
    detour = Path(os.path.relpath(STATIC, out)).as_posix() + "/"
    files = {
        file.relative_to(out).as_posix(): file.read_text("utf-8").replace(detour, "")
        for file in out.rglob("*")
        if file.is_file()
    }
    return {"sources": sources, "files": files, "imports": imports}


def _renew(sources: str) -> Bundle:
    with tempfile.TemporaryDirectory(dir=ESBUILD.parent) as scratch:
        bundle, draft = _make(sources, Path(scratch).resolve()), Path(scratch, STORED.name)
        # In one step, since several servers may start from one checkout.
        draft.write_text(json.dumps(bundle), "utf-8")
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
