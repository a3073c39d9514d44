package masume.publish.works;

import masume.core.Bilingual;
import masume.core.TextInput;
import masume.embed.presenter.WorkKind;

/**
 * A work that has been read and checked.
 *
 * @param name its part of the address
 * @param about its description, or empty
 * @param text as its page of the site reads it
 */
public record ListedWork(WorkKind kind, String name, Bilingual title, Bilingual about, Bilingual text) {
    /** The page that plays it. */
    public String page() {
        return TextInput.keyword(kind);
    }
}
