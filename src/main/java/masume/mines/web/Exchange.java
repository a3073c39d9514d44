package masume.mines.web;

import java.util.function.Consumer;
import java.util.function.Supplier;
import masume.browser.Clipboard;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.LocalFiles;
import masume.browser.Notices;
import masume.browser.Page;
import masume.core.Refusal;
import masume.mines.BoardFiles;
import masume.mines.Layout;
import masume.mines.Round;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;

/** Boards on their way in and out: files, pasted text and links. What is refused leaves the game as it is. */
final class Exchange {
    private static final int LARGEST_KILOBYTES = 256;

    private final Consumer<Round> onImport;
    private final Runnable onHelp;

    Exchange(Supplier<Round> current, Consumer<Round> onImport, Runnable onHelp) {
        this.onHelp = onHelp;
        this.onImport = onImport;
        LocalFiles.onPick("import", LARGEST_KILOBYTES, file -> start(() -> BoardFiles.read(file)));
        Dom.onClick("import-text", () -> importText(Dom.input("board-text").getValue()));
        Dom.on(Dom.document(), "paste", event -> {
            if (Dom.target(event, "input[type=text], textarea") == null) {
                importText(pastedText(event));
            }
        });
        onExport(
                "export-mbf",
                current,
                layout -> LocalFiles.save(layout.size().name() + ".mbf", BoardFiles.toMbf(layout)));
        onExport("export-text", current, layout -> Clipboard.copy(BoardFiles.toText(layout)));
        onExport(
                "share-board",
                current,
                layout -> Clipboard.copy(
                        Page.address() + "#board=" + current.get().again().encode(0)));
        Dom.onClick(
                "share-replay",
                () -> Clipboard.copy(Page.address() + "#replay=" + current.get().encode(0)));
    }

    /** The round in the URL's fragment under this name, if there is one and it can be read. */
    static @Nullable Round linked(String name) {
        String link = Page.fragment(name);
        try {
            Round round = link == null ? null : Round.decode(link);
            Refusal.checkIntact(round == null || round.layout() != null);
            return round;
        } catch (Refusal cause) {
            Notices.refuse("site.bad-link", cause);
            return null;
        }
    }

    /** An exported board shows its mines, so a game that is still on counts as helped. */
    private void onExport(String id, Supplier<Round> current, Consumer<Layout> export) {
        Dom.onClick(id, () -> {
            Round round = current.get();
            Layout layout = round.layout();
            if (layout == null) {
                Notices.flash("mines.no-board-yet");
                return;
            }
            if (!round.game().state().isOver()) {
                onHelp.run();
            }
            export.accept(layout);
        });
    }

    private void importText(String text) {
        Notices.clear();
        if (text.length() > LARGEST_KILOBYTES * 1024) {
            Notices.show("file.too-large", LARGEST_KILOBYTES);
        } else {
            start(() -> BoardFiles.readText(text));
        }
    }

    private void start(Supplier<Layout> reader) {
        try {
            Layout layout = reader.get();
            Dialogs.close();
            onImport.accept(Round.fixed(layout, Round.NO_START));
        } catch (Refusal cause) {
            Notices.refuse("mines.not-imported", cause);
        }
    }

    @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
    private static native String pastedText(Event event);
}
