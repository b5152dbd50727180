"""The browser's types follow the Python ones, and `tsc` holds the scripts to them."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.process import ROOT

MISTAKES = [
    'ctx.send("rol", { turn: 1 });',
    'ctx.send("roll", { trun: 1 });',
    'ctx.send("roll", {});',
    'ctx.send("ready", { turn: 1 });',
    'ctx.send("move", { turn: 1, path: "F" });',
    'room.send("chatt", { text: "" });',
    "ctx.view.table.pott;",
    "ctx.view.table.cars;",
    "ctx.view.preview.bord;",
    "room.view.sets;",
    "ctx.options.steak;",
    "ctx.configure({ steak: 1 });",
    'ctx.configure({ stake: "1" });',
    'optionSwitch(ctx, "steak", { label: "" });',
    'event.type === "roled";',
    'event.type === "rolled" && event.die;',
    'connection.on("updat", () => {});',
    'connection.on("update", (message) => message.vue);',
    'connection.post({ type: "react", reaction: "yawn" });',
    "api(`/rooms/${code}/racez`);",
    "api(`/rooms/${code}/log?after=${1}`).then((page) => page.recods);",
    'api(`/rooms/${code}/seats`, { nam: "Ann" });',
]
RIGHT = [
    'ctx.send("roll", { turn: ctx.view.table.pot });',
    'room.send("chat", { text: room.view.seats[0].name });',
    "ctx.configure({ stake: ctx.options.stake });",
    'optionSwitch(ctx, "brian", { label: "" });',
    'event.type === "rolled" && event.dice;',
    'connection.on("update", (message) => message.view);',
    "api(`/rooms/${code}/log?after=${1}`).then((page) => page.records);",
]
PROBE = """\
import { optionSwitch } from "./room/widgets/options.js";
import { api } from "./ui/api.js";
/** @import { Ctx, GameEvent } from "./quarter-mile/types.js" */
/** @import { Context } from "./room/board.js" */
/** @import { Connection } from "./room/connection.js" */
/** @param {Ctx} ctx @param {Context} room @param {GameEvent} event
 * @param {Connection} connection @param {string} code */
export function probe(ctx, room, event, connection, code) {
"""

pytestmark = pytest.mark.posix


@pytest.fixture
def checkout(tmp_path):
    if not (ROOT / "node_modules/.bin/json2ts").exists():
        pytest.skip("needs `npm install`")
    for folder in ("app", "engine", "scripts", "static/js"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("tsconfig.json", "biome.json", "package.json", ".gitignore"):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def run(checkout, *command):
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True)


def tsc(checkout):
    return run(checkout, checkout / "node_modules/.bin/tsc").stdout


def test_a_field_renamed_in_python_fails_lint_and_then_tsc(checkout):
    generate = (sys.executable, "-m", "scripts.contract")
    shapes = checkout / "engine/quarter_mile/shapes.py"
    shapes.write_text(shapes.read_text().replace("    pot: int", "    kitty: int"))
    stale = run(checkout, *generate, "--check")
    assert stale.returncode
    assert "contract.d.ts is stale" in stale.stderr

    assert run(checkout, *generate).returncode == 0
    assert re.search(r"^static/js/quarter-mile/.*Property 'pot' does not exist", tsc(checkout), re.M)


def test_each_mistake_fails_tsc_and_nothing_else_does(checkout):
    source = PROBE + "\n".join([*RIGHT, *MISTAKES, "}"])
    (checkout / "static/js/probe.js").write_text(source)
    faults = re.findall(r"^(\S+)\((\d+),\d+\): error", tsc(checkout), re.M)
    assert {file for file, _ in faults} == {"static/js/probe.js"}
    assert {source.splitlines()[int(line) - 1] for _, line in faults} == set(MISTAKES)


def test_no_script_switches_the_checker_off():
    loose = re.compile(r"[{<\[|=:,] ?any ?[]}>,;)\[|]|[{<]\*[}>]|@ts-(ignore|nocheck)")
    scripts = [file for file in (ROOT / "static/js").rglob("*") if file.suffix in (".js", ".ts")]
    assert loose.search("/** @type {Record<string, any>} */")
    assert [file.name for file in scripts if loose.search(file.read_text())] == []
