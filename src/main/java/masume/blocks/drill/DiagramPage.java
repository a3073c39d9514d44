package masume.blocks.drill;

import masume.blocks.Field;
import masume.blocks.Piece;
import org.jspecify.annotations.Nullable;

/**
 * One page of a solution or of a fumen.
 *
 * @param field without the piece
 * @param locks the piece is left there, and full rows go, before the next page
 */
public record DiagramPage(Field field, @Nullable Piece piece, boolean locks, String comment) {
    public Field fieldAfter() {
        return !locks ? field : (piece == null ? field : field.with(piece)).withoutFullRows();
    }
}
