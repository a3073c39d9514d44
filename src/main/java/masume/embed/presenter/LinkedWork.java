package masume.embed.presenter;

import java.util.List;
import java.util.function.Consumer;
import masume.blocks.drill.Fumen;
import masume.blocks.play.Replay;
import masume.blocks.presenter.drill.DrillLink;
import masume.blocks.versus.MatchReplay;
import masume.core.Day;
import masume.core.Refusal;
import masume.core.Stages;
import masume.core.TextInput;
import masume.core.Work;
import masume.mines.Layout;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.presenter.figure.EmojiBoard;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.hint.Idea;
import masume.page.address.Links;
import masume.page.address.Urls;
import masume.page.daily.TodayLink;
import masume.page.figure.Figure;
import masume.page.message.Language;
import org.jspecify.annotations.Nullable;

/** What a link holds, as far as an embed must know: that it is whole, its figure, and how tall a plain frame must be for it. */
final class LinkedWork {
    private static final String PARAMETERS = "seed level mode daily width height mines noguess bot board server x t";

    /** In the narrowest column, 288 px, a line of a heading holds so many narrow characters, and is so high. */
    private static final int LINE_CHARACTERS = 28;

    private static final int LINE = 23;

    /** What stands above and below a board, with the longest of the things that are said under it. */
    private static final int AROUND_PUZZLE = 210;

    private static final int AROUND_REVIEW = 760;
    private static final int AROUND_GAME = 180;
    private static final int LESSON = 740;
    private static final int DAILY_PUZZLE = 620;

    private final Urls urls;
    private final Embeddable page;
    private final String link;
    private final String fragment;
    private final @Nullable String text;
    private final @Nullable Figure figure;
    private @Nullable Round round;
    private boolean known;
    private int height;

    /** A link that is damaged or cut short is refused. */
    LinkedWork(Urls urls, String link, Embeddable page, Language language) {
        this.page = page;
        this.urls = urls;
        this.link = link;
        fragment = Links.fragmentOf(link);
        WorkKind kind = TextInput.constant(page.name(), WorkKind.values());

        text = kind == null || fragment.startsWith("#review=") ? null : kind.textIn(urls, fragment, language);
        figure = kind == null || text == null ? null : kind.figureOf(text);
        known = figure != null;
        height = page.height() + (figure == null ? 0 : linesOf(figure.title()) * LINE);
        switch (page.name()) {
            case "blocks" -> ifGiven("replay", Replay::decode);
            case "versus" -> readVersus();

            case "mines" -> readMines();
            case "learn" -> readLearn();
            case "drill" -> known |= isDaily() || DrillLink.gradeIn(fragment) > 0;

            case "endless" -> ifGiven("board", name -> {});
            default -> {}
        }
    }

    /** Its page, with its own title if it has one, and the height that it needs. */
    Embeddable asEmbedded() {
        return new Embeddable(
                page.name(), figure == null || figure.title().isEmpty() ? page.title() : figure.title(), height);
    }

    /** Of a puzzle, a drill or a film. */
    @Nullable
    String text() {
        return text;
    }

    @Nullable
    Figure figure() {
        return figure;
    }

    /** Finds out whether the link's puzzle, if it has one, can be played. */
    Work judging(Consumer<Refusal> refused) {
        if (text == null || !page.name().equals("learn")) {
            return () -> false;
        }
        var judge = new Judge(PuzzleText.read(text));
        var stages = new Stages();
        stages.next(judge, () -> {
            try {
                judge.check();
            } catch (Refusal cause) {
                refused.accept(cause);
            }
        });
        return stages;
    }

    /** For Discord: the link's Minesweeper game, or else this puzzle, which must be judged first. */
    Work spoilersOf(String puzzle, Consumer<String> done) {
        Round played = round;
        Layout layout = played == null ? null : played.layout();
        var stages = new Stages();
        if (played != null && layout != null) {
            stages.next(() -> false, () -> done.accept(EmojiBoard.withSpoilers(played.game(), layout)));
        } else {
            var judge = new Judge(PuzzleText.read(puzzle));
            stages.next(judge, () -> {
                judge.check();
                done.accept(EmojiBoard.withSpoilers(judge));
            });
        }
        return stages;
    }

    /** Null if the text has none. */
    static @Nullable String fumenIn(String pasted) {
        return pasted.contains("@") || pasted.contains("%40") ? Fumen.foundIn(pasted) : null;
    }

    /** Any blog may have a folder called film. Only a work or a parameter shows that another site is a copy of this one. */
    boolean isKnown() {
        String query =
                TextInput.split(TextInput.split(link, '#').get(0) + "?", '?').get(1);
        for (Urls.Pair pair : urls.parse(query)) {
            known |= TextInput.words(PARAMETERS).contains(TextInput.keyword(pair.name()));
        }
        return known;
    }

    /** An editor's address and a film's single frame lead to a page, but not to the work. */
    boolean hasStrayFragment() {
        return fragment.length() > 1 && !known;
    }

    /** Not by {@link Links}, as a replay's link may be longer than any text's. */
    private void ifGiven(String name, Consumer<String> reader) {
        for (String part : TextInput.split(fragment.substring(Math.min(1, fragment.length())), '&')) {
            int equals = part.indexOf('=');
            if (equals > 0 && TextInput.keyword(part.substring(0, equals)).equals(name)) {
                reader.accept(urls.decode(part.substring(equals + 1)));
                known = true;
            }
        }
    }

    private void readVersus() {
        ifGiven("replay", MatchReplay::decode);
        ifGiven("race", Replay::decode);
    }

    private void readMines() {
        for (String name : List.of("board", "replay")) {
            ifGiven(name, encoded -> height = Math.max(height, AROUND_GAME + Math.min(640, 33 * longerSide(encoded))));
        }
    }

    private void readLearn() {
        if (isDaily()) {
            known = true;
            height = DAILY_PUZZLE;
        }
        ifGiven("lesson", name -> {
            Refusal.checkIntact(TextInput.constant(name, Idea.values()) != null);
            height = LESSON;
        });
        ifGiven("review", encoded -> height = AROUND_REVIEW + boardHeight(longerSide(encoded)));
        if (text != null) {
            Puzzle puzzle = PuzzleText.read(text);
            height = AROUND_PUZZLE
                    + linesOf(puzzle.question()) * LINE
                    + boardHeight(Math.max(puzzle.height(), puzzle.grid().isWide() ? puzzle.width() : 0));
        }
    }

    private boolean isDaily() {
        String date = TodayLink.valueIn(urls, fragment, TodayLink.TODAY);
        Refusal.checkIntact(date == null || date.isEmpty() || Day.named(date) != null);
        return date != null;
    }

    private int longerSide(String encoded) {
        round = Round.decode(encoded);
        Size size = round.size();
        return Math.max(size.height(), size.grid().isWide() ? size.width() : 0);
    }

    private static int boardHeight(int rows) {
        return Math.min(452, 44 * rows + 8);
    }

    private static int linesOf(String words) {
        return (TextInput.columns(words) + LINE_CHARACTERS - 1) / LINE_CHARACTERS;
    }
}
