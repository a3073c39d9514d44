package masume.page.works;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entries of a menu in their order. The first that is not solved comes next. */
public record Course<T>(List<T> entries, Predicate<T> isSolved) {
    public enum Standing {
        SOLVED,
        NEXT,
        LATER
    }

    /** Null once all are solved. */
    public @Nullable T next() {
        for (T entry : entries) {
            if (!isSolved.test(entry)) {
                return entry;
            }
        }
        return null;
    }

    public void show(BiConsumer<T, Standing> view) {
        T next = next();
        for (T entry : entries) {
            view.accept(
                    entry,
                    entry.equals(next) ? Standing.NEXT : isSolved.test(entry) ? Standing.SOLVED : Standing.LATER);
        }
    }
}
