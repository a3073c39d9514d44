package masume.publish.works;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file's or a folder's name says. In {@code 01-First TSD.drill}, 1 is its place and {@code First TSD} its words.
 *
 * @param place without a number, after all that have one
 */
record FileName(long place, String words) implements Comparable<FileName> {
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,18})[-_. ]+(.+)");

    /** Given without its ending. */
    static FileName of(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).strip();
        Matcher numbered = NUMBERED.matcher(plain);
        if (numbered.matches()) {
            return new FileName(Long.parseLong(numbered.group(1)), numbered.group(2));
        }
        return new FileName(plain.matches("\\d{1,18}") ? Long.parseLong(plain) : Long.MAX_VALUE, plain);
    }

    /** Letters and digits of any script, between hyphens. It is empty if the name has none. */
    String address() {
        return words.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}\\p{M}_]+", "-")
                .replaceAll("^[-_]+|-$", "");
    }

    @Override
    public int compareTo(FileName other) {
        return place != other.place
                ? Long.compare(place, other.place)
                : address().compareTo(other.address());
    }
}
