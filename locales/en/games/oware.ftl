game-oware = Oware
game-oware-origin = Ghana, and tournaments everywhere
game-oware-tagline = Wari by tournament rules: a sowing may stay in your own row.
setting-oware-repetition = A repeated position ends the game
setting-oware-repetition-always = Always
setting-oware-repetition-both-rows = Only if both rows have seeds
reason-no-move-in-oware = { reason-no-move-in-wari }
reason-repetition-in-oware = { reason-repetition-in-wari }
