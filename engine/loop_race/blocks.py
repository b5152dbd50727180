"""How road blocks move, and whether they leave a way round."""

from functools import lru_cache

from engine.loop_race.field import ROW, Block, Field, Spots

# A crowd of blocks can take millions of turns to repeat, so the check follows only this many steps in all.
_STEPS_FOLLOWED = 12_000


def aim(field: Field, block: Block) -> Block:
    """The block after its next step, if nothing is in the way."""
    if block.kind == "forward":
        return Block((block.row + 1) % field.rows, block.lane, "forward")
    if block.kind == "sweep":
        heading = block.heading if 0 <= block.lane + block.heading < field.lanes else -block.heading
        return Block(block.row, block.lane + heading, "sweep", heading)
    return block


def step_blocks(field: Field, blocks: tuple[Block, ...], taken: Spots) -> tuple[tuple[Block, ...], Spots]:
    """Steps each block once, in the order listed. Gives the blocks, and what is taken afterwards."""
    after = []
    for block in blocks:
        if block.kind != "still":
            target = aim(field, block)
            spot = field.spot(target.row, target.lane)
            if not taken & spot:
                taken ^= spot | field.spot(block.row, block.lane)
                block = target
            elif block.kind == "sweep":
                block = Block(block.row, block.lane, "sweep", -target.heading)
        after.append(block)
    return tuple(after), taken


def stopped_for_good(field: Field) -> Spots:
    """Where blocks come to rest on an empty field, the stationary ones included."""
    moving = tuple(block for block in field.blocks if block.kind != "still")
    taken = field.covered(field.blocks)
    seen: dict[tuple[Block, ...], int] = {}
    last_moved = [0] * len(moving)
    turns = _STEPS_FOLLOWED // max(len(moving), 1)
    while moving not in seen and len(seen) < turns:
        seen[moving] = len(seen)
        before = moving
        moving, taken = step_blocks(field, before, taken)
        for index, (was, now) in enumerate(zip(before, moving, strict=True)):
            if was.row != now.row or was.lane != now.lane:
                last_moved[index] = len(seen)
    settled = seen.get(moving, turns // 2)
    restless = (block for block, turn in zip(moving, last_moved, strict=True) if turn > settled)
    return taken ^ field.covered(restless)


@lru_cache(maxsize=256)
def shut_row(field: Field) -> int | None:
    """The first row that a lone car cannot get into; None if it can drive the whole race."""
    walls = stopped_for_good(field)
    road = reached = 2**field.lanes - 1
    for distance in range(field.finish + 1):
        row = distance % field.rows
        free = road & ~(walls >> row * ROW)
        reached &= free
        if not reached:
            return row
        for _ in range(field.lanes):
            reached |= (reached << 1 | reached >> 1) & free
    return None
