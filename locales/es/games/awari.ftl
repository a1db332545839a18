game-awari = Awari
game-awari-origin = La investigación en juegos
game-awari-tagline = La versión que resolvieron los ordenadores: con juego perfecto acaba en empate.
reason-no-move-in-awari = { reason-no-move-in-wari }
reason-repetition-in-awari = Se ha repetido la posición, así que las semillas del tablero se reparten a partes iguales.
