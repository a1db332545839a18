game-hus = Hus
game-hus-origin = Namibia
game-hus-tagline = The simplest game on four rows: pick a pit, and sow what you capture on your own side.
reason-repetition-in-hus = { reason-repetition-in-bao }
