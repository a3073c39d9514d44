package masume.blocks.bot;

import masume.blocks.Piece;
import masume.blocks.Spin;

/** Where a piece is to lock, and with what spin. If its shape is not the one in play, hold comes first. */
record Placement(Piece place, Spin spin) {}
