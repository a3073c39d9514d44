package masume.mines.puzzle;

import java.util.List;
import masume.core.RowNotation;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.core.TypedRows;
import masume.mines.solver.Position;

/** Tells a puzzle's rows from its words. The author's marks are letters too, and a word that they spell stays a word. */
final class PuzzleRows {
    private static final int LONGEST_NUMBERING = 5;
    private static final String SPELLINGS = "🚩 F ・ .";

    static final RowNotation PLAIN = RowNotation.of(Position.TYPED, "", SPELLINGS);

    private static final RowNotation MARKED = RowNotation.of(
            Position.TYPED + Puzzle.MINE,
            TextInput.fold(Puzzle.LETTERS) + Puzzle.SAFE,
            SPELLINGS
                    + " 🟦 ? :blue_square: ? ⬜ 0 :white_large_square: 0 💣 * :bomb: * ✅ o :white_check_mark: o :triangular_flag_on_post: F");

    private PuzzleRows() {}

    /** What one of Discord's spoilers hides is a covered cell. */
    static String withSpoilersCovered(String text) {
        String covered = text;
        for (String hidden : TextInput.words(text.contains("||") ? "✅ 💣 ❓ ⬜ 1️⃣ 2️⃣ 3️⃣ 4️⃣ 5️⃣ 6️⃣ 7️⃣ 8️⃣" : "")) {
            covered = covered.replace("||" + hidden + "||", "🟦");
        }
        return covered;
    }

    /** Given the lines that are no settings. */
    static TypedRows among(List<SourceLine> lines) {
        var plain = new TypedRows(lines, PLAIN, 0);
        if (plain.words().isEmpty() && hasOnlyCells(plain)) {
            return plain;
        }
        var marked = new TypedRows(lines, MARKED, 0);
        if (!hasOnlyCells(plain)) {
            return hasOnlyCells(marked) ? marked : plain;
        }
        return hasOnlyCells(marked) && isEven(marked) && takesNoWords(marked, plain) ? marked : plain;
    }

    private static boolean hasOnlyCells(TypedRows typed) {
        for (TypedRows.Row row : typed.rows()) {
            for (char cell : row.cells().toCharArray()) {
                if (Puzzle.symbolFor(cell) == 0) {
                    return false;
                }
            }
        }
        return !typed.rows().isEmpty();
    }

    private static boolean isEven(TypedRows typed) {
        boolean even = true;
        for (TypedRows.Row row : typed.rows()) {
            even &= row.cells().length() == typed.rows().get(0).cells().length();
        }
        return even;
    }

    private static boolean takesNoWords(TypedRows marked, TypedRows plain) {
        boolean anyCovered = false;
        for (TypedRows.Row row : plain.rows()) {
            for (char cell : row.cells().toCharArray()) {
                anyCovered |= Puzzle.symbolFor(cell) == Position.COVERED;
            }
        }
        for (TypedRows.Row row : marked.rows()) {
            if (plain.words().contains(row.line()) && isWord(row.line().text(), anyCovered)) {
                return false;
            }
        }
        return marked.rows().size() > plain.rows().size();
    }

    /** As "Each?". So are "A1." and "ABCDE", unless the other rows leave nothing to ask about. */
    private static boolean isWord(String line, boolean anyCovered) {
        String text = TextInput.narrow(line);
        boolean spacedOut = TextInput.words(text).size() > 1
                && TextInput.words(text).size() == TextInput.withoutSpaces(text).length();
        boolean lettersAlone = true;
        boolean numbering = text.length() <= LONGEST_NUMBERING;
        boolean smallLetter = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            lettersAlone &= c == ' ' || (TextInput.fold(c) >= 'a' && TextInput.fold(c) <= 'z');
            numbering &= "?*".indexOf(c) < 0 && c <= '~';
            smallLetter |= c >= 'a' && c <= 'z' && c != Puzzle.SAFE;
        }
        boolean capitalised = smallLetter && text.charAt(0) != TextInput.fold(text.charAt(0));
        return !spacedOut && (capitalised || (anyCovered && (lettersAlone || numbering || smallLetter)));
    }
}
