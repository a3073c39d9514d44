package masume.core;

import java.util.List;

/** Finds constants and texts in lists. A list's own methods for that would bring the {@code equals} of every record into a page. */
public final class Lists {
    private Lists() {}

    public static <E extends Enum<E>> int indexOf(List<E> list, E constant) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i) == constant) {
                return i;
            }
        }
        return -1;
    }

    public static int indexOf(List<String> list, String text) {
        for (int i = 0; i < list.size(); i++) {
            if (text.equals(list.get(i))) {
                return i;
            }
        }
        return -1;
    }

    public static <E extends Enum<E>> boolean contains(List<E> list, E constant) {
        return indexOf(list, constant) >= 0;
    }

    /** Only the first. Tells whether there was one. */
    public static <E extends Enum<E>> boolean remove(List<E> list, E constant) {
        int index = indexOf(list, constant);
        if (index >= 0) {
            list.remove(index);
        }
        return index >= 0;
    }
}
