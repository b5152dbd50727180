"""The normal bot's short look ahead, which the hard bot also expects of a canny rival."""

from random import Random

from engine.loop_race.playout import Choice, Playout

TRIES = 5
"""The normal bot thinks on the server's event loop, so it weighs only its furthest few spots."""


def careful(race: Playout, random: Random) -> Choice:
    """Looks as far as the end of the next round, for ground won and for who gets boxed in."""
    side = [team == race.teams[race.car] for team in race.teams]

    def lead_after(choice: Choice) -> float:
        trial = race.copy()
        trial.go(*choice)
        while not trial.over and trial.round <= race.round + 1:
            trial.go(*trial.furthest(random))
        ground = [rows + 2 * points for rows, points in zip(trial.distances, trial.points, strict=True)]
        ours = sum(rows for rows, own in zip(ground, side, strict=True) if own)
        return ours / side.count(True) - (sum(ground) - ours) / max(side.count(False), 1)

    choices = race.choices()[:TRIES]
    return max(choices, key=lead_after) if len(choices) > 1 else choices[0]
