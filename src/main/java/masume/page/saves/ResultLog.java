package masume.page.saves;

import static java.util.Objects.requireNonNullElse;

import masume.core.Results;
import masume.page.Environment;

/** A piece's stored results. They are read afresh each time, because another tab may have added to them. */
public final class ResultLog {
    private static final String SUFFIX = ".results";

    private final Environment page;
    private final String name;

    public ResultLog(Environment page, String piece) {
        this.page = page;
        this.name = piece + SUFFIX;
    }

    public static boolean isStoredUnder(String name) {
        return name.endsWith(SUFFIX) && name.indexOf('.') == name.lastIndexOf('.');
    }

    public Results all() {
        return requireNonNullElse(page.store().read(name, Results::decode), new Results());
    }

    public void add(String category, int... figures) {
        addInPassing(category, figures);
        page.askToPersist();
    }

    /** For a game that is still on, which no question of the browser's must interrupt. */
    public void addInPassing(String category, int... figures) {
        Results results = all();
        results.add(new Results.Result(category, page.clock().secondsSince2020(), figures));
        page.store().write(name, results.encode());
    }
}
