package masume.blocks.presenter.drill;

import java.util.List;
import java.util.function.UnaryOperator;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillRows;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.blocks.drill.Fumen;
import masume.blocks.drill.MirrorImage;
import masume.blocks.drill.PageEdits;
import masume.blocks.drill.QueuePattern;
import masume.blocks.drill.QueueText;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.page.Environment;
import masume.page.editor.Editor;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** Rewrites a drill's text by brush, field and button, and says whether its solution holds. A fumen stays one until then. */
public final class DrillEditor {
    static final String LINKS = "text drill spins";

    private final Notices notices;
    private final DrillView view;
    private final Editor editor;
    private final SolutionCheck check;
    private final RatePresenter rate;

    /** Null while the text cannot be read. */
    private @Nullable Drill drill;

    private Tile stroke = Tile.EMPTY;
    private int index;

    /** The text as the field with the focus has last left it. */
    private String typedText = "";

    DrillEditor(Environment page, DrillView view) {
        notices = page.notices();
        this.view = view;
        editor = new Editor(
                page,
                view.editor(),
                "drill",
                LINKS,
                StockWork.draft(DrillLink.STOCK, view.editor()::inWords),
                this::read);
        check = new SolutionCheck(page, editor, view);
        rate = new RatePresenter(page, view.rate());
    }

    public RatePresenter rate() {
        return rate;
    }

    public void countRate() {
        if (editor.confirmUsable() && drill != null) {
            rate.count(drill);
        }
    }

    /** The text is about to change, or to go out of sight. */
    void stopWork() {
        check.cancel();
        rate.clear();
    }

    public Editor text() {
        return editor;
    }

    private void read(String text) {
        drill = null;
        stopWork();
        Drill read = Fumen.readEither(text);
        drill = read;
        view.showTitle(Wording.title(read));
        view.showNote(Wording.goal(read, null));
        redraw();
        check.check(read);
    }

    void redraw() {
        if (drill != null) {
            index = Math.max(0, Math.min(drill.ownPages().size() - 1, index));
            view.drawDraft(drill, index);
        }
    }

    /** As a figure counts its pages, where the task comes before a solution. */
    int pageInSight() {
        return index > 0 && drill != null
                ? index
                        + drill.pagesAddedInFigure()
                        - (drill.ownPages().size() - drill.pages().size())
                : index;
    }

    private Field fieldOf(Drill shown) {
        return shown.ownPages().get(index).field();
    }

    /** A stroke that begins on a cell of the brush's colour rubs out. */
    public void beginStroke(int x, int y) {
        stroke = drill != null && fieldOf(drill).tile(x, y) == view.brush() ? Tile.EMPTY : view.brush();
        paint(x, y, stroke, false);
    }

    public void continueStroke(int x, int y) {
        if (drill != null) {
            paint(x, y, stroke, true);
        }
    }

    /** Tells whether the key stands for something in a row. */
    public boolean type(int x, int y, char key) {
        Tile tile = DrillRows.tileFor(key);
        if (tile != null) {
            paint(x, y, tile, false);
        }
        return tile != null;
    }

    private void paint(int x, int y, Tile tile, boolean continues) {
        change(before -> new PageEdits(before).paint(index, fieldOf(before).with(x, y, tile)), continues);
    }

    public void aimAt(Aim.Kind kind) {
        change(before -> before.aimingAt(kind.usual()), false);
    }

    public void clearField() {
        change(before -> new PageEdits(before).clear(index), false);
    }

    /** All that is typed into a field, from here until something else changes the text, is undone together. */
    public void enterField() {
        typedText = "";
    }

    private void changeByField(UnaryOperator<Drill> change) {
        String before = editor.text();
        change(change, before.equals(typedText));
        typedText = editor.text().equals(before) ? typedText : editor.text();
    }

    public void setTitle(String typed) {
        changeByField(before -> before.titled(typed));
    }

    public void setComment(String typed) {
        changeByField(before -> new PageEdits(before).say(index, typed));
    }

    /** Given both fields as they are typed. What is no piece is named, and changes nothing. */
    public void setPieces(String queue, String hold) {
        try {
            QueuePattern queues = QueueText.read(new SourceLine(1, "queue:" + queue));
            Shape held = QueueText.heldIn(new SourceLine(1, "hold:" + hold));
            changeByField(before -> before.dealing(queues, held));
            view.showFieldsRefused(false);
        } catch (Refusal cause) {
            view.showFieldsRefused(true);
        }
    }

    public void turnPage(int direction) {
        index += direction;
        redraw();
    }

    public void addPage() {
        if (change(before -> new PageEdits(before).addAfter(index), false)) {
            turnPage(1);
        }
    }

    public void removePage() {
        change(before -> new PageEdits(before).remove(index), false);
    }

    /** Earlier (-1) or later (1). It stays in sight. */
    public void movePage(int direction) {
        boolean hasRoom = drill != null
                && index + direction >= 0
                && index + direction < drill.ownPages().size();
        if (hasRoom && change(before -> new PageEdits(before).move(index, index + direction), false)) {
            turnPage(direction);
        }
    }

    public void mirror() {
        change(MirrorImage::of, false);
    }

    public void keepFound() {
        if (!check.found().isEmpty()) {
            keep(check.found());
        }
    }

    /** A drill without a queue is played with its solution's pieces from then on. Pages stay, as a work of their own. */
    void keep(List<Piece> solution) {
        if (drill != null && drill.isPaged()) {
            editor.writeOver(DrillWriter.write(drill.solvedBy(solution)));
        } else {
            change(before -> before.solvedBy(solution), false);
        }
    }

    /** Tells whether it was done. A text that cannot be read would be lost, so that must be mended first. */
    private boolean change(UnaryOperator<Drill> change, boolean continues) {
        if (drill == null) {
            editor.confirmUsable();
            return false;
        }
        String text = DrillWriter.write(change.apply(drill));
        if (text.length() > DrillText.MOST_CHARACTERS) {
            notices.flash(Message.of("drill.too-long-to-edit", DrillText.MOST_CHARACTERS));
            return false;
        }
        editor.change(text, continues);
        return true;
    }
}
