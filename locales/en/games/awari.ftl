game-awari = Awari
game-awari-origin = Computer game research
game-awari-tagline = The version that computers solved: with perfect play it is a draw.
reason-no-move-in-awari = { reason-no-move-in-wari }
reason-repetition-in-awari = The position came round again, so the seeds on the board are shared evenly.
