"""The hard bot's Monte Carlo tree search."""

from dataclasses import dataclass, field
from math import log, sqrt

from engine.core.game import Mind
from engine.loop_race.careful import careful
from engine.loop_race.playout import Choice, Playout

CURIOSITY = 0.6
WIN_WEIGHT = 0.75
"""How much of a race's worth is in winning it; the rest is in the points."""
WIDTH = 12
"""Only a car's furthest spots are tried."""
HORIZON = 30
"""A play-out stops after this many turns, so that a long race still gets many."""
WARINESS = 0.8
"""In this share of play-outs, canny rivals are expected to block."""
MIN_VISITS = 4
"""With fewer play-outs than this for each choice, the search has nothing to say."""


@dataclass(slots=True)
class Node:
    """One choice of ours, with all the races that have been played on from it."""

    visits: int = 0
    worth: float = 0.0
    replies: dict[tuple[int, int], dict[Choice, "Node"]] = field(default_factory=dict)
    """Our next choices, by the car to act and by the spots that are taken then."""


class Search:
    """For the team of the car to act. `canny` marks the cars whose drivers have been seen to hold back."""

    def __init__(self, race: Playout, canny: list[bool], mind: Mind) -> None:
        self._race, self._canny, self._mind = race, canny, mind
        self._team = race.teams[race.car]
        self._root = Node()
        self._guesses: dict[tuple[int, ...], Choice] = {}

    def best(self) -> Choice | None:
        """None if there is nothing to choose, or there was no time to tell."""
        if len(self._race.choices()) == 1:
            return None
        while self._mind.has_time():
            self._play_out()
        choices = self._root.replies.get((self._race.car, self._race.taken), {})
        if not choices or self._root.visits < MIN_VISITS * len(choices):
            return None
        return max(choices, key=lambda choice: (choices[choice].visits, choices[choice].worth))

    def _play_out(self) -> None:
        """While the tree lasts our cars follow it, and canny rivals answer. All else goes furthest."""
        race, random = self._race.copy(), self._mind.random
        line, in_tree, wary = [self._root], True, random.random() < WARINESS
        while not race.over and race.round < self._race.round + HORIZON:
            if in_tree and race.teams[race.car] == self._team:
                key = (race.car, race.taken)
                if key not in line[-1].replies:
                    line[-1].replies[key] = {choice: Node() for choice in race.choices()[:WIDTH]}
                choice, node = _most_promising(line[-1].replies[key])
                line.append(node)
                in_tree = node.visits > 0
            elif in_tree and wary and self._canny[race.car]:
                choice = self._guess(race)
            else:
                choice = race.furthest(random)
            race.go(*choice)
        worth = _worth(race.final_points(), race.teams, self._team)
        for node in line:
            node.visits += 1
            node.worth += worth

    def _guess(self, race: Playout) -> Choice:
        """A guess costs about a play-out, so a position gets two, and then reuses them."""
        key = (
            self._mind.random.getrandbits(1),
            race.acted,
            race.car,
            race.taken,
            *race.distances,
            *race.lanes,
            *race.laps,
        )
        if key not in self._guesses:
            self._guesses[key] = careful(race, self._mind.random)
        return self._guesses[key]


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
