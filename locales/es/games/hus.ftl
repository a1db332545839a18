game-hus = Hus
game-hus-origin = Namibia
game-hus-tagline = El juego de cuatro filas más sencillo: elige un hoyo y siembra en tu lado lo que coseches.
reason-repetition-in-hus = { reason-repetition-in-bao }
