package masume.mines.files;

import masume.core.Refusal;
import masume.core.TextInput;

/** Formats that players keep and that cannot be read here. Knowing them lets a refusal name its true cause. */
final class UnreadFormats {
    private UnreadFormats() {}

    /** Minesweeper Clone's replays have a signature since 0.97. Earlier ones begin like the MBF of a level, and go on. */
    static void refuseFile(byte[] file) {
        boolean early = FileBytes.has(file, 0, "\b\b\0\n")
                || FileBytes.has(file, 0, "\20\20\0(")
                || FileBytes.has(file, 0, "\36\20\0c");
        if (FileBytes.has(file, 0, "\21M") || (early && file.length > 4 * file[3] + 100)) {
            throw new Refusal("mines.bad.mvf");
        }
    }

    /** A game ID of Simon Tatham's Mines, as 9x9:4,4,m and hexadecimal digits. */
    static void refuseText(String text) {
        for (String word : TextInput.words(TextInput.fold(text))) {
            int colon = word.lastIndexOf(':');
            boolean sized = colon > 2
                    && word.lastIndexOf('x', colon) > colon - 5
                    && TextInput.integer(word.substring(colon - 1, colon)) >= 0;
            if (sized && (word.indexOf(",m", colon) > 0 || word.indexOf(",u", colon) > 0)) {
                throw new Refusal("mines.bad.tatham");
            }
        }
    }
}
