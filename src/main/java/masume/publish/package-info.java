/** The build's last step, on the JVM: it turns webapp/ and the compiled modules into the finished site. */
@NullMarked
package masume.publish;

import org.jspecify.annotations.NullMarked;
