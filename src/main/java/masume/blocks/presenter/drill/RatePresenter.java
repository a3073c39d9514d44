package masume.blocks.presenter.drill;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.drill.Fumen;
import masume.blocks.presenter.figure.DrillFigure;
import masume.blocks.solver.ClearRate;
import masume.core.Figures;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.figure.Figure;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Counts the perfect clears of the drill in the editor, and pages through their solutions and the queues that fail. */
public final class RatePresenter {
    public enum Listing {
        SOLUTIONS,
        FAILING
    }

    /**
     * A list, and one figure of it.
     *
     * @param index of the figure in sight, among so many that are listed
     * @param figure null if the list is empty
     */
    public record Page(
            Listing listing,
            int solutions,
            int failing,
            int index,
            int listed,
            @Nullable Figure figure) {}

    public interface View {
        void showRate(@Nullable Message result);

        void showPage(@Nullable Page page);
    }

    private final Environment page;
    private final View view;
    private final LongWork work;
    private List<List<Shape>> failing = List.of();
    private @Nullable Drill drill;
    private @Nullable ClearRate rate;
    private Listing listing = Listing.SOLUTIONS;
    private int index;

    RatePresenter(Environment page, View view) {
        this.page = page;
        this.view = view;
        work = new LongWork(page);
    }

    /** The rate was that of another text. */
    void clear() {
        work.cancel();
        rate = null;
        view.showRate(null);
        view.showPage(null);
    }

    void count(Drill counted) {
        if (work.isRunning() || rate != null) {
            return;
        }
        drill = counted;
        try {
            var counting = new ClearRate(counted);
            work.run(Message.of("drill.rate.working"), Message.of("editor.cannot-open"), counting, () -> {
                rate = counting;
                failing = counting.failingQueues();
                view.showRate(Message.of(
                        "drill.rate.result",
                        counting.successes(),
                        counting.total(),
                        Figures.ratio(100.0 * counting.successes(), counting.total())));
                list(counting.successes() > 0 ? Listing.SOLUTIONS : Listing.FAILING);
            });
        } catch (Refusal cause) {
            view.showRate(Message.why(cause));
        }
    }

    public void list(Listing chosen) {
        listing = chosen;
        index = 0;
        turnPage(0);
    }

    public void turnPage(int direction) {
        if (rate != null) {
            index = Math.max(0, Math.min(listed() - 1, index + direction));
            Figure figure = listed() == 0 ? null : new DrillFigure(new Drill("", Aim.NONE, startOf(index), List.of()));
            view.showPage(
                    new Page(listing, rate.solutionCount(), rate.total() - rate.successes(), index, listed(), figure));
        }
    }

    private int listed() {
        return listing == Listing.FAILING
                ? failing.size()
                : requireNonNull(rate).solutions().size();
    }

    private Start startOf(int number) {
        Start start = requireNonNull(drill).start();
        return listing == Listing.FAILING
                ? new Start(start.field().withoutFullRows(), failing.get(number), start.held())
                : new Start(requireNonNull(rate).solutions().get(number), List.of(), null);
    }

    /** The list in sight, with a page for each entry. */
    public void copyFumen() {
        if (rate != null && listed() > 0) {
            var starts = new ArrayList<Start>();
            for (int i = 0; i < listed(); i++) {
                starts.add(startOf(i));
            }
            page.sharing().copy(Fumen.write(starts));
        }
    }
}
