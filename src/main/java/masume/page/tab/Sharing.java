package masume.page.tab;

import masume.page.message.Message;

/** Ways for something to leave the page. Each tells the player by itself how it went. */
public interface Sharing {
    void copy(String text);

    /** A line in the page's language with its link: through the share sheet, or where there is none, the clipboard. */
    void share(Message line, String link);

    /** Shows the page that makes pictures, Markdown, emoji and embeds, over this one. */
    void offer(ShareRequest request);

    /** A text file that is made in parts, and offered to the player once it is whole. */
    interface Download {
        void add(String part);

        void saveAs(String name);
    }

    Download newFile();

    void saveFile(String name, byte[] content);
}
