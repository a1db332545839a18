game-bantumi = Bantumi
game-bantumi-origin = Old Nokia phones, and Scandinavia as Kalaha
game-bantumi-tagline = Kalah with three seeds a pit: quick, and a good first game.
setting-bantumi-capture = { setting-kalah-capture }
setting-bantumi-capture-standard = { setting-kalah-capture-standard }
setting-bantumi-capture-empty = { setting-kalah-capture-empty }
