package masume.core;

import java.util.ArrayList;
import java.util.List;

/** The rows of a typed diagram, and the words above and below them. It may have been pasted from a chat or as a table. */
public final class TypedRows {
    /** A row may stand in a sentence. A narrower one could be the sentence's own numbers, unless a colon leads to it. */
    private static final int NARROWEST_IN_A_SENTENCE = 5;

    /** The cells have nothing between them. Some may be no cells at all, which is for the reader to refuse. */
    public record Row(SourceLine line, String cells) {}

    private final List<Row> rows = new ArrayList<>();
    private final List<SourceLine> words = new ArrayList<>();
    private final RowNotation notation;
    private final boolean isTable;
    private final int width;
    private final boolean isSpaced;

    /** Given the lines that are no settings, and the width of a row, or 0 if the rows themselves must tell it. */
    public TypedRows(List<SourceLine> all, RowNotation notation, int fixedWidth) {
        this.notation = notation;
        var plain = new ArrayList<String>();
        for (SourceLine line : all) {
            plain.add(notation.spelledOut(line.text()));
        }
        int longest = 0;
        int inFields = 0;
        boolean unspaced = false;
        for (String line : plain) {
            longest = Math.max(longest, cellsIn(TextInput.withoutSpaces(line)));
            unspaced |= cellsIn(line) > 1;
            inFields += hasFields(line) && cellsIn(fieldsOf(line)) > 0 ? 1 : 0;
        }
        isTable = inFields > (longest > 0 ? 1 : 0);
        for (String line : plain) {
            longest = Math.max(longest, isTable && hasFields(line) ? cellsIn(fieldsOf(line)) : 0);
        }
        width = fixedWidth > 0 ? fixedWidth : longest;
        isSpaced = longest > 1 && !unspaced && !isTable;
        sort(withoutRules(all));
    }

    public List<Row> rows() {
        return rows;
    }

    public List<SourceLine> words() {
        return words;
    }

    /** The dashes under a table's head go, and so does a head that only names the columns. */
    private List<SourceLine> withoutRules(List<SourceLine> all) {
        var lines = new ArrayList<SourceLine>();
        for (SourceLine line : all) {
            boolean rule = isTable
                    && line.text().contains("-")
                    && line.text()
                            .replace("-", "")
                            .replace(":", "")
                            .replace(" ", "")
                            .replace("|", "")
                            .isEmpty();
            if (!rule) {
                lines.add(line);
            } else if (!lines.isEmpty() && !hasOwnCells(lines.get(lines.size() - 1))) {
                lines.remove(lines.size() - 1);
            }
        }
        return lines;
    }

    private boolean hasOwnCells(SourceLine head) {
        return cellsIn(TextInput.withoutSpaces(notation.spelledOut(head.text()).replace("|", ""))) > 0;
    }

    /** Whatever lies between the first row and the last is a row too. */
    private void sort(List<SourceLine> lines) {
        int first = 0;
        while (first < lines.size() && (endsInRow(lines.get(first)) > 0 || !couldBeRow(lines.get(first)))) {
            SourceLine line = lines.get(first++);
            List<String> parts = TextInput.words(line.text());
            int cut = endsInRow(line);
            words.add(cut == 0 ? line : new SourceLine(line.number(), String.join(" ", parts.subList(0, cut))));
            if (cut > 0) {
                addRow(new SourceLine(line.number(), String.join(" ", parts.subList(cut, parts.size()))));
                break;
            }
        }
        int end = lines.size();
        while (end > first && !couldBeRow(lines.get(end - 1)) && !beginsWithCells(lines.get(end - 1))) {
            end--;
        }
        for (SourceLine line : lines.subList(first, end)) {
            List<String> parts = TextInput.words(line.text());
            int cut = line.equals(lines.get(end - 1)) ? beginsWithRow(line) : 0;
            addRow(cut == 0 ? line : new SourceLine(line.number(), String.join(" ", parts.subList(0, cut))));
            if (cut > 0) {
                words.add(new SourceLine(line.number(), String.join(" ", parts.subList(cut, parts.size()))));
            }
        }
        words.addAll(lines.subList(end, lines.size()));
    }

    private void addRow(SourceLine line) {
        rows.add(new Row(line, cellsOf(notation.spelledOut(line.text()))));
    }

    private boolean couldBeRow(SourceLine line) {
        String plain = notation.spelledOut(line.text());
        var census = new LineCensus(notation, isTable && hasFields(plain) ? fieldsOf(plain) : plain);
        return isSpaced ? census.couldBeRowAmongSpacedOnes(width) : census.couldBeRow(width);
    }

    /** If the line is some words and then a whole row, how many words. Otherwise 0. */
    private int endsInRow(SourceLine line) {
        List<String> parts = TextInput.words(line.text());
        String cells = "";
        int cut = parts.size();
        while (cut > 1 && cells.length() < width) {
            cells = notation.spelledOut(parts.get(--cut)) + cells;
        }
        boolean led = cut > 0 && TextInput.fold(parts.get(cut - 1)).endsWith(":");
        return isRowBeside(cells, parts.subList(0, cut)) && (led || width >= NARROWEST_IN_A_SENTENCE) ? cut : 0;
    }

    /** If the line is a whole row and then some words, how many of its parts are the row's. Otherwise 0. */
    private int beginsWithRow(SourceLine line) {
        List<String> parts = TextInput.words(line.text());
        String cells = "";
        int cut = 0;
        while (cut < parts.size() - 1 && cells.length() < width) {
            cells += notation.spelledOut(parts.get(cut++));
        }
        return isRowBeside(cells, parts.subList(cut, parts.size())) ? cut : 0;
    }

    /** If those are numbers alone, nobody can tell whether they are the last row. Then the line is left to be refused. */
    private boolean beginsWithCells(SourceLine line) {
        String cells = "";
        for (String part : TextInput.words(notation.spelledOut(line.text()))) {
            cells += cells.length() < width ? part : "";
        }
        return width > 1 && cellsIn(cells) == width;
    }

    private boolean isRowBeside(String cells, List<String> sentence) {
        String rest = notation.spelledOut(String.join("", sentence));
        boolean hasSign = false;
        for (int i = 0; i < cells.length(); i++) {
            char c = cells.charAt(i);
            hasSign |= notation.isSign(c);
        }
        return width > 0 && cellsIn(cells) == width && hasSign && rest.length() > 1 && cellsIn(rest) == 0;
    }

    private String cellsOf(String plain) {
        return isTable && hasFields(plain) ? fieldsOf(plain) : TextInput.withoutSpaces(plain);
    }

    private static boolean hasFields(String plain) {
        return plain.indexOf('|') >= 0 || plain.indexOf(',') >= 0 || plain.indexOf(';') >= 0;
    }

    /** An empty field is an empty cell. A table's edges part nothing. */
    private static String fieldsOf(String plain) {
        String line = TextInput.withoutSpaces(plain);
        boolean edges = line.length() > 1 && line.startsWith("|") && line.endsWith("|");
        var cells = new StringBuilder();
        for (String field : TextInput.split(
                (edges ? line.substring(1, line.length() - 1) : line)
                        .replace('|', ',')
                        .replace(';', ','),
                ',')) {
            cells.append(field.isEmpty() ? "." : field);
        }
        return cells.toString();
    }

    /** How many, if it is nothing but cells. Otherwise 0. */
    private int cellsIn(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!notation.isCell(c)) {
                return 0;
            }
        }
        return text.length();
    }
}
