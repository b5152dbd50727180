"""Loop Race: the leader moves one step, the second car two, and a boxed-in car starts its lap again."""

from dataclasses import replace

from engine.core.game import Game
from engine.loop_race import bot, labels, race, scoring, setup, start, view
from engine.loop_race.catalogue import catalogue
from engine.loop_race.coach.review import review
from engine.loop_race.coach.shapes import Review
from engine.loop_race.commands import Move, Place
from engine.loop_race.events import EVENTS
from engine.loop_race.evolve import evolve
from engine.loop_race.field_file import read_field
from engine.loop_race.options import OPTIONS, PRESETS
from engine.loop_race.runners import RUNNERS
from engine.loop_race.shapes import SHAPES
from engine.loop_race.table import Table

GAME: Game[Table] = Game(
    name="loop-race",
    title="Loop Race",
    options=OPTIONS,
    presets=PRESETS,
    check_options=setup.check_options,
    preview=view.preview,
    catalogue=catalogue,
    read_file=read_field,
    table_type=Table,
    events=EVENTS,
    rules={Place: race.place, Move: race.move},
    start=start.start,
    leave=lambda draft, seat: None,
    call_off=race.call_off,
    evolve=evolve,
    view=view.view,
    to_act=lambda table: car.seat if (car := table.car) else None,
    result=scoring.result,
    scores=scoring.scores,
    leaders=scoring.leaders,
    audit=start.audit,
    forced_turn=bot.forced_turn,
    can_force=lambda table: table.stage != "result",
    thinks_hard=True,
    rolls_dice=False,
    takes_back=True,
    due=lambda room, table: (),
    choose=bot.choose,
    contenders=view.contenders,
    retold=labels.retold,
    shapes=replace(SHAPES, review=Review),
    review=review,
    runners=RUNNERS,
    merits=scoring.merits,
    feats=scoring.feats,
)
