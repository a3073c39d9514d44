/** The operator's page: who may see it, what it shows and does, and the file in which a board travels. */
@NullMarked
package masume.server.admin;

import org.jspecify.annotations.NullMarked;
