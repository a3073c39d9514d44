-- Only a hash of each secret is kept. Ids are never used twice, as other players have seen them.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    secret_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    banned INTEGER NOT NULL DEFAULT 0
);

-- A board with an owner is private. Days are counted from 1970, in UTC.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    owner INTEGER REFERENCES players ON DELETE CASCADE,
    visited_day INTEGER NOT NULL
);
CREATE INDEX boards_by_owner ON boards (owner);

CREATE TABLE sheets (
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    key TEXT NOT NULL,
    sheet TEXT NOT NULL,
    PRIMARY KEY (board, key)
);

CREATE TABLE scores (
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    day INTEGER NOT NULL,
    day_points INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) WITHOUT ROWID;
CREATE INDEX scores_of_all_time ON scores (board, points);
CREATE INDEX scores_of_a_day ON scores (board, day, day_points);

-- Written and emptied again, to learn whether a full disk has room once more.
CREATE TABLE probe (filler BLOB);
