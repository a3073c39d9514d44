package masume.mines;

import masume.core.Day;

/** Where a round's mines come from. */
public sealed interface Origin {
    Origin CHANCE = new Chance();
    Origin FIXED = new Fixed();

    /** Nobody knew them in advance, so the round can set a record. */
    record Chance() implements Origin {}

    record Seeded(int seed) implements Origin {}

    /** Imported, shared or played before. */
    record Fixed() implements Origin {}

    record Daily(Day day) implements Origin {}
}
