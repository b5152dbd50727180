"""Moving blocks, and the check that they leave a way round."""

import pytest

from engine.loop_race.blocks import shut_row, step_blocks
from engine.loop_race.field import Block, Field
from tests.engine.loop_race.drawn import Drawn, blocks_in


def field_of(drawing, first=5, **more):
    blocks = tuple(Block(**block) for block in blocks_in(drawing, first))
    return Field(24, len(drawing.strip().splitlines()), blocks=blocks, **more)


def spots_over(turns, field):
    blocks, taken = field.blocks, field.covered(field.blocks)
    for _ in range(turns):
        blocks, taken = step_blocks(field, blocks, taken)
        yield [(block.row, block.lane) for block in blocks]


def test_a_sweep_goes_outward_first_and_turns_at_the_edges():
    assert [spots[0][1] for spots in spots_over(5, field_of(".\n~\n."))] == [2, 1, 0, 1, 2]


def test_a_sweep_that_is_stopped_turns_round_and_waits():
    assert [spots[0][1] for spots in spots_over(4, field_of(".\n~\n#"))] == [1, 0, 1, 1]


def test_forward_blocks_step_in_the_order_listed_and_go_over_the_line():
    assert list(spots_over(2, field_of("> >\n. .", first=22))) == [[(22, 0), (0, 0)], [(23, 0), (1, 0)]]


def test_blocks_step_after_the_full_turn_wait_for_cars_and_show_where_they_head():
    race = Drawn("> A . .\n> . . .\n. . . .", also={"B": (1, 2)})
    heading = [block["next"] for block in race.table["blocks"]]
    assert heading == [{"row": 6, "lane": 0}, {"row": 6, "lane": 1}]
    race.move("O")
    assert [block["row"] for block in race.table["blocks"]] == [5, 5]
    race.move("FF")
    assert [block["row"] for block in race.table["blocks"]] == [6, 5]


@pytest.mark.parametrize(
    ("drawing", "row"),
    [
        ("#\n#\n#", 5),
        ("# . .\n. # .\n. . #", 7),
        ("# . . . .\n. . # . .\n. . . . #", None),
        ("~\n~\n~", 5),
        ("~\n~\n.", None),
        ("~\n#\n#", 5),
        (">\n>\n>", None),
        ("> . . #\n. . # .\n. . # .", 7),
        (". . . .\n> . # .\n. . # .", None),
    ],
)
def test_the_shut_row(drawing, row):
    assert shut_row(field_of(drawing)) == row


def test_a_field_whose_blocks_take_ages_to_repeat_is_still_judged():
    # Each lane is a traffic jam with its own period.
    jams = [Block(row, lane, "forward") for lane in range(5) for row in range(1, 54 - lane)]
    assert shut_row(Field(60, 6, blocks=tuple(jams))) is None
    assert shut_row(Field(60, 6, blocks=(*jams, *(Block(56, lane) for lane in range(6))))) is not None
