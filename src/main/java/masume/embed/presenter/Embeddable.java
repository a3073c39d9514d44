package masume.embed.presenter;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page that can be embedded.
 *
 * @param height what a plain frame needs, in CSS pixels
 */
public record Embeddable(String name, String title, int height) {
    static @Nullable Embeddable named(String name, List<Embeddable> all) {
        for (Embeddable page : all) {
            if (page.name.equals(name)) {
                return page;
            }
        }
        return null;
    }
}
