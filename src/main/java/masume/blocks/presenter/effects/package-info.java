/** What is seen and heard around a game without changing it. */
@NullMarked
package masume.blocks.presenter.effects;

import org.jspecify.annotations.NullMarked;
