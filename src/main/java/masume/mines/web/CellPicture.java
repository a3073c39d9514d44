package masume.mines.web;

import java.util.function.IntFunction;
import masume.browser.Dom;
import masume.core.TextInput;
import masume.mines.CellSource;
import masume.mines.presenter.table.TableView;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A few cells that are only to be looked at: the excerpt in an ending, or a lesson's diagram. */
public final class CellPicture {
    private CellPicture() {}

    /** The cells come row by row. */
    public static void draw(
            HTMLElement picture,
            int width,
            int[] cells,
            CellSource faces,
            IntFunction<TableView.@Nullable Highlight> looks) {
        picture.setTextContent("");
        picture.setAttribute("style", "--cells:" + width);
        for (int cell : cells) {
            TableView.Highlight look = looks.apply(cell);
            new CellView(Dom.append(picture, "span", ""))
                    .show(
                            faces.cell(cell),
                            faces.label(cell),
                            look == null ? null : TextInput.keyword(look),
                            CellView.NO_ODDS);
        }
    }
}
