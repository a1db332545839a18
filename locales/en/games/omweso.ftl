game-omweso = Omweso
game-omweso-origin = Uganda
game-omweso-tagline = Long relays, captures sown again from where you began, and a surprise in reverse.
setting-omweso-reverse = Capturing in reverse
setting-omweso-reverse-on = Allowed from your four leftmost pits
setting-omweso-reverse-off = Not allowed
setting-omweso-emitwe-ebiri = Capturing at both ends in one move
setting-omweso-emitwe-ebiri-on = Wins at once (emitwe-ebiri)
setting-omweso-emitwe-ebiri-off = Is an ordinary capture
setting-omweso-setup = Set-up
setting-omweso-setup-fixed = Four seeds in each back pit
setting-omweso-setup-free = Each player lays out their own seeds

refusal-set-up-first = Lay out your seeds first: choose a pit and how many to put in it.
refusal-set-up-over = There are no seeds left to lay out.
refusal-wrong-reverse = Write r or f for each reverse capture that this move offers, and no more.
reason-emitwe-ebiri = Emitwe-ebiri: one move captured at both ends of the board.
reason-repetition-in-omweso = { reason-repetition-in-bao }
note-emitwe-ebiri = Both heads have fallen.

prompt-place = Lay out your seeds: choose a pit.
choice-place = Put seeds here
prompt-amount = How many seeds go into this pit?
choice-amount = Seeds to put in
prompt-forward = You can capture in reverse. Which way do you sow?
prompt-reverse = { prompt-forward }
choice-forward = Sow forwards
choice-reverse = Capture in reverse
