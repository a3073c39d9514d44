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
        var text = new StringBuilder(drill.ownTitle().isEmpty() ? "" : "title: " + drill.ownTitle() + "\n");
        text.append("goal: ")
                .append(drill.aim().name())
                .append("\nqueue: ")
                .append(drill.queues().text());
        text.append("\nhold: ").append(start.held() == null ? "" : start.held().name());
        text.append(termsOf(drill, drill.isPaged()));
        if (drill.isPaged()) {
            DiagramPage blank = DiagramPage.of(new Field());
            for (DiagramPage page : drill.pages()) {
                writePage(text, page, blank, drill.pages().size() == 1);
                blank = page.next();
            }
            return text.toString();
        }
        writeRows(text, start.field(), rowsToKeep(drill));
        String before = "\nsolution: ";
        for (Piece piece : drill.solution()) {
            text.append(before).append(placement(piece));
            before = " ";
        }
        return text.toString();
    }

    /** Each after a line end. Pages have no empty rows on top, so there the height must be stated. */
    static String termsOf(Drill drill, boolean forPages) {
        int height = drill.terms().height() == 0 && forPages
                ? rowsToKeep(drill)
                : drill.terms().height();
        return (drill.terms().mirrors() ? "\nmirror: yes" : "") + (height > 0 ? "\nheight: " + height : "");
    }

    /** Empty rows on top say nothing but how high a perfect clear may be. */
    private static int rowsToKeep(Drill drill) {
        return drill.aim().kind() == Aim.Kind.PC || drill.terms().queues() != null
                ? drill.terms().writtenRows()
                : 0;
    }

    /** Only what it changes. A lone page needs its line for the piece, to be told from words. */
    private static void writePage(StringBuilder text, DiagramPage page, DiagramPage blank, boolean alone) {
        text.append("\n\npage: ").append(CommentText.write(page.comment()));
        if (!page.field().hasTilesOf(blank.field())) {
            writeRows(text, page.field(), 1);
        }
        if (page.piece() != null || alone) {
            text.append("\npiece: ").append(page.piece() == null ? "" : placement(page.piece()));
        }
        Sequel sequel = page.sequel();
        if (!sequel.below().equals(blank.sequel().below())) {
            text.append("\nbelow: ").append(sequel.below());
        }
        String then =
                (page.locks() ? "" : " loose") + (sequel.rises() ? " rise" : "") + (sequel.mirrors() ? " mirror" : "");
        text.append(then.isEmpty() ? "" : "\nthen:" + then);
    }

    private static void writeRows(StringBuilder text, Field field, int fewest) {
        for (int y = Math.max(fewest, Math.min(Drill.ROWS, field.height())) - 1; y >= 0; y--) {
            text.append('\n').append(rowOf(field, y));
        }
    }

    static String rowOf(Field field, int y) {
        var row = new StringBuilder();
        for (int x = 0; x < Field.WIDTH; x++) {
            row.append(TILES.charAt(field.tile(x, y).ordinal()));
        }
        return row.toString();
    }

    private static String placement(Piece piece) {
        return piece.shape().name() + FACINGS.charAt(piece.turns()) + "@" + (piece.x() + 1) + "," + (piece.y() + 1);
    }

    public static String letters(List<Shape> shapes) {
        var letters = new StringBuilder();
        for (Shape shape : shapes) {
            letters.append(shape.name());
        }
        return letters.toString();
    }
}
