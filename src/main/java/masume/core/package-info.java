/** Pure pieces that several games share: the seeded generator, encodings, results and backups, readers of typed input, and work in steps. */
@NullMarked
package masume.core;

import org.jspecify.annotations.NullMarked;
