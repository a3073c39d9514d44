package masume.core;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Work made of small jobs, done in order. A job may add more, which go to the end. */
public final class WorkQueue implements Work {
    private final List<Work> queue = new ArrayList<>();
    private int next;

    public <T> void forEach(Iterable<T> items, Consumer<T> job) {
        Iterator<T> left = items.iterator();
        queue.add(() -> {
            if (left.hasNext()) {
                job.accept(left.next());
            }
            return left.hasNext();
        });
    }

    public void add(Work work) {
        queue.add(work);
    }

    public void then(Runnable job) {
        queue.add(() -> {
            job.run();
            return false;
        });
    }

    @Override
    public boolean step() {
        if (next < queue.size() && !queue.get(next).step()) {
            next++;
        }
        return next < queue.size();
    }

    @Override
    public int percent() {
        return next < queue.size() ? queue.get(next).percent() : 100;
    }
}
