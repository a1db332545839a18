"""Plays seeded random games in OpenSpiel, and checks every position of each against Siembra.

Usage: python3 scripts/compare_openspiel.py PATH_TO_SIEMBRA [GAMES]
"""

import json
import random
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

import pyspiel


@dataclass
class Expected:
    """What OpenSpiel says of the position after some moves."""

    moves: list[str]
    legal: list[str]
    # South's pits, North's pits and both scores. None where OpenSpiel has swept the board.
    counts: list[int] | None
    result: str | None


def letter(game: str, player: int, action: int) -> str:
    pit = action if game == "oware" else (action - 1) % 7
    return ("ABCDEF", "abcdef")[player][pit]


def counts(game: str, state: Any) -> list[int]:
    if game == "oware":
        _, scores, pits = state.observation_string(0).split("|")
        return [int(count) for count in pits.split() + scores.split()]
    board = [int(count) for count in state.observation_tensor(0)[:14]]
    return [*board[1:7], *board[8:14], board[7], board[0]]


def random_game(game: str, chance: random.Random) -> list[Expected]:
    state = pyspiel.load_game("oware" if game == "oware" else "mancala").new_initial_state()
    moves: list[str] = []
    positions = []
    while not state.is_terminal():
        names = {letter(game, state.current_player(), action): action for action in state.legal_actions()}
        positions.append(Expected(moves.copy(), sorted(names), counts(game, state), None))
        moves.append(chance.choice(sorted(names)))
        state.apply_action(names[moves[-1]])
    result = {1: "south", 0: "draw", -1: "north"}[int(state.returns()[0])]
    return [*positions, Expected(moves, [], None, result)]


def compare(siembra: str, game: str, games: int) -> None:
    chance = random.Random(1)
    positions = [position for _ in range(games) for position in random_game(game, chance)]
    file = "".join(f'[Round "{number}"]\n\n{" ".join(each.moves)} *\n\n' for number, each in enumerate(positions))
    command = [siembra, "replay", "-", "--game", game, "--json"]
    states = json.loads(subprocess.run(command, input=file, text=True, stdout=subprocess.PIPE, check=True).stdout)
    for expected, state in zip(positions, states, strict=True):
        board = [int(count) for count in state["position"].split("-")[:-1]]
        found = Expected(state["moves"], sorted(state["legal"]), board if state["legal"] else None, state["result"])
        if found != expected:
            sys.exit(f"{game} differs.\nOpenSpiel: {expected}\nSiembra:   {found}")
    print(f"{game}: {len(positions)} positions of {games} games agree with OpenSpiel")


if __name__ == "__main__":
    for name in ("oware", "kalah"):
        compare(sys.argv[1], name, int(sys.argv[2]) if len(sys.argv) > 2 else 100)
