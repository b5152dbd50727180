import ast
import sys
from collections import Counter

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


def test_no_two_events_or_commands_share_a_name():
    event_types = [*events.EVENTS, *(event for game in GAMES.values() for event in game.events)]
    commands = [*ROOM_RULES, *(command for game in GAMES.values() for command in game.rules)]
    for names in ([event.type for event in event_types], [command.do for command in commands]):
        assert [name for name, times in Counter(names).items() if times > 1] == []
