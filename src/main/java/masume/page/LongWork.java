package masume.page;

import masume.core.Refusal;
import masume.core.Work;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.time.Slices;
import org.jspecify.annotations.Nullable;

/** Runs work in {@link Slices}. If it lasts, a notice shows how far it is and offers to stop. New work replaces the old. */
public final class LongWork {
    private static final int UNNOTICED_MILLIS = 200;

    private final Environment page;
    private final Slices slices;
    private Notices.@Nullable Progress progress;
    private boolean running;

    public LongWork(Environment page) {
        this.page = page;
        slices = new Slices(page.clock());
    }

    public boolean isRunning() {
        return running;
    }

    public void openLink(Work reading, Runnable done) {
        run(Message.of("site.opening"), Message.of("site.bad-link"), reading, done);
    }

    /** Short work is done before this returns. A refusal, from the work or from what follows it, is shown as the cause of the failure. */
    public void run(Message doing, Message failure, Work work, Runnable done) {
        cancel();
        running = true;
        double noticedAt = page.clock().now() + UNNOTICED_MILLIS;
        Work watched = () -> {
            try {
                return work.step();
            } catch (Refusal cause) {
                cancel();
                page.notices().show(failure.because(cause));
                return false;
            }
        };
        Runnable report = () -> {
            if (page.clock().now() > noticedAt) {
                progress = progress == null ? page.notices().progress(doing, this::cancel) : progress;
                progress.show(work.percent());
            }
        };
        slices.run(watched, report, () -> {
            if (running) {
                cancel();
                try {
                    done.run();
                } catch (Refusal cause) {
                    page.notices().show(failure.because(cause));
                }
            }
        });
    }

    public void cancel() {
        running = false;
        slices.cancel();
        if (progress != null) {
            progress.dismiss();
            progress = null;
        }
    }
}
