game-oware = Oware
game-oware-origin = Ghana y torneos de todo el mundo
game-oware-tagline = El Wari con reglas de torneo: la siembra puede quedarse en tu propia fila.
setting-oware-repetition = Una posición repetida termina la partida
setting-oware-repetition-always = Siempre
setting-oware-repetition-both-rows = Solo si hay semillas en las dos filas
reason-no-move-in-oware = { reason-no-move-in-wari }
reason-repetition-in-oware = { reason-repetition-in-wari }
