package masume.embed.presenter;

import java.util.List;
import masume.page.Environment;
import masume.page.works.Course;
import masume.page.works.HostedWork;

/** Marks what is solved on a collection's page, and what comes next. */
public final class CollectionPresenter {
    /** What the page can show. The build has listed the works in it. */
    public interface View {
        /** Each is a collection's name, a slash and a work's. */
        List<String> paths();

        void showProgress(Course<String> course);
    }

    private final Environment page;
    private final View view;

    public CollectionPresenter(Environment page, View view) {
        this.page = page;
        this.view = view;
    }

    public void open() {
        page.store().onOutsideChange(this::show);
        show();
    }

    private void show() {
        view.showProgress(new Course<>(view.paths(), path -> HostedWork.isSolved(page, path)));
    }

    /** In an embed, a work is played at once and in its frame. Tells whether this link has been followed so. */
    public boolean tookLink(String play) {
        if (page.isEmbedded()) {
            HostedWork.goTo(page, play);
        }
        return page.isEmbedded();
    }
}
