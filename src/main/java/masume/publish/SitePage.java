package masume.publish;

import java.util.List;
import java.util.Locale;

/** One entry of {@code webapp/pages.yml}, which explains the fields. Those that it leaves out are empty or zero. */
public record SitePage(
        String name,
        String path,
        String piece,
        String main,

        List<String> texts,
        List<String> styles,
        int height,
        int frame,
        boolean invites) {

    /** The page's address from the site's top, as people write it. */
    public String address() {
        return path.replace("index.html", "");
    }

    /** The way from this page up to the site's top. */
    String root() {
        int depth = (int) path.chars().filter(character -> character == '/').count();
        return depth == 0 ? "./" : "../".repeat(depth);
    }

    public boolean belongsToPiece() {
        return !piece.isEmpty();
    }

    /** Whether it has its piece's own name. */
    public boolean leadsPiece() {
        return piece.equals(name);
    }

    public boolean isEmbeddable() {
        return height > 0;
    }

    public boolean hasCode() {
        return !main.isEmpty();
    }

    /** What the compiled files are called: MinesPage gives mines.wasm and mines.js. */
    public String module() {
        return main.replaceAll("^.*\\.|Page$", "").toLowerCase(Locale.ROOT);
    }

    public boolean declares(String key) {
        return texts.stream().anyMatch(declared -> covers(declared, key));
    }

    /** Whether a whole key, or a family that ends in a dot, stands for this key. */
    public static boolean covers(String declared, String key) {
        return declared.endsWith(".") ? key.startsWith(declared) : key.equals(declared);
    }
}
