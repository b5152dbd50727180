"""A developer's edit shows on reload, and half an upgrade does not."""

import re
import shutil

import pytest

from tests.support.process import ROOT


@pytest.fixture
def checkout(tmp_path):
    for folder in ("app", "engine", "templates", "static", "migrations", ".bundler"):
        shutil.copytree(ROOT / folder, tmp_path / "checkout" / folder)
    return tmp_path / "checkout"


def home_page_files(server):
    files = re.findall(r'"(/static/[^"]+\.(?:js|css))"', server.http.get("/").text)
    return "".join(server.http.get(file).text for file in files)


def add(file, text):
    file.write_text(file.read_text() + text)


def test_an_edit_shows_on_reload_until_the_server_changes_too(new_server, checkout):
    server, script = new_server(cwd=checkout), checkout / "static" / "js" / "home" / "recent.js"
    add(script, 'console.log("first edit");')
    add(checkout / "static" / "css" / "home.css", ".second-edit { color: red }")
    assert {"first edit", "second-edit"} == set(re.findall(r"\w+[ -]edit\b", home_page_files(server)))

    sound = script.read_text()
    add(script, "(")
    assert "first edit" in home_page_files(server)
    assert "recent.js" in server.output

    script.write_text(sound.replace("first edit", "pulled"))
    add(checkout / "engine" / "games.py", "\n")
    assert "first edit" in home_page_files(server)
