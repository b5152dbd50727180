"""The lint that holds the pages to the oldest browsers can fail."""

import json
import subprocess

import pytest

from tests.support.process import ROOT
from tests.support.services import program

TOO_NEW = {
    "a.js": "rows.toSorted()",
    "b.js": "ctx.options.board.with(1, 2)",
    "c.js": "Object.groupBy(rows, String)",
    "d.js": "AbortSignal.any([])",
    "e.js": "navigator.wakeLock.request()",
    "f.js": "element.checkVisibility()",
    "g.js": "requestIdleCallback(work)",
    "h.js": "new CloseWatcher()",
    "a.css": "a { color: color-mix(in srgb, var(--a), red) }",
    "b.css": "@container stage (aspect-ratio > 1.15) { a { color: red } }",
    "c.css": "@media (width < 600px) { a { color: red } }",
    "d.css": "@media (width <= 600px) or (height <= 500px) { a { color: red } }",
    "e.css": "a { height: 2lh }",
    "f.css": "a:popover-open { color: red }",
    "g.css": "a { grid-template-columns: subgrid }",
    "h.css": "@starting-style { a { color: red } }",
    "i.css": "a { field-sizing: content }",
}
FINE = {
    "fine.js": "rows.findLast(Boolean); navigator.wakeLock?.request(); AbortSignal.timeout(5)",
    "fine.css": "@media (width <= 600px) { a:has(b) { height: 1dvh; mask: none } }",
}


def test_it_finds_what_is_too_new_and_nothing_else(tmp_path):
    if not (ROOT / "node_modules" / "css-tree").exists():
        pytest.skip("OLD BROWSERS NOT CHECKED: run npm install")
    for name, text in (TOO_NEW | FINE).items():
        (tmp_path / name).write_text(text)
    command = [program("node", "nodejs"), ROOT / "scripts" / "oldest" / "main.js", *TOO_NEW, *FINE]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert {line.partition(":")[0] for line in done.stderr.splitlines()} == TOO_NEW.keys()


def test_the_readme_and_the_notice_name_the_same_versions():
    oldest = json.loads((ROOT / "static" / "browsers.json").read_text())
    for file in ("README.md", "static/languages/en/pages.ftl"):
        text = (ROOT / file).read_text()
        for words in (
            f" {oldest['chrome']}",
            f"Firefox {oldest['firefox']}",
            f"iOS {float(oldest['ios']):g}",
        ):
            assert words in text, file
