"""Prints data/kalah-games.tsv: seeded random games of Kalah, played by OpenSpiel (`pip install open_spiel`)."""

import random

import pyspiel  # type: ignore[import-not-found]

GAMES = 100
# OpenSpiel numbers the ring from North's store, and an action is the number of a pit.
RING = ".ABCDEF.abcdef"


def play(seed: int) -> str:
    chooser = random.Random(seed)
    state = pyspiel.load_game("mancala").new_initial_state()
    moves, counts = "", []
    while not state.is_terminal():
        legal = sorted(state.legal_actions())
        action = legal[int(chooser.random() * len(legal))]
        moves += RING[action]
        counts.append(str(len(legal)))
        state.apply_action(action)
    ring = [int(seeds) for seeds in state.observation_tensor(0)[: len(RING)]]
    board = "-".join(map(str, [*ring[1:7], *ring[8:], ring[7], ring[0]]))
    result = {1: "south", 0: "draw", -1: "north"}[int(state.returns()[0])]
    return "\t".join([moves, " ".join(counts), board, result])


if __name__ == "__main__":
    print("# kalah: random games played by OpenSpiel's mancala, as ../openspiel_kalah.py prints them.")
    print("# Columns: moves, number of legal moves before each, the board after the last, who won.")
    for number in range(GAMES):
        print(play(number))
