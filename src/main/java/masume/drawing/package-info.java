/** Pictures as plain shapes, and those as SVG or GIF. It needs no browser and no font. */
@NullMarked
package masume.drawing;

import org.jspecify.annotations.NullMarked;
