package masume.publish;

import java.util.List;

/** Turns rows of characters into a layer of cells, for the pictures in {@code webapp/cards/}. The style sheet draws each character. */
final class CardPicture {
    private static final char NOTHING = '.';

    private CardPicture() {}

    /** Each cell also knows how far it is from the middle, so that a layer can ripple. */
    static String layer(String picture) {
        List<String> rows = picture.strip().lines().map(String::strip).toList();
        int columns = rows.get(0).length();
        var markup = new StringBuilder(
                "<div class=\"cells\" style=\"--columns:" + columns + ";--rows:" + rows.size() + "\">");
        for (int y = 0; y < rows.size(); y++) {
            if (rows.get(y).length() != columns) {
                throw new IllegalArgumentException("A picture in webapp/cards/ has a ragged row: " + rows.get(y));
            }
            for (int x = 0; x < columns; x++) {
                char cell = rows.get(y).charAt(x);
                int far = Math.abs(x - columns / 2) + Math.abs(y - rows.size() / 2);
                markup.append(
                        cell == NOTHING ? "<i></i>" : "<i data-cell=\"" + cell + "\" style=\"--far:" + far + "\"></i>");
            }
        }
        return markup.append("</div>").toString();
    }
}
