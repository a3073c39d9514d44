package masume.page;

import masume.core.Rng;

/** Numbers that nobody can foresee. */
@FunctionalInterface
public interface Entropy {
    int seed();

    default Rng generator() {
        return new Rng(seed(), seed(), seed(), seed());
    }
}
