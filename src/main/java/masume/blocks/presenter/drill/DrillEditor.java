package masume.blocks.presenter.drill;

import java.util.List;
import java.util.function.UnaryOperator;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.blocks.drill.Fumen;
import masume.page.Environment;
import masume.page.editor.Editor;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Paints on a drill's text, and says after each change whether its solution holds. A fumen stays one until it is painted on. */
public final class DrillEditor {
    static final String LINKS = "text drill";

    private final DrillView view;
    private final Editor editor;

    /** Null while the text cannot be read. */
    private @Nullable Drill drill;

    private Tile stroke = Tile.EMPTY;

    DrillEditor(Environment page, DrillView view) {
        this.view = view;
        editor = new Editor(page, view.editor(), "drill", LINKS, StockDrill.FIRST_TSD.untitled(), this::read);
    }

    public Editor text() {
        return editor;
    }

    private void read(String text) {
        drill = null;
        Drill read = Fumen.readEither(text);
        drill = read;
        view.showTitle(Wording.title(read, null));
        view.showNote(Wording.goal(read, null));
        view.drawDraft(read);
        Attempt shown = Attempt.ofSolution(read);
        if (read.aim().kind() == Aim.Kind.NONE) {
            editor.report(Message.of("drill.status.free"), Editor.Standing.GOOD);
        } else if (shown.outcome() == Attempt.Outcome.SOLVED) {
            editor.report(Message.of("drill.status.good", shown.turn()), Editor.Standing.GOOD);
        } else {
            editor.report(
                    Message.of(read.pages().isEmpty() ? "drill.status.unsolved" : "drill.status.fails"),
                    Editor.Standing.DOUBTFUL);
        }
    }

    void redraw() {
        if (drill != null) {
            view.drawDraft(drill);
        }
    }

    /** A stroke that begins on a cell of the brush's colour rubs out. */
    public void beginStroke(int x, int y) {
        stroke = drill != null && drill.start().field().tile(x, y) == view.brush() ? Tile.EMPTY : view.brush();
        paint(x, y, stroke, false);
    }

    public void continueStroke(int x, int y) {
        if (drill != null) {
            paint(x, y, stroke, true);
        }
    }

    /** Tells whether the key stands for something in a row. */
    public boolean type(int x, int y, char key) {
        Tile tile = DrillText.tileFor(key);
        if (tile != null) {
            paint(x, y, tile, false);
        }
        return tile != null;
    }

    private void paint(int x, int y, Tile tile, boolean continues) {
        change(before -> before.on(before.start().field().with(x, y, tile)), continues);
    }

    public void aimAt(Aim.Kind kind) {
        change(before -> before.aimingAt(kind.usual()), false);
    }

    public void clearField() {
        change(before -> before.solvedBy(List.of()).on(new Field()), false);
    }

    /** A drill without a queue is played with its solution's pieces from then on. */
    void keep(List<Piece> solution) {
        change(before -> before.solvedBy(solution), false);
    }

    /** A text that cannot be read would be lost, so that must be mended first. */
    private void change(UnaryOperator<Drill> change, boolean continues) {
        if (drill != null) {
            editor.change(DrillWriter.write(change.apply(drill)), continues);
        } else {
            editor.confirmUsable();
        }
    }
}
