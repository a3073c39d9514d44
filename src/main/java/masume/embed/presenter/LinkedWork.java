package masume.embed.presenter;

import java.util.List;
import java.util.function.Consumer;
import masume.blocks.drill.Fumen;
import masume.blocks.play.Replay;
import masume.blocks.presenter.drill.StockDrill;
import masume.blocks.versus.MatchReplay;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.film.script.PackedScript;
import masume.film.script.Script;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.hint.Idea;
import masume.page.address.Address;
import masume.page.address.Links;
import org.jspecify.annotations.Nullable;

/** What a pasted link holds, as far as the builder must know: that it is whole, and how tall a plain frame must be for it. */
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

    private final Address address;
    private final String link;
    private final String fragment;
    private boolean known;
    private int height;

    /** The frame is the height that the page needs for its own. A link that is damaged or cut short is refused. */
    LinkedWork(Address address, String link, String page, int frame) {
        this.address = address;
        this.link = link;
        fragment = link.contains("#") ? link.substring(link.indexOf('#')) : "";
        height = frame;
        // An escape that has lost its end.
        Refusal.checkIntact(fragment.lastIndexOf('%') < Math.max(0, fragment.length() - 2));
        switch (page) {
            case "blocks" -> ifGiven("replay", Replay::decode);
            case "versus" -> readVersus();
            case "drill" -> readDrill();
            case "mines" -> readMines();
            case "learn" -> readLearn();
            case "film" -> readFilm();
            default -> ifGiven("board", name -> {});
        }
    }

    int height() {
        return height;
    }

    /** Null if the text has none. */
    static @Nullable String fumenIn(String text) {
        return text.contains("@") || text.contains("%40") ? Fumen.foundIn(text) : null;
    }

    /** Any blog may have a folder called film. Only a work or a parameter shows that another site is a copy of this one. */
    boolean isKnown() {
        String query =
                TextInput.split(TextInput.split(link, '#').get(0) + "?", '?').get(1);
        for (Address.Pair pair : address.parse(query)) {
            known |= TextInput.words(PARAMETERS).contains(TextInput.keyword(pair.name()));
        }
        return known;
    }

    /** An editor's address and a film's single frame lead to a page, but not to the work. */
    boolean hasStrayFragment() {
        return fragment.length() > 1 && !known;
    }

    private void ifGiven(String name, Consumer<String> reader) {
        String encoded = Links.encodedIn(fragment, name);
        if (encoded != null) {
            String text = address.decode(name.equals("fumen") ? encoded : encoded.replace('+', ' '));
            // Half of a character.
            Refusal.checkIntact(!text.endsWith("\ufffd"));
            reader.accept(text);
            known = true;
        }
    }

    private void readVersus() {
        ifGiven("replay", MatchReplay::decode);
        ifGiven("race", Replay::decode);
    }

    private void readDrill() {
        ifGiven("drill", name -> Refusal.checkIntact(TextInput.constant(name, StockDrill.values()) != null));
        for (String name : List.of("text", "fumen")) {
            ifGiven(name, text -> height += linesOf(Fumen.readEither(text).title()) * LINE);
        }
    }

    private void readMines() {
        for (String name : List.of("board", "replay")) {
            ifGiven(name, text -> height = Math.max(height, AROUND_GAME + Math.min(640, 33 * longerSide(text))));
        }
    }

    private void readLearn() {
        ifGiven("lesson", name -> {
            Refusal.checkIntact(TextInput.constant(name, Idea.values()) != null);
            height = LESSON;
        });
        ifGiven("review", text -> height = AROUND_REVIEW + boardHeight(longerSide(text)));
        for (String name : List.of("text", "analyse")) {
            ifGiven(name, text -> {
                Puzzle puzzle = PuzzleText.read(text);
                height = AROUND_PUZZLE
                        + linesOf(puzzle.question()) * LINE
                        + boardHeight(Math.max(puzzle.height(), puzzle.grid().isWide() ? puzzle.width() : 0));
            });
        }
    }

    private void readFilm() {
        ifGiven("film", packed -> makeRoomFor(Script.read(PackedScript.unpack(packed))));
        ifGiven("script", text -> makeRoomFor(Script.read(text)));
    }

    private void makeRoomFor(Script script) {
        height += linesOf(script.title()) * LINE;
    }

    private static int longerSide(String round) {
        Size size = Round.decode(round).size();
        return Math.max(size.height(), size.grid().isWide() ? size.width() : 0);
    }

    private static int boardHeight(int rows) {
        return Math.min(452, 44 * rows + 8);
    }

    /** Japanese characters and emoji are twice as wide. */
    private static int linesOf(String words) {
        int width = 0;
        for (int i = 0; i < words.length(); i++) {
            width += words.charAt(i) > '~' ? 2 : 1;
        }
        return (width + LINE_CHARACTERS - 1) / LINE_CHARACTERS;
    }
}
