package masume.endless.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's copy of the blocks in its view. It asks for them, keeps them current, and sends clicks on them. */
public final class Mirror {
    /** In place of a cell whose block has not arrived. */
    public static final char UNKNOWN = '?';

    /** In place of the owner of a patch that still has a covered safe cell. */
    public static final int UNFINISHED = -1;

    private record Unanswered(Request.Click click, char cellThen) {}

    private final Map<Place, KnownBlock> blocks = new HashMap<>();
    private final Set<Place> watched = new HashSet<>();
    private final List<Unanswered> unanswered = new ArrayList<>();
    private final List<Unanswered> interrupted = new ArrayList<>();
    private final Consumer<Request> referee;
    private BoardRules rules = BoardRules.usual();

    /** A frame asks for thousands of cells, nearly each in the block of the one before. */
    private @Nullable KnownBlock lastBlock;

    private Place lastPlace = new Place(0, 0);

    public Mirror(Consumer<Request> referee) {
        this.referee = referee;
    }

    public BoardRules rules() {
        return rules;
    }

    /**
     * Starts over with a referee that knows nothing of this client. The old cells stay in sight until new ones come.
     */
    public void rejoin(BoardRules next) {
        if (next.blockSize() != rules.blockSize()) {
            clear();
        }
        rules = next;
        watched.clear();
        while (!unanswered.isEmpty()) {
            interrupted.add(unanswered.remove(0));
        }
    }

    public void clear() {
        blocks.clear();
        lastBlock = null;
        unanswered.clear();
        interrupted.clear();
    }

    /** Watches the blocks that a rectangle of cells touches, and leaves all others. */
    public void look(int left, int top, int right, int bottom) {
        Place first = Place.of(left, top, rules.blockSize());
        Place last = Place.of(right, bottom, rules.blockSize());
        for (Place place : new ArrayList<>(blocks.keySet())) {
            if (place.x() < first.x() || place.x() > last.x() || place.y() < first.y() || place.y() > last.y()) {
                blocks.remove(place);
                lastBlock = null;
                if (watched.remove(place)) {
                    referee.accept(new Request.Leave(place));
                }
            }
        }
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                watch(new Place(x, y));
            }
        }
    }

    private void watch(Place place) {
        if (rules.touches(place) && watched.add(place)) {
            if (!blocks.containsKey(place)) {
                blocks.put(place, new KnownBlock(rules.blockSize()));
            }
            referee.accept(new Request.Watch(place));
        }
    }

    /** Row by row. The array is the mirror's own: do not change it. */
    public char @Nullable [] block(Place place) {
        KnownBlock block = blocks.get(place);
        return block == null ? null : block.cells;
    }

    public char cell(int x, int y) {
        KnownBlock block = blockAt(x, y);
        return !rules.contains(x, y) ? Cells.OUTSIDE : block == null ? UNKNOWN : block.cells[rules.indexOf(x, y)];
    }

    /** Who has put the flag on this cell. */
    public int flagger(int x, int y) {
        KnownBlock block = blockAt(x, y);
        return block == null ? Badge.NOBODY : block.players[rules.indexOf(x, y)];
    }

    /** Whose the patch with this cell is. */
    public int owner(int x, int y) {
        KnownBlock block = blockAt(x, y);
        return block == null ? UNFINISHED : block.owners[rules.indexOf(x & -MinimapTile.PATCH, y & -MinimapTile.PATCH)];
    }

    private @Nullable KnownBlock blockAt(int x, int y) {
        int size = rules.blockSize();
        if (lastBlock == null || Math.floorDiv(x, size) != lastPlace.x() || Math.floorDiv(y, size) != lastPlace.y()) {
            lastPlace = Place.of(x, y, size);
            lastBlock = blocks.get(lastPlace);
        }
        return lastBlock;
    }

    public void click(Request.Click.Kind kind, int x, int y) {
        char cell = cell(x, y);
        if (cell != UNKNOWN && cell != Cells.OUTSIDE) {
            send(new Unanswered(new Request.Click(kind, Place.of(x, y, rules.blockSize()), rules.indexOf(x, y)), cell));
        }
    }

    /** The cell of the click that the referee is answering, if there is one. */
    public @Nullable Place clickInHand() {
        Request.Click click = unanswered.isEmpty() ? null : unanswered.get(0).click();
        return click == null
                ? null
                : new Place(rules.xOf(click.block(), click.cell()), rules.yOf(click.block(), click.cell()));
    }

    private void send(Unanswered click) {
        unanswered.add(click);
        referee.accept(click.click());
    }

    public void apply(Reply reply) {
        if (reply instanceof Reply.Done && !unanswered.isEmpty()) {
            unanswered.remove(0);
        } else if (reply instanceof Reply.Snapshot snapshot) {
            KnownBlock block = blocks.get(snapshot.block());
            if (block != null) {
                block.fill(snapshot);
                repeatInterrupted(snapshot.block(), block.cells);
            }
        } else if (reply instanceof Reply.Update update) {
            KnownBlock block = blocks.get(update.block());
            if (block != null) {
                block.change(update);
            }
        } else if (reply instanceof Reply.Claims claims) {
            KnownBlock block = blocks.get(claims.block());
            if (block != null) {
                block.claim(claims);
            }
        }
    }

    /** A click that the last referee never answered is sent again, unless its cell shows that it did arrive. */
    private void repeatInterrupted(Place block, char[] cells) {
        for (int i = 0; i < interrupted.size(); i++) {
            if (interrupted.get(i).click().block().equals(block)) {
                Unanswered click = interrupted.remove(i--);
                if (cells[click.click().cell()] == click.cellThen()) {
                    send(click);
                }
            }
        }
    }
}
