package masume.embed.presenter;

import java.util.List;
import masume.core.TextInput;

/** A share link that a blogger has pasted into the builder. */
public final class PastedLink {
    private PastedLink() {}

    /** The folder that the link leads to, which names its page; empty if the text is no link. */
    public static String pageOf(String link) {
        String path =
                TextInput.keyword(TextInput.split(link.replace('#', '?'), '?').get(0));
        List<String> folders = TextInput.split(path.replace("/index.html", "/"), '/');
        return !path.contains("://") || folders.size() < 4
                ? ""
                : folders.get(folders.size() - (folders.get(folders.size() - 1).isEmpty() ? 2 : 1));
    }

    /** The link in a text, as Share gives it under a line of words. */
    public static String foundIn(String text) {
        for (String word : TextInput.words(text)) {
            int scheme = Math.max(TextInput.fold(word).indexOf("http"), word.indexOf("file:"));
            if (scheme >= 0 && word.contains("://")) {
                return word.substring(scheme);
            }
        }
        return "";
    }
}
