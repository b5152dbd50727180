"""Every operation of the OpenAPI document, with requests made from that document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.guests import start_race

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.mark.parametrize("mode", schemathesis.GenerationMode, ids=lambda mode: mode.value)
def test_no_request_breaks_the_server_the_document_or_a_room(server, mode):
    document = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    operations = [found.ok() for found in document.get_all_operations()]
    assert len(operations) > 15
    for operation in operations:
        fuzz(server, operation, mode)


def is_still(view, host):
    """Whether the race goes on under the same host, with nothing in it that moves by itself."""
    driven = any(seat["auto_roll"] or seat["stand_in"] or seat["left"] for seat in view["seats"])
    return view["host"] == host and view["racing"] and not driven and not view["options"]["clock"]


def fuzz(server, operation, mode):
    # With no bots and no clock, nothing but a request changes the room.
    party = start_race(server, players=3)
    real = {"code": party.code, "race": 1, "game": "loop-race", "date": "2025-03-02"}
    takes_json = any(body.media_type == "application/json" for body in operation.body)
    can_be_wrong = takes_json or operation.query or "{race}" in operation.path
    if mode.is_negative and not can_be_wrong:
        return

    @settings(
        max_examples=120 if operation.path.endswith("/commands") else 15,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(operation.as_strategy(generation_mode=mode), st.integers(0, 9))
    def check(case, luck):
        # A made-up room or token gets no further than the door, so most requests get real ones.
        if luck < 9:
            case.path_parameters = {
                name: real.get(name, made_up) for name, made_up in (case.path_parameters or {}).items()
            }
            case.headers = {"Authorization": f"Bearer {party.host.token}"}
        before = party.state
        response = case.call(base_url=server.url, timeout=60)
        case.validate_response(response, checks=CHECKS)
        if response.status_code >= 400 or case.method == "GET":
            assert party.state == before
        elif not is_still(party.view, party.host.seat):
            vars(party).update(vars(start_race(server, players=3)))
            real["code"] = party.code

    check()
