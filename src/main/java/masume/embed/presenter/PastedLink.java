package masume.embed.presenter;

import java.util.List;
import masume.core.TextInput;

/** A share link that a blogger has pasted into the builder. */
public final class PastedLink {
    private static final String FUMEN = "v115@";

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

    /** An editor's address and a film's single frame lead to a page, but not to the work. */
    public static boolean holdsItsWork(String link) {
        int hash = link.indexOf('#');
        return hash < 0 || hash == link.length() - 1 || link.indexOf('=', hash) > 0;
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
            if (word.contains(FUMEN)) {
                found = site + "drill/#fumen=" + withoutPunctuation(word, word.indexOf(FUMEN));
            } else if (scheme >= 0 && word.contains("://")) {
                found = withoutPunctuation(word, scheme);
            } else if (word.indexOf('.') > 0 && word.indexOf('.') < word.indexOf('/')) {
                found = "https://" + withoutPunctuation(word, 0);
            }
        }
        return found;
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
