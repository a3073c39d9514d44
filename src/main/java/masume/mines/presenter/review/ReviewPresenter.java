package masume.mines.presenter.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import masume.core.Figures;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.core.Work;
import masume.mines.MinesGame;
import masume.mines.RoundReader;
import masume.mines.State;
import masume.mines.files.RawvfWriter;
import masume.mines.presenter.saves.MistakeKeeper;
import masume.mines.presenter.table.BoardNames;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleMaker;
import masume.mines.review.Finding;
import masume.mines.review.Review;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.editor.Route;
import masume.page.message.Message;
import masume.page.tab.Sharing;
import masume.page.time.Slices;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** Opens the review that a link holds, and leads through its moves. */
public final class ReviewPresenter {
    /** Browsers cap how often the address may change, and a slider changes the move in every frame. */
    private static final int SETTLED_MILLIS = 300;

    private static final int[] SPEED_PERCENTS = {100, 200, 400, 25, 50};

    private final Environment page;
    private final ReviewView view;
    private final TableView table;
    private final Route route;
    private final LongWork work;
    private final Slices slices;
    private final MistakeKeeper mistakes;
    private final Timer settling;

    /** While the game is played back, it waits for the move in sight to be made. */
    private final Timer playback;

    private CharSequence link = "";

    private @Nullable Review review;
    private int move;
    private int speed;

    public ReviewPresenter(Environment page, ReviewView view, TableView table, Route route) {
        this.page = page;
        this.view = view;
        this.table = table;
        this.route = route;
        work = new LongWork(page);
        slices = new Slices(page.clock());
        mistakes = new MistakeKeeper(page);
        settling = new Timer(page.clock());
        playback = new Timer(page.clock());
        page.visibility().onHidden(this::pause);
    }

    /** A long game is worked through in slices. The callback runs when it is about to be shown. */
    public void open(CharSequence game, Runnable ready) {
        link = game;
        boolean isOwn = mistakes.isOwn(game);
        var reader = new RoundReader(game);
        Message doing = Message.of("review.working");
        Message failure = Message.of("site.bad-link");
        work.run(doing, failure, reader, () -> {
            if (reader.round().game().clicks() == 0) {
                throw new Refusal("review.no-moves");
            }
            var next = new Review(reader.round().game());
            work.run(doing, failure, timed(next), () -> {
                ready.run();
                show(next);
                if (isOwn) {
                    mistakes.keep(next.game(), next.missedSteps());
                }
            });
        });
    }

    /** Only its own steps count, so a tab in the background judges as much as any. */
    private Work timed(Review reviewing) {
        return new Work() {
            @Override
            public boolean step() {
                double start = page.clock().now();
                boolean more = reviewing.step();
                reviewing.spend(page.clock().now() - start);
                return more;
            }

            @Override
            public int percent() {
                return reviewing.percent();
            }
        };
    }

    private void show(Review done) {
        review = done;

        MinesGame game = done.game();
        String outcome = game.state() == State.WIN
                ? "review.won"
                : game.state() == State.LOSE ? "review.lost-game" : "review.unfinished";
        view.showHeading(
                game.field().grid(),
                Message.of(outcome, BoardNames.of(game.field().size())));
        view.showFacts(List.of());
        table.reset(game.field().grid());
        Report.show(done, view);
        CharSequence linked = page.parameters().fragment("move");
        int wanted = linked == null ? 0 : TextInput.integer(linked.toString());
        // What a loser wants to know first is whether the last click could have been avoided.
        showMove(wanted >= 1 ? wanted - 1 : game.state() == State.LOSE ? game.clicks() - 1 : game.clicks());
    }

    public void close() {
        work.cancel();
        slices.cancel();
        settling.cancel();
        playback.cancel();
        review = null;
    }

    public boolean isOpen() {
        return review != null;
    }

    /** The game as it stands in the link. */
    public CharSequence game() {
        return link;
    }

    /** The position before the move in sight, as a puzzle's text. A review must be open. */
    public String moment() {
        return Puzzle.showing(requireNonNull(review).game().rewound(move)).lines();
    }

    /** What leads back to this very move, or null if no review is open. The address is made to say so too. */
    public @Nullable String bookmark() {
        if (review == null) {
            return null;
        }
        String fragment = "review=" + link + "&move=" + (move + 1);
        route.amend(fragment);
        return fragment;
    }

    public void seek(int index) {
        showMove(index);
        settling.after(SETTLED_MILLIS, this::bookmark);
    }

    private void showMove(int index) {
        if (review != null) {
            move = Math.max(0, Math.min(review.game().clicks(), index));
            playback.cancel();
            slices.cancel();
            view.showPlayback(false, SPEED_PERCENTS[speed]);
            new Moment(review, move, view, table).show(slices);
        }
    }

    /** From the move in sight, or from the start if nothing follows that. */
    public void togglePlayback() {
        if (playback.isPending()) {
            pause();
        } else if (review != null) {
            slices.cancel();
            view.showPlayback(true, SPEED_PERCENTS[speed]);
            playFrom(review, move >= review.game().clicks() - 1 ? 0 : move);
        }
    }

    /** After the fastest comes the slowest. */
    public void nextSpeed() {
        speed = (speed + 1) % SPEED_PERCENTS.length;
        view.showPlayback(playback.isPending(), SPEED_PERCENTS[speed]);
        if (playback.isPending()) {
            playFrom(requireNonNull(review), move);
        }
    }

    private void pause() {
        if (playback.isPending()) {
            seek(move);
        }
    }

    private void playFrom(Review played, int index) {
        MinesGame game = played.game();
        if (index == game.clicks()) {
            seek(index);
            return;
        }
        move = index;
        int gap = index == 0
                ? 0
                : game.move(index).millis() - game.move(index - 1).millis();
        double dueAt = page.clock().now() + gap * 100.0 / SPEED_PERCENTS[speed];
        new Moment(played, index, view, table).showInPassing();
        playback.after((int) Math.max(0, dueAt - page.clock().now()), () -> playFrom(played, index + 1));
    }

    public void step(int direction) {
        seek(move + direction);
    }

    public void toNext(Finding.Grade grade) {
        Review shown = review;
        toNextWhere(index -> shown != null && shown.finding(index).grade() == grade);
    }

    public void toNextPause() {
        Review shown = review;
        toNextWhere(index -> shown != null && shown.pace().isPauseBefore(index));
    }

    /** A click on a cell leads to the move that opened it, or else to the next that was made on it. */
    public void toMoveAt(int cell) {
        Review shown = review;
        if (shown != null) {
            MinesGame game = shown.game().rewound(0);
            while (game.clicks() < shown.game().clicks() && !game.field().isOpen(cell)) {
                game.apply(shown.game().move(game.clicks()));
            }
            if (game.field().isOpen(cell)) {
                seek(game.clicks() - 1);
            } else {
                toNextWhere(index -> shown.game().move(index).cell() == cell);
            }
        }
    }

    /** After the last comes the first again. */
    private void toNextWhere(IntPredicate wanted) {
        int moves = review == null ? 0 : review.game().clicks();
        for (int i = 1; i <= moves; i++) {
            int index = (Math.min(move, moves - 1) + i) % moves;
            if (wanted.test(index)) {
                seek(index);
                return;
            }
        }
    }

    /** Hands over the position before the move in sight as a puzzle's text, if there is one. */
    public void withPosition(Consumer<String> use) {
        if (review != null && move > 0) {
            var maker = new PuzzleMaker(review.game().rewound(move));
            work.run(
                    Message.of("mines.thinking"),
                    Message.of("editor.cannot-open"),
                    maker,
                    () -> use.accept(maker.puzzle().lines()));
        }
    }

    public void saveRawvf() {
        if (review != null) {
            MinesGame game = review.game();
            String name = game.field().size().name() + "-" + Figures.decimal(game.millis() / 10, 2) + ".rawvf";
            Sharing.Download file = page.sharing().newFile();
            file.add(RawvfWriter.write(game));
            file.saveAs(name);
        }
    }
}
