package masume.mines.presenter;

import masume.page.Message;
import org.jspecify.annotations.Nullable;

/** The line under the board, which the page and the hints' script both write. */
public interface AdviceView {
    /** The place is for screen readers, which cannot find a highlight. */
    void showAdvice(@Nullable Message advice, @Nullable Message place);

    /** A link after the advice, which goes with it. */
    void offerLesson(Message label, Runnable open);
}
