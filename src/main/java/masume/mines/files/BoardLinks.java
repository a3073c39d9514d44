package masume.mines.files;

import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Level;
import org.jspecify.annotations.Nullable;

/** Finds a board in a pasted link: one of PTTACGfans, Llamasweeper or JSMinesweeper, or one of our own. */
final class BoardLinks {
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuv";
    private static final int CELLS_PER_DIGIT = 5;

    private BoardLinks() {}

    /** Null if the text holds no link of our own. The round has yet to be checked. */
    static @Nullable Imported ownIn(String text) {
        for (String name : new String[] {"replay", "review", "board"}) {
            String round = valueOf(text, "#" + name + "=");
            if (round != null && round.indexOf('.') > 0) {
                return new Imported(name.equals("board") ? Imported.Kind.BOARD : Imported.Kind.REPLAY, round);
            }
        }
        return null;
    }

    /** Null if the text holds no link of another program. */
    static @Nullable Imported read(String pasted) {
        if (pasted.indexOf('=') < 0 && pasted.indexOf('＝') < 0) {
            return null;
        }
        String text = TextInput.narrow(pasted).replace("&amp;", "&");
        String analysis = valueOf("&" + text.replace('?', '&'), "&analysis=");
        if (analysis != null) {
            return PositionFiles.position(AnalysisLink.read(analysis));
        }
        String query = "&" + TextInput.fold(text).replace('?', '&');
        String size = valueOf(query, "&b=");
        String mines = valueOf(query, "&m=");
        return size == null || mines == null ? null : Imports.board(layoutOf(gridOf(size), mines));
    }

    /** It ends where a link's value must: at anything but a letter, a digit, or a dot between those. */
    private static @Nullable String valueOf(String text, String start) {
        if (!text.contains(start)) {
            return null;
        }
        int from = text.indexOf(start) + start.length();
        int end = from;
        while (isInValue(text, end) || (text.startsWith(".", end) && isInValue(text, end + 1))) {
            end++;
        }
        return text.substring(from, end);
    }

    private static boolean isInValue(String text, int at) {
        char c = at < text.length() ? text.charAt(at) : ' ';
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '_';
    }

    /** A level from 1 to 3, or the width and the height with as many digits each. */
    private static Grid gridOf(String size) {
        int number = TextInput.integer(size);
        if (size.length() == 1 && number >= 1 && number <= Level.values().length) {
            return Level.values()[number - 1].size().grid();
        }
        if (number < 0 || size.length() % 2 == 1) {
            throw new Refusal("mines.bad.link-size", TextInput.quote(size));
        }
        int half = size.length() / 2;
        return BoardFiles.gridOf(TextInput.integer(size.substring(0, half)), TextInput.integer(size.substring(half)));
    }

    private static Layout layoutOf(Grid grid, String digits) {
        int needed = (grid.cells().length + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
        if (digits.length() != needed) {
            throw new Refusal("mines.bad.link-length", digits.length(), needed);
        }
        boolean[] mined = new boolean[grid.capacity()];
        for (int i = 0; i < grid.cells().length; i++) {
            char digit = digits.charAt(i / CELLS_PER_DIGIT);
            if (DIGITS.indexOf(digit) < 0) {
                throw new Refusal("mines.bad.link-digit", "" + digit);
            }
            mined[grid.cells()[i]] = (DIGITS.indexOf(digit) & (0x10 >> (i % CELLS_PER_DIGIT))) != 0;
        }
        return new Layout(grid, mined);
    }
}
