game-bantumi = Bantumi
game-bantumi-origin = Los antiguos móviles Nokia y, como Kalaha, Escandinavia
game-bantumi-tagline = El Kalah con tres semillas por hoyo: rápido e ideal para empezar.
setting-bantumi-capture = { setting-kalah-capture }
setting-bantumi-capture-standard = { setting-kalah-capture-standard }
setting-bantumi-capture-empty = { setting-kalah-capture-empty }
