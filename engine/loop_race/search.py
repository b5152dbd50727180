"""The hard bot's Monte Carlo tree search."""

from dataclasses import dataclass, field
from math import log, sqrt
from typing import TypeAlias

from engine.core.game import Mind
from engine.loop_race.playout import Playout

Choice: TypeAlias = tuple[int, int]
"""A distance and a lane."""

CURIOSITY = 0.6
WIN_WEIGHT = 0.75
"""How much of a race's worth is in winning it; the rest is in the points."""
WIDTH = 12
"""Only a car's furthest spots are tried."""
HORIZON = 30
"""A play-out stops after this many turns, so that a long race still gets many."""
MIN_VISITS = 4
"""With fewer play-outs than this for each choice, the search has nothing to say."""


@dataclass(slots=True)
class Node:
    """One choice of ours, with all the races that have been played on from it."""

    visits: int = 0
    worth: float = 0.0
    replies: dict[tuple[int, int], dict[Choice, "Node"]] = field(default_factory=dict)
    """Our next choices, by the car to act and by the spots that are taken then."""


def search(race: Playout, side: list[bool], teams: list[int], mind: Mind) -> Choice | None:
    """The best choice for the cars of `side`, given each car's team; None if there was no time to tell."""
    if len(race.choices()) == 1:
        return None
    root = Node()
    while mind.has_time():
        _play_out(root, race.copy(), side, teams, mind)
    choices = root.replies.get((race.car, race.taken), {})
    if not choices or root.visits < MIN_VISITS * len(choices):
        return None
    return max(choices, key=lambda choice: (choices[choice].visits, choices[choice].worth))


def _play_out(root: Node, race: Playout, side: list[bool], teams: list[int], mind: Mind) -> None:
    """Our cars follow the tree while it lasts. Rivals, and ours beyond it, take the furthest spot."""
    line, in_tree, last_round = [root], True, race.round + HORIZON
    while not race.over and race.round < last_round:
        if in_tree and side[race.car]:
            key = (race.car, race.taken)
            if key not in line[-1].replies:
                line[-1].replies[key] = {choice: Node() for choice in race.choices()[:WIDTH]}
            choice, node = _most_promising(line[-1].replies[key])
            line.append(node)
            in_tree = node.visits > 0
            race.go(*choice)
        else:
            race.go(*race.furthest(mind.random))
    worth = _worth(race.final_points(), teams, teams[side.index(True)])
    for node in line:
        node.visits += 1
        node.worth += worth


def _most_promising(choices: dict[Choice, Node]) -> tuple[Choice, Node]:
    """UCB1: the best so far, with a bonus for having been tried less."""
    for choice, node in choices.items():
        if not node.visits:
            return choice, node
    doubt = CURIOSITY * sqrt(log(sum(node.visits for node in choices.values())))
    return max(
        choices.items(), key=lambda item: item[1].worth / item[1].visits + doubt / sqrt(item[1].visits)
    )


def _worth(points: list[int], teams: list[int], ours: int) -> float:
    """From 0 to 1."""
    scores = [(0, 0)] * (max(teams) + 1)
    for team, scored in zip(teams, points, strict=True):
        scores[team] = (scores[team][0] + scored, max(scores[team][1], scored))
    share = scores[ours][0] / (len(points) * teams.count(ours))
    return WIN_WEIGHT * (scores[ours] == max(scores)) + (1 - WIN_WEIGHT) * share
