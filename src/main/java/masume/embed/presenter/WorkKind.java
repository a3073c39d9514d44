package masume.embed.presenter;

import masume.blocks.drill.Fumen;
import masume.blocks.presenter.drill.DrillLink;
import masume.blocks.presenter.figure.DrillFigure;
import masume.core.TextInput;
import masume.film.presenter.FilmLink;
import masume.film.presenter.figure.FilmFigure;
import masume.mines.presenter.figure.PuzzleFigure;
import masume.page.address.Links;
import masume.page.address.Urls;
import masume.page.figure.Figure;
import masume.page.message.Language;
import org.jspecify.annotations.Nullable;

/** The three kinds of text that can be a figure. Each one's keyword is the page that plays it. */
public enum WorkKind {
    DRILL("masume-blocks"),
    LEARN("masume-mines"),
    FILM("masume-film");

    private final String fence;

    WorkKind(String fence) {
        this.fence = fence;
    }

    /** A text that cannot be read is refused. */
    public Figure figureOf(String text) {
        return switch (this) {
            case DRILL -> new DrillFigure(Fumen.readEither(text));
            case LEARN -> new PuzzleFigure(text);
            case FILM -> new FilmFigure(text);
        };
    }

    /** The language that Markdown names for it. */
    String fenceOf(String text) {
        return this == DRILL && Fumen.isIn(text) ? "fumen" : fence;
    }

    /** From the site's top. */
    String linkTo(Urls urls, String text) {
        String fragment = this == DRILL
                ? DrillLink.fragmentOf(urls, text)
                : Links.fragment(urls, this == FILM ? "script" : "text", text);
        return TextInput.keyword(this) + "/index.html#" + fragment;
    }

    /** Given a fragment with its hash sign. Null if that holds none. */
    @Nullable
    String textIn(Urls urls, String fragment, Language language) {
        Links.checkWhole(urls, fragment);
        return switch (this) {
            case DRILL -> DrillLink.textIn(urls, fragment, language);
            case LEARN ->
                Links.textIn(urls, fragment, Links.encodedIn(fragment, "analyse") == null ? "text" : "analyse");
            case FILM -> FilmLink.isOne(fragment) ? FilmLink.scriptIn(urls, fragment) : null;
        };
    }
}
