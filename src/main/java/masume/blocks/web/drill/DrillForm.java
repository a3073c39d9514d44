package masume.blocks.web.drill;

import java.util.List;
import masume.blocks.Shape;
import masume.blocks.drill.Aim;
import masume.blocks.drill.DiagramPage;
import masume.blocks.drill.Drill;
import masume.blocks.presenter.drill.DrillEditor;
import masume.browser.Dom;
import masume.browser.Root;
import masume.core.TextInput;

/** The editor's fields and buttons, by which a drill and its pages are changed without the text. */
final class DrillForm {
    private final Root root;

    DrillForm(Root root) {
        this.root = root;
    }

    void connect(DrillEditor editor) {
        root.onClick("clear-field", editor::clearField);
        root.onClick("keep-found", editor::keepFound);
        root.onClick("mirror", editor::mirror);
        root.onClick("draft-before", () -> editor.turnPage(-1));
        root.onClick("draft-after", () -> editor.turnPage(1));
        root.onClick("add-page", editor::addPage);
        root.onClick("remove-page", editor::removePage);
        root.onClick("page-earlier", () -> editor.movePage(-1));
        root.onClick("page-later", () -> editor.movePage(1));
        Dom.on(root.part("goals"), "change", event -> editor.aimAt(root.chosen("goal", Aim.Kind.values())));
        Dom.on(root.part("draft-title"), "input", event -> editor.setTitle(valueOf("draft-title")));
        Dom.on(root.part("draft-comment"), "input", event -> editor.setComment(valueOf("draft-comment")));
        for (String name : List.of("draft-queue", "draft-hold")) {
            Dom.on(root.part(name), "input", event -> editor.setPieces(valueOf("draft-queue"), valueOf("draft-hold")));
        }
        Dom.on(root.element(), "focusin", event -> editor.enterField());
    }

    private String valueOf(String name) {
        return root.input(name).getValue();
    }

    void show(Drill drill, int index) {
        List<DiagramPage> pages = drill.ownPages();
        Shape held = drill.start().held();
        root.choose("goal", TextInput.keyword(drill.aim().kind()));
        fill("draft-title", drill.ownTitle());
        fill("draft-queue", drill.queues().text());
        fill("draft-hold", held == null ? "" : held.name());
        fill("draft-comment", pages.get(index).words());
        root.show("no-piece", false);
        root.text("draft-page", (index + 1) + " / " + pages.size());
        for (String name : List.of("draft-before", "page-earlier")) {
            root.enable(name, index > 0);
        }
        for (String name : List.of("draft-after", "page-later")) {
            root.enable(name, index < pages.size() - 1);
        }
        root.enable("remove-page", pages.size() > 1);
    }

    /** Under the caret only if Undo has changed it, since this ends an IME's word and drops a last space. */
    private void fill(String name, String value) {
        boolean isTyped = root.element().querySelector("#" + name + ":focus") != null;
        if (!isTyped || !gistOf(valueOf(name)).equals(gistOf(value))) {
            root.input(name).setValue(value);
        }
    }

    private static String gistOf(String typed) {
        return TextInput.withoutSpaces(TextInput.fold(typed).replace(",", "").replace("、", ""));
    }
}
