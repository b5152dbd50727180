"""Two dice: what the stream draws for a turn, and whose hand they pass to."""

from engine.core.chance import Stream
from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.quarter_mile import events
from engine.quarter_mile.table import Dice, Rules, Table

FACES = range(1, 7)


def thrown(stream: Stream) -> Dice:
    return FACES[stream.below(len(FACES))], FACES[stream.below(len(FACES))]


def bump_odds(rules: Rules) -> int:
    """One roll in so many; 0 for never. Only the server's dice bring mishaps of their own."""
    return rules.bump_odds if rules.dwi and rules.dice == "server" else 0


def flat_odds(rules: Rules) -> int:
    return rules.flat_odds if rules.tow_truck and rules.dice == "server" else 0


def pass_on(draft: Draft[Table], roller: SeatId) -> None:
    following = draft.table.next_roller(roller)
    # Whoever holds a card is not out, and a race in which nobody holds one has been called off.
    assert following is not None
    draft.tell(events.DicePassed(following))
