-- Dates are milliseconds since 1970. Deadlines and clocks are in club time, which passes only while the server runs.
PRAGMA application_id = 0x5349454d;

CREATE TABLE club (time INTEGER NOT NULL) STRICT;
INSERT INTO club VALUES (0);

-- A guest has no name and no password.
CREATE TABLE players (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT,
    folded_name TEXT UNIQUE,
    password TEXT,
    joined INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    digest BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_of_player ON sessions (player);

CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    rules TEXT NOT NULL,
    start TEXT NOT NULL,
    pace TEXT NOT NULL,
    rated INTEGER NOT NULL,
    audience TEXT NOT NULL,
    invitee INTEGER REFERENCES players ON DELETE SET NULL,
    created INTEGER NOT NULL,
    stage TEXT NOT NULL,
    ended INTEGER,
    result TEXT,
    reason TEXT,
    -- No index covers what follows, so that a move writes one page.
    version INTEGER NOT NULL DEFAULT 0,
    moves TEXT NOT NULL DEFAULT '',
    to_move TEXT,
    south_score INTEGER NOT NULL DEFAULT 0,
    north_score INTEGER NOT NULL DEFAULT 0,
    deadline INTEGER,
    progress TEXT NOT NULL DEFAULT '{}'
) STRICT;
CREATE INDEX games_by_stage ON games (stage, audience);
CREATE INDEX games_by_invitee ON games (invitee, stage) WHERE invitee IS NOT NULL;

-- Side 0 is South. The stage repeats the game's, so that one index finds a player's games.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    digest BLOB NOT NULL,
    stage TEXT NOT NULL,
    rating INTEGER,
    provisional INTEGER NOT NULL,
    change INTEGER,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_player ON seats (player, stage, game);

CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_name TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    provisional INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    PRIMARY KEY (player, game_name)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaders ON ratings (game_name, provisional, rating DESC);

-- The unique pair refuses to count a game twice.
CREATE TABLE rating_history (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_name TEXT NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    date INTEGER NOT NULL,
    rating REAL NOT NULL,
    UNIQUE (game, player)
) STRICT;
CREATE INDEX rating_history_of_player ON rating_history (player, game_name, date, rating);
