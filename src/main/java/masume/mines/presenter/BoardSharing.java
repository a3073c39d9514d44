package masume.mines.presenter;

import java.util.function.Consumer;
import masume.core.Day;
import masume.mines.Layout;
import masume.mines.Round;
import masume.mines.files.BoardWriter;
import masume.mines.files.Imported;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import masume.mines.presenter.saves.SavedRound;
import masume.mines.presenter.table.BoardNames;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleMaker;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.address.Links;
import masume.page.message.Message;
import masume.page.tab.ShareRequest;

/** Boards on their way in and out: files, pasted text and links. What is refused leaves the game as it is. */
public final class BoardSharing {

    static final String LEARN = "../learn/index.html#";

    /** Any later, and a browser may refuse a new tab until there is another press. */
    private static final int PRESS_LASTS_MILLIS = 800;

    private final Environment page;
    private final LongWork making;
    private final RoundPresenter rounds;

    private final Importing importing;
    private final Consumer<Round> onImport;

    BoardSharing(Environment page, RoundPresenter rounds, Consumer<Round> onImport) {

        this.page = page;
        this.rounds = rounds;
        this.onImport = onImport;
        importing = new Importing(page);
        making = new LongWork(page);
    }

    /** A replay or a position is handed over to the page that can show it. */
    public void open(byte[] file, CharSequence text) {
        importing.open(file, text, imported -> {
            if (imported.kind() == Imported.Kind.BOARD) {
                onImport.accept(Round.decode(imported.content()));
            } else {
                page.visit(LEARN + Importing.fragmentFor(imported, page.address()));
            }
        });
    }

    public void review() {
        page.address().openBeside(LEARN + "review=" + rounds.current().round().encode(0));
    }

    public void saveMbf() {
        export(layout -> page.sharing().saveFile(layout.size().name() + ".mbf", BoardWriter.toMbf(layout)));
    }

    public void copyText() {
        export(layout -> page.sharing().copy(BoardWriter.toText(layout)));
    }

    public void copyBoardLink() {
        export(layout -> {
            Round board = rounds.current().round().again();
            boolean marks = !board.isNoGuess() && board.begunAt() != Round.NO_START;
            copyLink("#board=" + board.encode(0) + (marks ? "&first=" + board.begunAt() : ""));
        });
    }

    public void shareEnding() {
        Day day = rounds.current().day();
        if (day == null) {
            shareReplay();
        } else {
            shareDailyResult(day);
        }
    }

    private void shareReplay() {
        SavedRound ended = rounds.current();
        shareResult(
                Message.of("mines.shared", BoardNames.of(ended.round().size()), summaryOf(ended)),
                "#replay=" + ended.round().encode(0));
    }

    /** The replay that is open, and its moment in sight. */
    public void shareMoment() {
        rounds.replayPlayer().pause();
        String link = "mines/#replay=" + rounds.current().round().encode(0);
        page.sharing()
                .offer(new ShareRequest(link, Puzzle.showing(rounds.inSight()).lines(), 0));
    }

    /** Its link leads to the board and not to the replay, which would give the board away. */
    private void shareDailyResult(Day day) {
        if (rounds.current().state().isOver()) {
            shareResult(
                    Message.of(
                            "mines.daily-result", day.date(), rounds.records().resultOf(day)),
                    "?daily=1");
        }
    }

    /** The puzzle's page tells the answer, so a game that is still on counts as helped. */
    public void makePuzzle() {
        rounds.tookNewerRound();
        if (rounds.inSight().clicks() < (rounds.inSight().state().isOver() ? 2 : 1)) {
            page.notices().flash(Message.of("mines.no-puzzle-yet"));
            return;
        }
        if (!rounds.current().state().isOver()) {
            rounds.acceptHelp();
        }
        var maker = new PuzzleMaker(rounds.inSight());
        double pressedAt = page.clock().now();
        making.run(Message.of("mines.thinking"), Message.of("site.bad-link"), maker, () -> {
            String link = LEARN
                    + Links.fragment(page.address(), "text", maker.puzzle().lines());
            if (page.clock().now() - pressedAt < PRESS_LASTS_MILLIS) {
                page.address().openBeside(link);
            } else {
                page.notices()
                        .offer(
                                Message.of("mines.puzzle-made"),
                                Message.of("site.open-elsewhere"),
                                () -> page.address().openBeside(link));
            }
        });
    }

    private static String summaryOf(SavedRound ended) {
        return Ending.of(ended, Records.Best.NONE).summary(ended.round().isHelped());
    }

    private void shareResult(Message line, String way) {
        page.sharing().share(line, page.address().page() + way);
    }

    private void copyLink(String fragment) {
        page.sharing().copy(page.address().page() + fragment);
    }

    /** An exported board shows its mines, so a game that is still on counts as helped. */
    private void export(Consumer<Layout> way) {
        rounds.tookNewerRound();
        Layout layout = rounds.current().round().layout();
        if (layout == null) {
            page.notices().flash(Message.of("mines.no-board-yet"));
            return;
        }
        if (!rounds.current().state().isOver()) {
            rounds.acceptHelp();
        }
        way.accept(layout);
    }
}
