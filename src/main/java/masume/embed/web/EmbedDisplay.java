package masume.embed.web;

import java.util.ArrayList;
import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.embed.presenter.EmbedPresenter;
import masume.embed.presenter.EmbedView;
import masume.embed.presenter.Embeddable;
import masume.embed.presenter.Snippet;
import masume.page.message.Language;
import masume.page.message.Message;
import masume.page.tab.Sharing;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The builder's form, its snippet and its preview. The markup lists the pieces and their options. */
final class EmbedDisplay implements EmbedView {
    private final Root root;

    EmbedDisplay(Root root) {
        this.root = root;
    }

    void connect(EmbedPresenter presenter, Sharing sharing) {
        Dom.on(root.part("accent"), "change", event -> root.input("own-accent").setChecked(true));
        Dom.on(root.part("choices"), "change", event -> {
            if (Dom.target(event, "[name=piece], [data-for]:not([data-for=all])") != null) {
                root.input("link").setValue("");
                root.choose("kind", kind() == Snippet.Kind.FRAME ? "frame" : "game");
            }
            presenter.choose();
        });
        Dom.on(root.part("link"), "input", event -> presenter.update());
        root.onClick("copy-snippet", () -> sharing.copy(root.input("snippet").getValue()));
        Texts.onChange(presenter::update);
    }

    @Override
    public Language language() {
        return Texts::get;
    }

    @Override
    public List<Embeddable> pieces() {
        return piecesIn(root);
    }

    /** The markup has an input for each, in a label with its title. */
    static List<Embeddable> piecesIn(Root root) {
        var pieces = new ArrayList<Embeddable>();
        for (HTMLElement radio : root.all("[name=piece]")) {
            HTMLElement label = Dom.as(radio.getParentNode());
            String title = label.querySelector("." + Texts.language()).getTextContent();
            pieces.add(new Embeddable(radio.getAttribute("value"), title, heightOf(radio)));
        }
        return pieces;
    }

    @Override
    public String tickedPiece() {
        return root.chosen("piece");
    }

    @Override
    public List<Option> tickedOptions() {
        var options = new ArrayList<Option>();
        for (HTMLElement group : root.all("[data-for]")) {
            for (HTMLElement option : new Root(group).all("[name]:checked")) {
                options.add(new Option(
                        group.getAttribute("data-for"),
                        option.getAttribute("name"),
                        option.getAttribute("value"),
                        heightOf(option)));
            }
        }
        if (root.input("own-accent").isChecked()) {
            options.add(new Option(
                    ALL, "accent", TextInput.colour(root.input("accent").getValue()), 0));
        }
        return options;
    }

    private static int heightOf(HTMLElement choice) {
        return choice.hasAttribute("data-height") ? TextInput.integer(choice.getAttribute("data-height")) : 0;
    }

    @Override
    public String pasted() {
        return root.input("link").getValue();
    }

    @Override
    public Snippet.Kind kind() {
        return root.chosen("kind", Snippet.Kind.values());
    }

    @Override
    public List<String> choices() {
        var choices = new ArrayList<String>();
        for (HTMLElement input : root.all("#choices :checked, #accent")) {
            choices.add(wordOf(Dom.as(input)));
        }
        return choices;
    }

    private static String wordOf(HTMLInputElement input) {
        return (input.getName().isEmpty() ? input.getId() : input.getName()) + "=" + input.getValue();
    }

    @Override
    public void restore(List<String> choices) {
        for (HTMLElement element : root.all("#choices [type=radio], #choices [type=checkbox]")) {
            HTMLInputElement input = Dom.as(element);
            if (choices.contains(wordOf(input))) {
                input.setChecked(true);
            }
        }
        for (String choice : choices) {
            if (choice.startsWith("accent=")) {
                root.input("accent").setValue(choice.substring("accent=".length()));
            }
        }
    }

    @Override
    public void tick(String piece) {
        root.choose("piece", piece);
    }

    @Override
    public void showOptionsOf(String piece) {
        root.part("choices").setAttribute("data-piece", piece);
    }

    @Override
    public void showSnippet(String code, @Nullable Message complaint) {
        root.input("snippet").setValue(code);
        root.show("bad-link", complaint != null);
        root.enable("copy-snippet", complaint == null);
        if (complaint != null) {
            root.text("bad-link", complaint);
        }
    }

    @Override
    public void showPreview(String markup) {
        root.part("preview").setInnerHTML(markup);
    }
}
