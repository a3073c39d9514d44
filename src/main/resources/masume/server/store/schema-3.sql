-- The patches that a player owns on a board, and how many of them they won on the day of their last score.
ALTER TABLE scores ADD COLUMN patches INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN day_patches INTEGER NOT NULL DEFAULT 0;
