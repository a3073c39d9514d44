package masume.core;

import java.util.function.UnaryOperator;

/** The same words in both of the site's languages. */
public record Bilingual(String ja, String en) {
    public static Bilingual same(String words) {
        return new Bilingual(words, words);
    }

    public Bilingual map(UnaryOperator<String> change) {
        return new Bilingual(change.apply(ja), change.apply(en));
    }

    /** Where a language has no words, it takes the other's. */
    public Bilingual completed() {
        return new Bilingual(ja.isEmpty() ? en : ja, en.isEmpty() ? ja : en);
    }
}
