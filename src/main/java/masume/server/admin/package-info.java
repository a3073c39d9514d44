/** The operator's page: who may see it, what it shows and does, and the file format for moving a board. */
@NullMarked
package masume.server.admin;

import org.jspecify.annotations.NullMarked;
