/** The build's own steps, on the JVM: they compile the listed pages, write the site, and name the skipped tests. */
@NullMarked
package masume.publish;

import org.jspecify.annotations.NullMarked;
