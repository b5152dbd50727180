import subprocess
import sys

import pytest

from tests.support.guests import open_party
from tests.support.process import ROOT, clean_environment, eventually


@pytest.mark.parametrize(
    ("game", "options"),
    [("quarter-mile", {"trade_time": 60, "board": "sprint"}), ("loop-race", {"rows": 12})],
)
def test_two_outside_bots_play_an_evening(server, game, options):
    party = open_party(server, game, players=1, host_plays=False, **options)
    command = [sys.executable, ROOT / "examples" / "bot.py", f"{server.url}/r/{party.code}"]
    bots = [subprocess.Popen(command, env=clean_environment(no_proxy="*")) for _ in range(2)]
    try:
        eventually(lambda: len(party.view["seats"]) == 3)
        party.host.do("start")
        eventually(lambda: not party.view["racing"])
        party.host.do("finish")
        assert [bot.wait(30) for bot in bots] == [0, 0]
    finally:
        for bot in bots:
            bot.kill()
    assert party.events("race_ended")[0]["winners"]
    assert {turn["by"] for turn in party.events("turn_taken")} == {"player"}
