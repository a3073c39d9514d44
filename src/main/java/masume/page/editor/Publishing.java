package masume.page.editor;

import java.util.function.Supplier;
import masume.page.Environment;
import masume.page.address.Links;
import masume.page.tab.ShareRequest;
import masume.page.works.HostedWork;
import org.jspecify.annotations.Nullable;

/** Copy link and Share. */
public final class Publishing {
    private final Environment page;
    private final String folder;
    private final Supplier<@Nullable ShareRequest> inSight;

    /**
     * @param folder that of the page which shows the work
     * @param inSight with only the fragment as its link; null while there is nothing to share
     */
    public Publishing(Environment page, String folder, Supplier<@Nullable ShareRequest> inSight) {
        this.page = page;
        this.folder = folder;
        this.inSight = inSight;
    }

    public void copyLink() {
        ShareRequest work = inSight.get();
        if (work != null) {
            HostedWork hosted = HostedWork.in(page, page.address().fragment());
            page.sharing().copy(hosted == null ? Links.toPage(page.address(), folder) + work.link() : hosted.link());
        }
    }

    public void share() {
        ShareRequest work = inSight.get();
        if (work != null) {
            page.sharing().offer(new ShareRequest(folder + "/" + work.link(), work.moment(), work.page()));
        }
    }
}
