game-tchuka-ruma = Tchuka Ruma
game-tchuka-ruma-origin = Puzzle books; its homeland is uncertain
game-tchuka-ruma-tagline = A puzzle for one: bring every seed to the Ruma without ever ending in an empty pit.
setting-tchuka-ruma-pits = Pits
setting-tchuka-ruma-seeds = Seeds in each pit
reason-all-in-ruma = Every seed is in the Ruma.
reason-empty-landing = The last seed fell in an empty pit.
