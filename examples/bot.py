#!/usr/bin/env python3
"""A complete Kalah player: minimax with alpha-beta pruning. It needs nothing installed.

See where it stands:  siembra ladder kalah --engine "python3 examples/bot.py"
Then improve `evaluate`, or search deeper while there is time. docs/protocol.md explains the messages.
"""

import sys

DEPTH = 4

# A board is seen by the player to move: their six pits and their store, then the opponent's.
Board = list[int]
STORE, THEIR_STORE = 6, 13


def read_position(text: str) -> tuple[Board, str]:
    """The text has South's pits, North's pits, both stores and the side to move."""
    *fields, side = text.split("-")
    counts = [int(field) for field in fields]
    south, north = [*counts[0:6], counts[12]], [*counts[6:12], counts[13]]
    return (south + north, "ABCDEF") if side == "S" else (north + south, "abcdef")


def sow(before: Board, pit: int) -> tuple[Board, bool]:
    """The board after a move, and whether the same player moves again."""
    board = before.copy()
    seeds, board[pit] = board[pit], 0
    for _ in range(seeds):
        pit = (pit + 1) % THEIR_STORE
        board[pit] += 1
    facing = 12 - pit
    if pit < STORE and board[pit] == 1 and board[facing] > 0:
        board[STORE] += board[pit] + board[facing]
        board[pit] = board[facing] = 0
    return board, pit == STORE


def evaluate(board: Board) -> int:
    return board[STORE] - board[THEIR_STORE]


def search(board: Board, depth: int, alpha: int, beta: int) -> tuple[int, int]:
    """The board's worth for the player to move, and their best pit."""
    if not any(board[0:6]) or not any(board[7:13]):
        return sum(board[0:7]) - sum(board[7:14]), -1
    if depth == 0:
        return evaluate(board), -1
    best = -1
    for pit in (pit for pit in range(6) if board[pit]):
        after, again = sow(board, pit)
        if again:
            value = search(after, depth - 1, alpha, beta)[0]
        else:
            value = -search(after[7:] + after[:7], depth - 1, -beta, -alpha)[0]
        if value > alpha:
            alpha, best = value, pit
        if alpha >= beta:
            break
    return alpha, best


def main() -> None:
    position = ""
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                # The option asks for the position as it stands, in place of the moves that led to it.
                print("id name Example bot\noption name CurrentPosition type check default true\nuciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "fen", text]:
                position = text
            case ["go", *_]:
                board, letters = read_position(position)
                print("bestmove", letters[search(board, DEPTH, -1000, 1000)[1]], flush=True)
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
