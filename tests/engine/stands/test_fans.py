"""How many fans a room takes."""

import pytest

from engine.core.refused import Refused
from engine.stands import fans
from engine.stands.following import follow
from engine.stands.state import Stands
from tests.engine.party import Party


def test_two_thousand_fit_beside_the_drivers_and_a_removal_frees_a_place():
    room, stands = Party("loop-race").room, Stands()
    follow(stands, room, {})
    crowd = [fans.sign_up(stands, room, f"Fan {n}", str(n)) for n in range(2000)]
    with pytest.raises(Refused, match="2,000 fans"):
        fans.sign_up(stands, room, "Late", "late")
    stands.amend(crowd[0], state="removed")
    assert fans.sign_up(stands, room, "Fan 0", "late").name == "Fan 0"
