package masume.film.presenter;

import masume.film.Film;

/** What the film's page can show. */
public interface FilmView {

    void show(Film.Still still, Caption caption);

    /** The viewer may want it to play while it has to wait. */
    void showPlaying(boolean running, boolean wanted);
}
