package masume.core;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Work made of small chores, done in order. A chore may add more, which go to the end. */
public final class Chores implements Work {
    private final List<Work> queue = new ArrayList<>();
    private int next;

    public <T> void forEach(Iterable<T> items, Consumer<T> chore) {
        Iterator<T> left = items.iterator();
        queue.add(() -> {
            if (left.hasNext()) {
                chore.accept(left.next());
            }
            return left.hasNext();
        });
    }

    public void add(Work work) {
        queue.add(work);
    }

    public void then(Runnable chore) {
        queue.add(() -> {
            chore.run();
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
