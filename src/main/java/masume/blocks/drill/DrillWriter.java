package masume.blocks.drill;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;

/** Writes a drill as the text that {@code DrillText} reads. */
public final class DrillWriter {
    /** By tile. */
    static final String TILES = ".IOTSZJLX";

    /** By turns: as the piece enters, turned right, upside down, turned left. */
    static final String FACINGS = "0R2L";

    private DrillWriter() {}

    /** The lines for the queue and the hold are there even when they are empty, to be filled in. */
    public static String write(Drill drill) {
        Start start = drill.start();
        var text = new StringBuilder(drill.title().isEmpty() ? "" : "title: " + drill.title() + "\n");
        text.append("goal: ").append(drill.aim().name()).append("\nqueue: ").append(letters(start.queue()));
        text.append("\nhold: ").append(start.held() == null ? "" : start.held().name());
        for (int y = Math.min(Drill.ROWS, start.field().height()) - 1; y >= 0; y--) {
            text.append('\n');
            for (int x = 0; x < Field.WIDTH; x++) {
                text.append(TILES.charAt(start.field().tile(x, y).ordinal()));
            }
        }
        String before = "\nsolution: ";
        for (Piece piece : drill.solution()) {
            text.append(before).append(piece.shape().name()).append(FACINGS.charAt(piece.turns()));
            text.append('@').append(piece.x() + 1).append(',').append(piece.y() + 1);
            before = " ";
        }
        return text.toString();
    }

    static String letters(List<Shape> shapes) {
        var letters = new StringBuilder();
        for (Shape shape : shapes) {
            letters.append(shape.name());
        }
        return letters.toString();
    }
}
