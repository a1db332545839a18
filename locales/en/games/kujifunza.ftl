game-kujifunza = Bao la Kujifunza
game-kujifunza-origin = East Africa
game-kujifunza-tagline = Bao for learners: all the seeds start on the board, with no stock and no house.
prompt-direction-in-kujifunza = { prompt-direction-in-bao }
choice-direction-in-kujifunza = { choice-direction-in-bao }
reason-repetition-in-kujifunza = { reason-repetition-in-bao }
