package masume.blocks.presenter.drill;

import java.util.List;
import masume.blocks.Piece;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.Fumen;
import masume.blocks.presenter.Preferences;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.Links;
import masume.page.Setting;
import masume.page.editor.Publishing;
import masume.page.editor.Route;
import org.jspecify.annotations.Nullable;

/** Leads between the menu, a drill and the editor, as the fragment says. */
public final class DrillPresenter {
    private final Environment page;
    private final DrillView view;
    private final Practice practice;
    private final DrillEditor editor;
    private final Route route;

    /** The text or the fumen of the drill in sight. */
    private @Nullable String linked;

    private @Nullable StockDrill stock;

    public DrillPresenter(Environment page, DrillView view) {
        this.page = page;
        this.view = view;
        practice = new Practice(page, view, this::noteSolved, this::nextDrill);
        editor = new DrillEditor(page, view);
        route = new Route(page, this::show);
    }

    public void open() {
        Setting<Boolean> patterns = Preferences.patternsIn(page.settings());
        patterns.onChange(() -> view.usePatterns(patterns.get()));
        view.usePatterns(patterns.get());
        page.store().onOutsideChange(this::showProgress);
        route.start();
    }

    public Practice practice() {
        return practice;
    }

    public DrillEditor editor() {
        return editor;
    }

    public void redraw() {
        if (route.isAtEditor()) {
            editor.redraw();
        } else {
            practice.redraw();
        }
    }

    public Publishing publishing() {
        return new Publishing(page, "drill", () -> {
            String text = usableText();
            return text == null ? null : "#" + (stock == null ? fragmentOf(text) : fragmentOf(stock));
        });
    }

    public void copyFumen() {
        String text = usableText();
        if (text != null) {
            String given = Fumen.foundIn(text);
            page.sharing().copy(given != null ? given : Fumen.write(DrillText.read(text)));
        }
    }

    private @Nullable String usableText() {
        return route.isAtEditor() && editor.text().confirmUsable()
                ? editor.text().text()
                : linked;
    }

    /** Something has been pasted into the menu's field, or onto the page. */
    public void openPasted(String text) {
        String fragment = Links.fragmentIn(text, DrillEditor.LINKS);
        if (fragment != null) {
            route.go(fragment);
            return;
        }
        try {
            Fumen.readEither(text);
            if (Fumen.foundIn(text) == null
                    && DrillText.read(text).start().field().height() == 0) {
                throw new Refusal("drill.bad.no-fumen");
            }
            route.go(fragmentOf(text));
        } catch (Refusal cause) {
            route.refuse(cause, null);
        }
    }

    public void play(StockDrill chosen) {
        route.go(fragmentOf(chosen));
    }

    /** After the last comes the menu. */
    public void nextDrill() {
        StockDrill[] all = StockDrill.values();
        route.go(stock == null || stock.ordinal() == all.length - 1 ? "" : fragmentOf(all[stock.ordinal() + 1]));
    }

    public void tryDraft() {
        if (editor.text().confirmUsable()) {
            route.go(fragmentOf(editor.text().text()));
        }
    }

    public void keepSolution() {
        List<Piece> solution = practice.placed();
        edit();
        editor.keep(solution);
    }

    /** The drill in sight, or from the menu the draft. */
    public void edit() {
        edit(linked);
    }

    private void edit(@Nullable String text) {
        if (text != null && !isDraft(text)) {
            editor.text().replace(text);
        }
        route.go(Route.EDITOR);
    }

    public void toMenu() {
        route.go("");
    }

    private boolean isDraft(String text) {
        try {
            return !page.isEmbedded()
                    && stock == null
                    && fragmentOf(text).equals(fragmentOf(editor.text().text()));
        } catch (Refusal unreadable) {
            return false;
        }
    }

    private String fragmentOf(String text) {
        String fumen = Fumen.foundIn(text);
        return fumen != null ? "fumen=" + fumen : Links.fragment(page.address(), "text", text);
    }

    private static String fragmentOf(StockDrill drill) {
        return "drill=" + TextInput.keyword(drill);
    }

    private void show(String fragment) {
        linked = null;
        stock = null;
        practice.close();
        view.showScreen(route.isAtEditor() ? DrillView.Screen.EDITING : DrillView.Screen.MENU);
        editor.text().setOpen(route.isAtEditor());
        showProgress();
        try {
            linked = textIn(fragment);
            if (linked != null) {
                practice.open(new Practice.Task(Fumen.readEither(linked), stock, isDraft(linked)));
            }
        } catch (Refusal cause) {
            String text = linked;
            linked = null;
            route.refuse(cause, text == null ? null : () -> edit(text));
        }
    }

    private @Nullable String textIn(String fragment) {
        String name = Links.encodedIn(fragment, "drill");
        String fumen = Links.encodedIn(fragment, "fumen");
        if (name != null) {
            stock = TextInput.constant(name, StockDrill.values());
            if (stock == null) {
                throw new Refusal("drill.bad.name", SourceLine.quote(name));
            }
            return stock.text(view.editor());
        }
        if (fumen != null && Fumen.foundIn(page.address().decode(fumen)) == null) {
            throw new Refusal("drill.bad.no-fumen");
        }
        return fumen != null ? page.address().decode(fumen) : Links.textIn(page.address(), fragment, "text");
    }

    private void noteSolved() {
        if (stock != null) {
            page.settings().save("drill.solved." + TextInput.keyword(stock), 1, "on");
        }
    }

    private void showProgress() {
        for (StockDrill drill : StockDrill.values()) {
            view.showSolved(
                    drill, page.settings().load("drill.solved." + TextInput.keyword(drill), text -> text) != null);
        }
    }
}
