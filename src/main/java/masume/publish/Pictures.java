package masume.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Chooses what is published of {@code webapp/pictures/}. A picture that is named after a page leaves with it, or with the last page of its piece. */
final class Pictures {
    private Pictures() {}

    /** By their paths in the site. */
    static Map<String, byte[]> read(Path folder, PageList listed, PageList published) throws IOException {
        var pictures = new TreeMap<String, byte[]>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (!file.getFileName().toString().startsWith(".")) {
                    pictures.put("pictures/" + file.getFileName(), Files.readAllBytes(file));
                }
            }
        }
        listed.where(page -> !published.has(page.name())
                        && published.pagesOf(page.name()).isEmpty())
                .forEach(page -> pictures.remove(pathOf(page.name())));
        // A picture is taken of the built site, so a new piece must build without one.
        for (SitePage leader : published.leaders()) {
            pictures.putIfAbsent(pathOf(leader.piece()), Files.readAllBytes(folder.resolve("icon-512.png")));
        }
        return pictures;
    }

    static boolean isLinkCard(String path) {
        return path.startsWith("pictures/") && !path.startsWith("pictures/icon");
    }

    static String pathOf(String page) {
        return "pictures/" + page + ".png";
    }
}
