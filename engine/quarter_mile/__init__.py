"""Quarter Mile: eleven cars race on dice, and players hold the cards that name their lanes."""

from engine.core.game import Game
from engine.quarter_mile import bot, commands, finish, lobby, mishaps, race, start, trades
from engine.quarter_mile.advice import advise
from engine.quarter_mile.audit import audit
from engine.quarter_mile.events import EVENTS
from engine.quarter_mile.evolve import evolve
from engine.quarter_mile.options import OPTIONS, PRESETS
from engine.quarter_mile.runners import RUNNERS
from engine.quarter_mile.shapes import SHAPES
from engine.quarter_mile.table import Table
from engine.quarter_mile.undo import UNDOING
from engine.quarter_mile.view import view

GAME: Game[Table] = Game(
    name="quarter-mile",
    title="Quarter Mile",
    options=OPTIONS,
    presets=PRESETS,
    # Any two options fit: a table of two gets Paul whatever the switch says, and real dice have no clock.
    check_options=lambda room: None,
    preview=lobby.preview,
    catalogue=lobby.catalogue,
    table_type=Table,
    events=EVENTS,
    rules={
        commands.Ready: start.ready,
        commands.EndTrading: start.end_trading,
        commands.Roll: race.roll,
        commands.Offer: trades.offer,
        commands.Accept: trades.accept,
        commands.Decline: trades.decline,
        commands.Bump: mishaps.bump,
        commands.FlatTire: mishaps.flat_tire,
        commands.Grab: mishaps.grab,
        commands.PickUp: mishaps.pick_up,
    },
    start=start.start,
    leave=trades.lapse_those_of,
    call_off=finish.call_off,
    evolve=evolve,
    view=view,
    to_act=lambda table: table.roller,
    result=finish.result,
    scores=lambda table: table.bank.nets,
    audit=audit,
    forced_turn=bot.forced_turn,
    can_force=bot.can_force,
    thinks_hard=False,
    rolls_dice=True,
    due=bot.due,
    choose=bot.choose,
    contenders=lobby.contenders,
    advise=advise,
    undoing=UNDOING,
    shapes=SHAPES,
    runners=RUNNERS,
    feats=finish.feats,
)
