package masume.blocks.reach;

import masume.blocks.Piece;
import masume.blocks.Spin;

/** Where a piece is to lock, and with what spin. If its shape is not the one in play, hold comes first. */
public record Placement(Piece place, Spin spin) {}
