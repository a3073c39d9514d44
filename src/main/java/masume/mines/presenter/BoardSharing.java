package masume.mines.presenter;

import java.util.function.Consumer;
import masume.core.Day;
import masume.core.Refusal;
import masume.mines.BoardFiles;
import masume.mines.Layout;
import masume.mines.Round;
import masume.mines.puzzle.Puzzle;
import masume.page.Environment;
import masume.page.Links;
import masume.page.Message;
import masume.page.PickedFile;

/** Boards on their way in and out: files, pasted text and links. What is refused leaves the game as it is. */
public final class BoardSharing {
    public static final int LARGEST_KILOBYTES = 256;

    private final Environment page;
    private final RoundPresenter rounds;
    private final MinesView view;
    private final Consumer<Round> onImport;

    BoardSharing(Environment page, MinesView view, RoundPresenter rounds, Consumer<Round> onImport) {
        this.view = view;
        this.page = page;
        this.rounds = rounds;
        this.onImport = onImport;
    }

    public void importFile(PickedFile file) {
        take(file.bytes(), file.text());
    }

    public void importText(String text) {
        page.notices().clear();
        if (text.length() > LARGEST_KILOBYTES * 1024) {
            page.notices().show(Message.of("file.too-large", LARGEST_KILOBYTES));
        } else {
            take(new byte[0], text);
        }
    }

    private void take(byte[] file, String text) {
        view.askBoardReader(
                BoardErrand.request(file, text),
                this::open,
                () -> page.notices().show(Message.of("site.not-fetched")));
    }

    private void open(String answer) {
        try {
            onImport.accept(BoardErrand.boardIn(answer));
        } catch (Refusal cause) {
            page.notices().show(Message.of("mines.not-imported").because(cause));
        }
    }

    public void saveMbf() {
        export(layout -> page.sharing().saveFile(layout.size().name() + ".mbf", BoardFiles.toMbf(layout)));
    }

    public void copyText() {
        export(layout -> page.sharing().copy(BoardFiles.toText(layout)));
    }

    public void copyBoardLink() {
        export(layout -> {
            Round board = rounds.current().round().again();
            boolean marks = !board.isNoGuess() && board.begunAt() != Round.NO_START;
            copyLink("#board=" + board.encode(0) + (marks ? "&first=" + board.begunAt() : ""));
        });
    }

    public void shareReplay() {
        SavedRound ended = rounds.current();
        shareResult(
                Message.of("mines.shared", BoardNames.of(ended.round().size()), summaryOf(ended)),
                "#replay=" + ended.round().encode(0));
    }

    /** Its link leads to the board and not to the replay, which would give the board away. */
    public void shareDailyResult() {
        Day day = rounds.current().day();
        if (day != null) {
            shareResult(Message.of("mines.daily-result", day.date(), summaryOf(rounds.current())), "?daily=1");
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
        String text = Puzzle.of(rounds.inSight()).lines();
        page.address().openBeside("../learn/index.html#" + Links.fragment(page.address(), "text", text));
    }

    private static String summaryOf(SavedRound ended) {
        return Ending.of(ended, false).summary(ended.round().isHelped());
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
