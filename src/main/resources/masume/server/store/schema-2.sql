-- A board whose name starts with a slash, as no typed name can, is out of play. It is being imported, or else it has been
-- reset or deleted and its rows are being removed a portion at a time.

-- A board's sheets in the order in which they came into being.
CREATE INDEX sheets_in_order ON sheets (board);

ALTER TABLE boards ADD COLUMN blocks INTEGER NOT NULL DEFAULT 0;
UPDATE boards SET blocks = (SELECT count(*) FROM sheets WHERE board = boards.id AND key GLOB 'block *');

-- The blocks that a board has gained in each of the last 24 hours, which are counted from 1970.
CREATE TABLE growth (
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    hour INTEGER NOT NULL,
    blocks INTEGER NOT NULL,
    PRIMARY KEY (board, hour)
) WITHOUT ROWID;

-- The day on which a player last joined a board.
CREATE TABLE visits (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) WITHOUT ROWID;
CREATE INDEX visits_to_a_board ON visits (board);
INSERT INTO visits SELECT player, board, day FROM scores;

-- Public boards that the operator has deleted, and that a join must not create again.
CREATE TABLE closed_names (name TEXT PRIMARY KEY) WITHOUT ROWID;
