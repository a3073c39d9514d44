/** Makes the Wasm that TeaVM writes smaller, without changing what it does. */
@NullMarked
package masume.publish.wasm;

import org.jspecify.annotations.NullMarked;
