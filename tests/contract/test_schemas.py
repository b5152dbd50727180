"""What a real server says fits the schemas. Random play checks views and events further."""

from typing import get_args

import pytest
from jsonschema_rs import ValidationError

from app.rooms.messages import ServerMessage
from app.web import schemas
from engine.games import GAMES
from tests.engine.party import Party
from tests.support.contract import check_shape
from tests.support.fans import join_stands, night
from tests.support.guests import start_race
from tests.support.operating import OPERATED, Operator


def heard_in_the_stands(server):
    party = night(server)
    with party.watch() as page:
        page.send({"type": "stands", "token": join_stands(party, "Cy").token, "changes": True})
        heard = [page.next("account", "tote"), page.next("account", "tote")]
        join_stands(party, "Di")
        return [*heard, page.next("tote_change")]


def test_every_kind_of_socket_message(new_server):
    server = new_server(*OPERATED)
    party = start_race(server, clock=600)
    with party.host.connect() as host, party.watch() as fan, party.watch(hello={"changes": True}) as page:
        fan.send({"type": "ask", "seat": "s2", "token": "t" * 32})
        heard = [host.first, fan.first, fan.next("presence"), fan.next("asked"), fan.next("asks")]
        for sent, answer in [
            ({"type": "ping"}, "pong"),
            ({"type": "react", "reaction": "boo"}, "reactions"),
            ({"type": "command", "id": "1", "do": "chat", "text": "Go"}, "ack"),
            ({"type": "command", "id": "2", "do": "start"}, "refused"),
        ]:
            host.send(sent)
            heard.append(host.next(answer))
        heard += [fan.next("update"), page.next("change")]
        Operator(server).notify(text="Back soon")
        heard += [page.next("notice"), *heard_in_the_stands(server)]
    for message in heard:
        check_shape("ServerMessage", message)
    assert len({message["type"] for message in heard}) == len(get_args(ServerMessage))


def test_the_list_of_games(server):
    check_shape("Games", server.http.get("/api/games").json())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("part", ["options", "preview"])
def test_the_check_notices_a_field_too_many_or_too_few(game, part):
    view = Party(game).view
    check_shape("View", view)
    for changed in (view[part] | {"spoiler": 1}, dict(list(view[part].items())[1:])):
        with pytest.raises(ValidationError):
            check_shape("View", view | {part: changed})


def test_the_released_models_still_read_a_room(server):
    state = schemas.RoomState.model_validate(start_race(server).state)
    assert (state.view.phase, state.view.seats[0].name, state.view.table["race"]) == ("playing", "Ann", 1)
