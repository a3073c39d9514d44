package masume.embed.presenter;

import java.util.List;
import masume.drawing.Picture;
import masume.page.message.Language;
import masume.page.message.Message;

/** The page that turns a work into a picture, Markdown, emoji or an embed. */
public interface ShareView {
    /** Each one's keyword is its button's id. */
    enum Code {
        LINK,
        FENCE,
        LINKED_PICTURE,
        EMOJI,
        SPOILERS,
        FIGURE,
        GAME,
        FRAME
    }

    Language language();

    List<Embeddable> pieces();

    boolean wantsDark();

    /** In place of everything else. */
    void showNothing(Message why);

    void showWork(String title, int pages, boolean hasSpoilers);

    /** It is the one that is then saved or sent. */
    void showPicture(Picture picture, String alternative, int page);

    void savePng(String name);

    void sendPng(String name);

    /** Row by row, as RGB. */
    int[] pixelsOf(Picture picture);

    /** What has just been copied, and where it goes. */
    void showCode(String code, Message advice);
}
