package masume.endless;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import masume.endless.protocol.Place;
import org.jspecify.annotations.Nullable;

/** The blocks or the minimap tiles that are in memory. It knows which are still loading, and which need writing. */
final class ArchiveCache<T> {
    private final Map<Place, T> loaded = new HashMap<>();
    private final Set<Place> requested = new HashSet<>();
    private final Set<Place> changed = new HashSet<>();
    private final Archive archive;
    private final Function<Place, String> key;
    private final BiFunction<Place, @Nullable String, T> decoder;
    private final Function<T, String> encoder;

    ArchiveCache(
            Archive archive,
            Function<Place, String> key,
            BiFunction<Place, @Nullable String, T> decoder,
            Function<T, String> encoder) {
        this.archive = archive;
        this.key = key;
        this.decoder = decoder;
        this.encoder = encoder;
    }

    /** Null while the archive has not answered. */
    @Nullable
    T get(Place place) {
        T value = loaded.get(place);
        if (value == null && requested.add(place)) {
            archive.read(key.apply(place), text -> {
                requested.remove(place);
                loaded.put(place, decoder.apply(place, text));
            });
            return loaded.get(place);
        }
        return value;
    }

    void changed(Place place) {
        changed.add(place);
    }

    void save() {
        for (Place place : changed) {
            archive.write(key.apply(place), encoder.apply(requireNonNull(loaded.get(place))));
        }
        changed.clear();
    }

    /** Call {@link #save} first: changes to what is dropped are lost. */
    void keepOnly(Predicate<Place> wanted) {
        for (Iterator<Place> places = loaded.keySet().iterator(); places.hasNext(); ) {
            if (!wanted.test(places.next())) {
                places.remove();
            }
        }
    }

    int size() {
        return loaded.size();
    }
}
