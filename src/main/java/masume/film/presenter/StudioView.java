package masume.film.presenter;

import masume.film.Film;
import masume.page.editor.Editor;

/** What the studio can show besides the film that is playing. */
public interface StudioView {
    FilmView screen();

    Editor.View editor();

    void load(Film film);
}
