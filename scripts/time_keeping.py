"""Measures how far past its time the engine answers in every game, and its peak memory. It needs Linux.

Usage: python3 scripts/time_keeping.py PATH_TO_SIEMBRA
"""

import json
import random
import resource
import subprocess
import sys
import time

MOVE_MS = 10
SEARCHES = 200
LONGEST_GAME = 60


def delays(siembra: str, game: str) -> list[float]:
    """The milliseconds past the limit of each search, in games where a third of the moves get a shorter one."""
    dice = random.Random(1)
    moves: list[str] = []
    late: list[float] = []
    with subprocess.Popen([siembra, "uci"], text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:

        def ask(question: str, answer: str) -> str:
            assert engine.stdin and engine.stdout
            print(question, file=engine.stdin, flush=True)
            return next(line for line in engine.stdout if line.startswith(answer))

        ask(f"setoption name Game value {game}\nsetoption name OwnBook value false\nisready", "readyok")
        while len(late) < SEARCHES:
            ask(f"position startpos moves {' '.join(moves)}\nisready", "readyok")
            timed, started = dice.random() > 1 / 3, time.perf_counter()
            move = ask(f"go movetime {MOVE_MS}" if timed else f"go nodes {dice.randint(1, 50)}", "bestmove").split()[1]
            if timed and move != "0000":
                late.append((time.perf_counter() - started) * 1000 - MOVE_MS)
            moves = [] if move == "0000" or len(moves) == LONGEST_GAME else [*moves, move]
    return sorted(late)


def main(siembra: str) -> None:
    for game in json.loads(subprocess.run([siembra, "games", "--json"], stdout=subprocess.PIPE, check=True).stdout):
        late = delays(siembra, game["name"])
        print(f"{game['name']}: median {late[len(late) // 2]:+.1f} ms, latest {late[-1]:+.1f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1])
