game-kujifunza = Bao la Kujifunza
game-kujifunza-origin = África oriental
game-kujifunza-tagline = El Bao para aprender: todas las semillas empiezan en el tablero, sin reserva ni casa.
prompt-direction-in-kujifunza = { prompt-direction-in-bao }
choice-direction-in-kujifunza = { choice-direction-in-bao }
reason-repetition-in-kujifunza = { reason-repetition-in-bao }
