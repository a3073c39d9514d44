package masume.blocks.drill;

import java.util.Objects;
import masume.blocks.Field;
import masume.blocks.Piece;
import org.jspecify.annotations.Nullable;

/**
 * One page of a solution or of a fumen.
 *
 * @param field without the piece
 * @param locks the piece is left there, and full rows go, before the next page
 * @param comment as a fumen has it, where it may hold a queue or a goal too
 */
public record DiagramPage(Field field, @Nullable Piece piece, boolean locks, String comment, Sequel sequel) {
    public DiagramPage(Field field, @Nullable Piece piece, boolean locks, String comment) {
        this(field, piece, locks, comment, Sequel.NONE);
    }

    /** With no piece and no comment. */
    public static DiagramPage of(Field field) {
        return new DiagramPage(field, null, true, "");
    }

    public Field fieldAfter() {
        return !locks ? field : (piece == null ? field : field.with(piece)).withoutFullRows();
    }

    /** The page that follows if nothing is drawn or said on it. */
    DiagramPage next() {
        Field after = fieldAfter();
        boolean rises = locks && sequel.rises();
        boolean mirrors = locks && sequel.mirrors();
        Field moved = !rises && !mirrors
                ? after
                : Field.of(Drill.ROWS, cell -> {
                    int x = mirrors ? Field.WIDTH - 1 - cell % Field.WIDTH : cell % Field.WIDTH;
                    int y = cell / Field.WIDTH - (rises ? 1 : 0);
                    return y < 0 ? sequel.tileBelow(x) : after.tile(x, y);
                });
        return new DiagramPage(moved, null, true, "", rises ? Sequel.NONE : new Sequel(sequel.below(), false, false));
    }

    /** The next page's comment, unless that has its own. A quiz goes on without the piece that has locked. */
    String commentAfter() {
        return locks && piece != null && PageComment.hasQuiz(comment)
                ? PageComment.of(comment).after(piece.shape()).text()
                : comment;
    }

    /** The comment as it is shown. */
    public String words() {
        return PageComment.of(comment).words();
    }

    DiagramPage saying(String other) {
        return new DiagramPage(field, piece, locks, other, sequel);
    }

    DiagramPage on(Field other) {
        return new DiagramPage(other, piece, locks, comment, sequel);
    }

    boolean isSameAs(DiagramPage other) {
        return field.hasTilesOf(other.field)
                && Objects.equals(piece, other.piece)
                && locks == other.locks
                && comment.equals(other.comment)
                && sequel.equals(other.sequel);
    }
}
