import ast
import sys
from collections import Counter

import pytest

from engine.games import GAMES
from engine.room import events
from engine.room.decide import ROOM_RULES
from tests.support.process import ROOT


def test_the_engine_imports_only_the_standard_library_and_unicodes_confusables():
    imported = set()
    for file in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
                imported |= {name.partition(".")[0] for name in names}
    assert imported - sys.stdlib_module_names == {"engine", "confusable_homoglyphs"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_two_events_or_commands_of_a_game_and_its_room_share_a_name(game):
    told = [event.type for event in (*events.EVENTS, *game.events)]
    sent = [command.do for command in (*ROOM_RULES, *game.rules)]
    for names in (told, sent):
        assert [name for name, times in Counter(names).items() if times > 1] == []
