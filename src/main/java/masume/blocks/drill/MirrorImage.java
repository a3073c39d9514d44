package masume.blocks.drill;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.core.SourceLine;
import masume.core.TextInput;

/** A drill from the other side: J for L, S for Z, and left for right. */
public final class MirrorImage {
    /** In the order of {@link DrillWriter#TILES}. */
    private static final String OPPOSITES = ".IOTZSLJX";

    private MirrorImage() {}

    public static Drill of(Drill drill) {
        var pages = new ArrayList<DiagramPage>();
        for (DiagramPage page : drill.pages()) {
            Sequel sequel = page.sequel();
            PageComment said = PageComment.of(page.comment());
            String comment = lettersOf(said.quiz())
                    + page.comment().substring(said.quiz().length());
            String below = lettersOf(new StringBuilder(sequel.below()).reverse().toString());
            pages.add(new DiagramPage(
                    of(page.field()),
                    page.piece() == null ? null : of(page.piece()),
                    page.locks(),
                    comment,
                    new Sequel(below, sequel.rises(), sequel.mirrors())));
        }
        Start start = drill.start();
        var queue = new ArrayList<Shape>();
        for (Shape shape : start.queue()) {
            queue.add(of(shape));
        }
        var mirrored = new Start(of(start.field()), queue, start.held() == null ? null : of(start.held()));
        QueuePattern queues = drill.terms().queues();
        Terms terms = drill.terms()
                .withQueues(
                        queues == null ? null : QueueText.read(new SourceLine(1, "queue:" + lettersOf(queues.text()))));
        return new Drill(drill.ownTitle(), drill.aim(), mirrored, pages, drill.isPaged(), terms);
    }

    private static Field of(Field field) {
        return Field.of(field.height(), cell -> {
            Tile tile = field.tile(Field.WIDTH - 1 - cell % Field.WIDTH, cell / Field.WIDTH);
            return Tile.values()[DrillWriter.TILES.indexOf(OPPOSITES.charAt(tile.ordinal()))];
        });
    }

    private static Piece of(Piece piece) {
        return new Piece(
                of(piece.shape()),
                -piece.turns() & 3,
                Field.WIDTH - piece.x() - piece.form().width(),
                piece.y());
    }

    private static Shape of(Shape shape) {
        return requireNonNull(TextInput.constant(lettersOf(shape.name()), Shape.values()));
    }

    private static String lettersOf(String letters) {
        var mirrored = new StringBuilder();
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            int tile = DrillWriter.TILES.indexOf(letter);
            mirrored.append(tile < 0 ? letter : OPPOSITES.charAt(tile));
        }
        return mirrored.toString();
    }

    /** The shapes that solve a drill. The mirror image is one of them if it is allowed, and is built on the same field. */
    public static List<Field> shapesOf(Drill drill) {
        Field shape = drill.shape();
        Field field = drill.start().field();
        if (shape == null) {
            return List.of();
        }
        return drill.terms().mirrors() && of(field).hasShapeOf(field) ? List.of(shape, of(shape)) : List.of(shape);
    }
}
