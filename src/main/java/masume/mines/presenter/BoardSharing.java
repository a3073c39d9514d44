package masume.mines.presenter;

import java.util.function.Consumer;
import java.util.function.Supplier;
import masume.core.Day;
import masume.core.Refusal;
import masume.mines.BoardFiles;
import masume.mines.Layout;
import masume.mines.Round;
import masume.page.Environment;
import masume.page.Message;
import masume.page.PickedFile;

/** Boards on their way in and out: files, pasted text and links. What is refused leaves the game as it is. */
public final class BoardSharing {
    public static final int LARGEST_KILOBYTES = 256;

    private final Environment page;
    private final RoundPresenter rounds;
    private final Consumer<Layout> onImport;

    BoardSharing(Environment page, RoundPresenter rounds, Consumer<Layout> onImport) {
        this.page = page;
        this.rounds = rounds;
        this.onImport = onImport;
    }

    public void importFile(PickedFile file) {
        take(() -> BoardFiles.read(file.bytes(), file.text()));
    }

    public void importText(String text) {
        page.notices().clear();
        if (text.length() > LARGEST_KILOBYTES * 1024) {
            page.notices().show(Message.of("file.too-large", LARGEST_KILOBYTES));
        } else {
            take(() -> BoardFiles.readText(text));
        }
    }

    private void take(Supplier<Layout> reader) {
        try {
            onImport.accept(reader.get());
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

    public void copyReplayLink() {
        copyLink("#replay=" + rounds.current().round().encode(0));
    }

    public void copyDailyResult() {
        SavedRound ended = rounds.current();
        Day day = ended.day();
        if (day != null) {
            String summary = Ending.of(ended, false).summary(ended.round().isHelped());
            page.sharing()
                    .copy(Message.of(
                            "mines.daily-result",
                            day.date(),
                            "\n" + summary + "\n" + page.address().page() + "?daily=1"));
        }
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
