package masume.publish;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import masume.testing.Pages;

/** Gives a test the very texts that a page's code has, so that using any other fails there too. */
public final class DeclaredTexts {
    private DeclaredTexts() {}

    /** By key, for a page that {@code webapp/pages.yml} names. */
    public static Map<String, String> english(String page) {
        try {
            return Catalog.read(Path.of("webapp/texts")).declaredBy(Pages.named(page)).entrySet().stream()
                    .collect(Collectors.toUnmodifiableMap(
                            Map.Entry::getKey, text -> text.getValue().en()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
