/** Pure pieces that several games share: the seeded generator, compact encodings and readers of typed input. */
@NullMarked
package masume.core;

import org.jspecify.annotations.NullMarked;
