package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * A set-up to practise.
 *
 * @param ownTitle the author's words, or empty
 * @param pages the steps of the author's solution, or whatever their pages show
 * @param isPaged the pages are written out one by one, as in a fumen
 */
public record Drill(String ownTitle, Aim aim, Start start, List<DiagramPage> pages, boolean isPaged, Terms terms) {
    /** As in a fumen. */
    public static final int ROWS = 23;

    public static final int LONGEST_TITLE = 200;
    public static final int LONGEST_QUEUE = 200;
    public static final int PIECES_OF_A_MOMENT = 21;

    public Drill(String title, Aim aim, Start start, List<DiagramPage> solution) {
        this(title, aim, start, solution, false, Terms.NONE);
    }

    /** A moment of a game, with the pieces that came next. */
    public static Drill of(Game game) {
        var queue = new ArrayList<Shape>();
        if (game.phase() == Game.Phase.FALLING) {
            queue.add(game.piece().shape());
        }
        for (int i = 0; queue.size() < PIECES_OF_A_MOMENT; i++) {
            queue.add(game.upcoming(i));
        }
        return new Drill(
                "", Aim.NONE, new Start(game.field().withoutFullRows(), queue, game.held()), new ArrayList<>());
    }

    /** Without one of its own, it is called by the words on its first page. */
    public String title() {
        return ownTitle.isEmpty() && isPaged ? asTitle(pages.get(0).words()) : ownTitle;
    }

    static String asTitle(String words) {
        String line = words.replace('\n', ' ').replace('\r', ' ');
        return TextInput.trim(line.substring(0, Math.min(line.length(), LONGEST_TITLE)));
    }

    /** There is more to its pages than the field. */
    public boolean hasSteps() {
        return pages.size() > 1 || (pages.size() == 1 && pages.get(0).piece() != null);
    }

    /** Its pages give the answer away. Those that an author has written out do only if there is a goal. */
    public boolean hasSolution() {
        return hasSteps() && (!isPaged || aim.kind() != Aim.Kind.NONE);
    }

    /** A figure puts the task before a solution, unless the author's first page is just that. So 1 or 0. */
    public int pagesAddedInFigure() {
        return hasSolution() && pages.get(0).piece() != null ? 1 : 0;
    }

    /** Its pages as they would be written out. There is always one. */
    public List<DiagramPage> ownPages() {
        var all = new ArrayList<DiagramPage>();
        // A solution begins once the full rows have gone.
        if (!isPaged && (hasFullRows() || pages.isEmpty())) {
            all.add(DiagramPage.of(start.field()));
        }
        all.addAll(pages);
        return all;
    }

    /** Without a queue of its own, a drill is played from the page in sight, with the pieces of the pages from there on. */
    public Start startAt(int page) {
        if (!start.queue().isEmpty() || pages.isEmpty()) {
            return new Start(start.field().withoutFullRows(), start.queue(), start.held());
        }
        var queue = new ArrayList<Shape>();
        for (int i = page; i < pages.size(); i++) {
            Piece piece = pages.get(i).piece();
            if (piece != null && pages.get(i).locks()) {
                queue.add(piece.shape());
            }
        }
        return new Start(pages.get(page).field().withoutFullRows(), queue, start.held());
    }

    /** They are gone when play begins. */
    public boolean hasFullRows() {
        return start.field().fullRows() > 0;
    }

    /** What can be paged through. A lone field with full rows is a page, as nobody would see them otherwise. */
    public List<DiagramPage> diagrams() {
        return hasSteps() ? pages : hasFullRows() ? ownPages() : List.of();
    }

    /** The pages' pieces, for as long as each is placed on the field that the one before has left. */
    public List<Piece> solution() {
        var pieces = new ArrayList<Piece>();
        Field field = start.field().withoutFullRows();
        for (DiagramPage page : pages) {
            Piece piece = page.piece();
            if (piece == null || !page.locks()) {
                continue;
            }
            if (!page.field().hasShapeOf(field)
                    || !field.fits(piece)
                    || piece.top() >= ROWS
                    || pieces.size() == LONGEST_QUEUE) {
                break;
            }
            pieces.add(piece);
            field = page.fieldAfter();
        }
        return pieces;
    }

    /** What is to be built, or null if that is not the goal or no solution shows it. */
    public @Nullable Field shape() {
        return aim.kind() == Aim.Kind.SHAPE && hasSteps()
                ? pages.get(pages.size() - 1).fieldAfter()
                : null;
    }

    /** A shape is no goal until a solution shows it. */
    public boolean hasGoal() {
        return aim.kind() == Aim.Kind.SHAPE ? shape() != null : aim.kind() != Aim.Kind.NONE;
    }

    public Drill aimingAt(Aim other) {
        return new Drill(ownTitle, other, start, pages, isPaged, terms);
    }

    public Drill titled(String other) {
        return new Drill(asTitle(other), aim, start, pages, isPaged, terms);
    }

    public Drill dealing(List<Shape> queue, @Nullable Shape held) {
        return new Drill(ownTitle, aim, new Start(start.field(), queue, held), pages, isPaged, terms.withQueues(null));
    }

    public Drill dealing(QueuePattern queues, @Nullable Shape held) {
        return queues.count() == 1
                ? dealing(queues.queue(0), held)
                : dealing(List.of(), held).under(terms.withQueues(queues));
    }

    Drill under(Terms other) {
        return new Drill(ownTitle, aim, start, pages, isPaged, other);
    }

    public Drill unmirrored() {
        return under(terms.withMirror(false));
    }

    /** All that it can deal, which may be one queue. */
    public QueuePattern queues() {
        return terms.queues() == null ? QueuePattern.of(start.queue()) : terms.queues();
    }

    /** One try may differ from the next. */
    public boolean varies() {
        return terms.queues() != null || terms.mirrors();
    }

    public Drill solvedBy(List<Piece> pieces) {
        var steps = new ArrayList<DiagramPage>();
        Field field = start.field().withoutFullRows();
        for (Piece piece : pieces) {
            var step = new DiagramPage(field, piece, true, "");
            steps.add(step);
            field = step.fieldAfter();
        }
        return new Drill(title(), aim, start, steps, false, terms);
    }

    /** The solution stays as far as it still fits. */
    public Drill on(Field field) {
        Drill moved = new Drill(title(), aim, new Start(field, start.queue(), start.held()), pages, false, terms)
                .solvedBy(solution());
        return moved.solvedBy(moved.solution());
    }
}
