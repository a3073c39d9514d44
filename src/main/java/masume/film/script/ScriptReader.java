package masume.film.script;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.film.Film;
import masume.film.Frame;
import masume.film.Scene;
import org.jspecify.annotations.Nullable;

/** Turns a script's lines into scenes. A line is a heading with a colon, a sprite of the scene above it, or else a frame. */
final class ScriptReader {
    private static final int USUAL_FPS = 8;

    /** Browsers cap how often the address may change. */
    private static final int HIGHEST_FPS = 12;

    private static final int USUAL_MILLIS = 4000;
    private static final int MOST_SPRITES = 60;
    private static final int LONGEST_TITLE = 100;

    private final List<Scene> scenes = new ArrayList<>();
    private final List<Script.Part> parts = new ArrayList<>();
    private String title = "";
    private String map = "・";
    private int framesBefore;
    private int millisBefore;

    /** Of the scene that is being read, if it has sprites. */
    private @Nullable List<Sprite> sprites;

    /** The plain frames that are not yet a scene. */
    private List<String> frames = new ArrayList<>();

    private String sceneTitle = "";
    private int fps = USUAL_FPS;

    Script read(List<SourceLine> lines) {
        for (SourceLine line : lines) {
            if (!line.text().startsWith("//")) {
                take(line);
            }
            if (millisBefore + frames.size() * 1000 / fps > Words.LONGEST_MILLIS) {
                throw line.refusal("script.bad.long", Words.LONGEST_MILLIS / 1000);
            }
        }
        endScene();
        if (scenes.isEmpty()) {
            throw new Refusal("script.bad.empty");
        }
        var all = new Scene[scenes.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = scenes.get(i);
        }
        return new Script(title, new Film(all), parts);
    }

    private void take(SourceLine line) {
        switch (line.key()) {
            case "title" -> title = titleOf(line.value(), line);
            case "map" -> map = Words.forBar(line.value(), line);
            case "card" -> takeCard(line);
            case "scene" -> takeScene(line);
            case "frames" -> readHeading(new Words(line, line.value()), line);
            default -> takeContent(line);
        }
    }

    private void takeContent(SourceLine line) {
        line.refuseSlip("title map card scene frames");
        if (sprites == null) {
            var words = new Words(line, line.text());
            words.next();
            if (words.takes("at") || words.takes("from")) {
                throw line.refusal("script.bad.no-scene");
            }
            frames.add(Words.forBar(line.text(), line));
            parts.add(new Script.Part(line.number(), framesBefore + frames.size() - 1, framesBefore + frames.size()));
        } else if (sprites.size() < MOST_SPRITES) {
            sprites.add(new Sprite(line, scenes.get(scenes.size() - 1).frameCount(), fps));
        } else {
            throw line.refusal("script.bad.crowded", MOST_SPRITES);
        }
    }

    /** A card that is nothing but "3s" says that. */
    private void takeCard(SourceLine line) {
        endScene();
        var words = new Words(line, line.value());
        int millis = words.left() > 1 ? words.measure("s", Scene.CARD_SECONDS * 1000) : Scene.CARD_SECONDS * 1000;
        add(
                Scene.card(
                        scenes.size() + 1, Words.forBar(words.rest(), line), frameCount(millis, Scene.CARD_FPS, line)),
                line);
    }

    private void takeScene(SourceLine line) {
        var words = new Words(line, line.value());
        int count = readHeading(words, line);
        var cast = new ArrayList<Sprite>();
        String land = new Frame(map).text();
        add(
                new Scene(scenes.size() + 1, sceneTitle, false, count, fps, 0, land, (frame, frameCount) -> {
                    var picture = new Frame(land);
                    for (Sprite sprite : cast) {
                        sprite.drawOn(picture, frame);
                    }
                    return picture.text();
                }),
                line);
        sprites = cast;
    }

    /** Seconds and a frame rate in either order, and then a title. Returns how many frames those seconds have. */
    private int readHeading(Words words, SourceLine line) {
        endScene();
        int millis = words.measure("s", USUAL_MILLIS);
        int rate = words.measure("fps", USUAL_FPS * 1000);
        millis = words.measure("s", millis);
        if (rate < 1000 || rate > HIGHEST_FPS * 1000 || rate % 1000 != 0) {
            throw line.refusal("script.bad.fps", HIGHEST_FPS);
        }
        fps = rate / 1000;
        sceneTitle = titleOf(words.rest(), line);
        if (!sceneTitle.isEmpty()
                && TextInput.integer(TextInput.words(sceneTitle).get(0)) >= 0) {
            throw line.refusal("script.bad.unit", TextInput.words(sceneTitle).get(0));
        }
        return frameCount(millis, fps, line);
    }

    private static int frameCount(int millis, int rate, SourceLine line) {
        if (millis <= 0 || millis > Words.LONGEST_MILLIS) {
            throw line.refusal("script.bad.long", Words.LONGEST_MILLIS / 1000);
        }
        return Math.max(1, Words.framesIn(millis, rate));
    }

    private static String titleOf(String words, SourceLine line) {
        if (words.length() > LONGEST_TITLE) {
            throw line.refusal("source.long-title", LONGEST_TITLE);
        }
        return words;
    }

    private void endScene() {
        List<String> plain = frames;
        if (!plain.isEmpty()) {
            add(new Scene(
                    scenes.size() + 1,
                    sceneTitle,
                    false,
                    plain.size(),
                    fps,
                    0,
                    "",
                    (frame, count) -> plain.get(frame)));
        }
        frames = new ArrayList<>();
        sprites = null;
        sceneTitle = "";
        fps = USUAL_FPS;
    }

    private void add(Scene scene, SourceLine heading) {
        parts.add(new Script.Part(heading.number(), framesBefore, framesBefore + scene.frameCount()));
        add(scene);
    }

    private void add(Scene scene) {
        scenes.add(scene);
        framesBefore += scene.frameCount();
        millisBefore += scene.millis();
    }
}
