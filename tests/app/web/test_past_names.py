"""The past, under the names of today."""

from tests.support.guests import error_code, open_party


def test_replays_take_a_new_name_and_the_log_keeps_the_old(server):
    party = open_party(server, "loop-race", rows=12, cars_per_player=1, races=1)
    party.host.do("start")
    party.join("Cy").do("rename", name="Cyrus")
    party.play_race()
    party.host.do("new_game", game="quarter-mile")
    frames, records = party.get("/races/1/frames").text, party.records
    for guest, name in zip(party.guests, ("Anna", "Rob", "Cee"), strict=True):
        guest.do("rename", name=name)
    party.guests[1].do("leave")
    for old, new in (("Ann", "Anna"), ("Bo", "Rob"), ("Cy", "Cee"), ("Cyrus", "Cee")):
        assert f'"{old}"' in frames or old == "Cy"
        frames = frames.replace(f'"{old}"', f'"{new}"')
    assert party.get("/races/1/frames").text == frames
    assert party.records[: len(records)] == records
    assert error_code(party.host.attempt("rename", name="x" * 25)) == (422, "bad_name")


def test_the_end_of_a_race_can_be_had_alone(server):
    party = open_party(server, board="marathon")
    party.host.do("start")
    for _ in range(8):
        played = party.play_turn()
        frames = party.get("/races/1/frames", last=3).json()["frames"]
        assert frames == party.get("/races/1/frames").json()["frames"][-3:]
        assert frames[-1] == played


def test_chat_is_paged_from_the_end_and_signed_by_those_long_gone(server):
    party = open_party(server)
    ann, bo = party.guests
    bo.do("chat", text="First")
    bo.do("rename", name='"type":"chatted"')
    bo.do("leave")
    with ann.connect() as socket:
        for line in range(100):
            socket.do("chat", text=str(line))
    last = party.get("/chat").json()
    assert ([line["text"] for line in last["lines"]], last["more"]) == (list(map(str, range(100))), True)
    assert party.get("/chat", before=last["lines"][0]["seq"]).json() == {
        "lines": [{"seq": 3, "seat": "s2", "name": '"type":"chatted"', "colour": 2, "text": "First"}],
        "more": False,
    }
