game-wari = Wari
game-wari-origin = West Africa and the Caribbean
game-wari-tagline = The folk game: capture twos and threes, and sow into the other row whenever you can.
setting-wari-reach = Reaching the other row
setting-wari-reach-on = Required whenever possible
setting-wari-reach-off = Required only to feed an empty row
reason-no-move-in-wari = No move was left, so each player keeps the seeds of their own row.
reason-repetition-in-wari = The position came round again, so each player keeps the seeds of their own row.
