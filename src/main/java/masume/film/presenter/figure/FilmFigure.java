package masume.film.presenter.figure;

import java.util.List;
import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.drawing.Glyphs;
import masume.drawing.Layer;
import masume.drawing.Paint;
import masume.film.Film;
import masume.film.Frame;
import masume.film.Scene;
import masume.film.script.Script;
import masume.page.figure.Figure;
import masume.page.message.Language;

/** A film in its drawn bar, with a page for each frame. */
public final class FilmFigure implements Figure {
    private static final int CELL = 240;
    private static final int LETTERS = 190;
    private static final int HEIGHT = 600;
    private static final int BAR = 360;
    private static final int MARGIN = 60;
    private static final int FRAME_LEFT = 360;
    private static final int HOLE = 60;

    private final String text;
    private final Script script;
    private final Film film;
    private final int width;

    public FilmFigure(String text) {
        this.text = text;
        script = Script.read(text);
        film = script.film();
        width = FRAME_LEFT + Math.max(4, film.widestFrame()) * CELL + 3 * MARGIN;
    }

    @Override
    public String title() {
        return script.title();
    }

    @Override
    public boolean canBePlayed() {
        return false;
    }

    @Override
    public boolean isFilm() {
        return true;
    }

    @Override
    public int pages() {
        return film.frameCount();
    }

    @Override
    public int millis(int page) {
        return film.still(page).end() - film.still(page).start();
    }

    /** The middle of its first scene that is no card. */
    @Override
    public int poster() {
        int first = 0;
        for (Scene scene : film.scenes()) {
            if (!scene.isCard()) {
                return first + scene.frameCount() / 2;
            }
            first += scene.frameCount();
        }
        return first - 1;
    }

    @Override
    public String comment(int page) {
        Scene scene = film.still(page).scene();
        return scene.isCard() ? "" : scene.title();
    }

    @Override
    public Drawing draw(int page) {
        var drawing = new Drawing(width, HEIGHT, Paint.CELLULOID);
        Layer holes = drawing.fill(Paint.SPROCKET);
        for (int x = HOLE / 2; x + HOLE < width; x += 2 * HOLE) {
            holes.box(x, 30, HOLE, 50).box(x, HEIGHT - 80, HOLE, 50);
        }
        int end = MARGIN + BAR / 2;
        drawing.lines(Paint.GROUND, BAR).add(end, HEIGHT / 2, width - end, HEIGHT / 2);
        Glyphs.draw(drawing.lines(Paint.MUTED, 14), '#', end, HEIGHT / 2, 110);
        Film.Still still = film.still(page);
        int baseline = HEIGHT / 2 + LETTERS * 7 / 20;
        List<String> map = Frame.cellsOf(still.scene().map());
        List<String> cells = map.isEmpty() ? List.of(still.text()) : Frame.cellsOf(still.text());
        for (int i = 0; i < cells.size(); i++) {
            boolean scenery = i < map.size() && map.get(i).equals(cells.get(i));
            drawing.write(new Drawing.Lettering(cells.get(i), FRAME_LEFT + i * CELL, baseline, LETTERS, scenery));
        }
        return drawing;
    }

    @Override
    public String describe(int page, Language language) {
        return language.say(
                "figure.film", (film.millis() + 999) / 1000, film.still(page).text());
    }

    /** A script is emoji already. */
    @Override
    public String asEmoji(int page) {
        return TextInput.trim(text);
    }
}
