"""The stands of a club: members who prove to be one person, and fans who come week after week."""

from tests.support.fans import as_fan, join_stands, night, open_betting, purses, roll, run_race, stands
from tests.support.process import eventually


def club_night(server):
    party = night(server, players=3, trade_time=0)
    party.host.do("name_club", name="Thursdays")
    return party


def nets(party):
    return {fan["name"]: fan["net"] for fan in stands(party)["fans"]}


def test_merged_members_are_one_fan_with_the_winnings_of_both(server):
    party = club_night(server)
    ann, bo, cy = map(as_fan, party.guests)
    open_betting(party)
    for fan, stakes in ((ann, {"4": 60}), (bo, {"4": 10}), (cy, {"7": 30})):
        fan.bet(stakes)
    run_race(party, 7)
    assert nets(party) == {"Cy": 70, "Bo": -10, "Ann": -60}

    party.host.do("merge_members", seat="s3", into="s2")
    assert nets(party) == {"Bo": 60, "Ann": -60}
    assert purses(party)["Bo"] == 160
    assert cy.account == bo.account
    people = ann.send("GET", "people").json()["people"]
    assert [person["name"] for person in people] == ["Bo", "Ann"]

    open_betting(party)
    assert cy.bet({"7": 160}) == {"stakes": {"7": 160}, "purse": 0}


def test_a_member_who_left_is_merged_with_their_bet_still_running(server):
    party = club_night(server)
    ann, bo, cy = map(as_fan, party.guests)
    party.guests[2].do("leave")
    open_betting(party)
    for fan, stakes in ((ann, {"4": 50}), (bo, {"7": 100}), (cy, {"7": 60, "4": 40})):
        fan.bet(stakes)
    party.host.do("close_bets")
    roll(party, 7)
    party.host.do("merge_members", seat="s3", into="s2")
    assert bo.account | {"stakes": {"7": 160, "4": 40}, "purse": 0, "borrowed": 100} == bo.account
    run_race(party, 7)
    assert nets(party) == {"Bo": 50, "Ann": -50}
    party.host.do("undo_roll", turn=party.table["turn"])
    assert purses(party) == {"Bo": 0, "Ann": 50}


def test_merging_in_a_removed_member_does_not_remove_the_other(server):
    party = club_night(server)
    as_fan(party.guests[2])
    party.host.do("kick", seat="s3")
    party.host.do("merge_members", seat="s3", into="s2")
    assert purses(party) == {"Ann": 100, "Bo": 100}


def test_last_weeks_fans_are_counted_only_once_they_are_back(server):
    party = night(server, trade_time=0)
    stays, returns, _ = (join_stands(party, name) for name in ("Cy", "Di", "Ed"))

    def here():
        with as_fan(party.host).listen() as socket:
            tote = socket.next("tote")
        assert tote["fans"] == len(tote["newest"])
        return [fan["name"] for fan in tote["newest"]]

    assert here() == ["Ed", "Di", "Cy", "Bo", "Ann"]
    with stays.listen(max_queue=None):
        open_betting(party)
        run_race(party, 7)
        party.host.do("finish")
        party.host.do("new_game", game="quarter-mile")
        eventually(lambda: here() == ["Cy", "Bo", "Ann"])
    assert returns.account["purse"] == 100
    eventually(lambda: here() == ["Di", "Cy", "Bo", "Ann"])


def test_a_member_who_sits_out_is_not_said_to_be_in_the_queue(server):
    party = club_night(server)
    party.guests[2].do("sit_out")
    people = as_fan(party.host).send("GET", "people").json()["people"]
    assert {each["name"]: each["role"] for each in people} == {"Ann": "driver", "Bo": "driver", "Cy": "bench"}
