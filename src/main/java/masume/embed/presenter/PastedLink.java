package masume.embed.presenter;

import java.util.List;
import masume.core.TextInput;

/** A share link that a blogger has pasted into the builder. */
public final class PastedLink {

    private PastedLink() {}

    /** The folder that the link leads to, which names its page; empty if the text is no link. */
    public static String pageOf(String link) {
        String path = TextInput.keyword(folderOf(link));
        List<String> folders = TextInput.split(path, '/');
        return !path.contains("://") || folders.size() < 4 ? "" : folders.get(folders.size() - 1);
    }

    /** Without query, fragment, file name and last slash. */
    static String folderOf(String link) {
        String path = TextInput.split(link.replace('#', '?'), '?').get(0).replace("/index.html", "/");
        return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    /** The last link in a text, a Markdown link or embed code; or empty. A fumen becomes a link of the given site. */
    public static String foundIn(String text, String site) {
        String found = "";
        for (String word : TextInput.words(text.replace("&amp;", "&")
                .replace("](", " (")
                .replace('"', ' ')
                .replace('<', ' ')
                .replace('>', ' '))) {
            int scheme = Math.max(TextInput.fold(word).indexOf("http"), word.indexOf("file:"));
            if (scheme >= 0 && word.contains("://")) {
                found = withoutPunctuation(word, scheme);
            } else if (word.indexOf('.') > 0 && word.indexOf('.') < word.indexOf('/')) {
                found = "https://" + withoutPunctuation(word, 0);
            }
        }
        String fumen = pageOf(found).equals("drill") ? null : LinkedWork.fumenIn(text);
        return fumen == null ? found : site + "drill/#fumen=" + fumen;
    }

    /** A bracket at the end is the link's own unless one has opened before it. */
    private static String withoutPunctuation(String word, int start) {
        String closers = "。、」』）" + (word.lastIndexOf('(', start) >= 0 ? ")" : "");
        int end = word.length();
        while (closers.indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        return word.substring(start, end);
    }
}
