package masume.film;

import java.util.ArrayList;
import java.util.List;

/** The scenes end to end: every frame, with its text and the time at which it is due. */
public final class Film {
    /** One frame in its place. It is on screen from {@code start} until {@code end}, in milliseconds. */
    public record Still(int number, Scene scene, int inScene, int start, int end) {
        /** It is staged only now, as a film may have thousands. */
        public String text() {
            return scene.text(inScene);
        }

        public boolean mayBeNamed() {
            return inScene >= scene.namedAt();
        }
    }

    private final Scene[] scenes;
    private final List<Still> stills = new ArrayList<>();

    /** The site's own. */
    public Film() {
        this(Screenplay.scenes());
    }

    public Film(Scene[] scenes) {
        this.scenes = scenes.clone();
        int sceneStart = 0;
        for (Scene scene : scenes) {
            for (int frame = 0; frame < scene.frameCount(); frame++) {
                int start = sceneStart + frame * 1000 / scene.fps();
                int end = sceneStart + (frame + 1) * 1000 / scene.fps();
                stills.add(new Still(stills.size(), scene, frame, start, end));
            }
            sceneStart += scene.millis();
        }
    }

    public Scene[] scenes() {
        return scenes.clone();
    }

    public int frameCount() {
        return stills.size();
    }

    /** In cells, of which a Latin letter takes half. */
    public int widestFrame() {
        int halves = 0;
        for (Still still : stills) {
            // A map's frames are all as wide, and a card is widest at its end.
            boolean decides = still.scene().map().isEmpty()
                    ? !still.scene().isCard()
                            || still.inScene() >= still.scene().frameCount() - 2
                    : still.inScene() == 0;
            int width = 0;
            for (String cell : Frame.cellsOf(decides ? still.text() : "")) {
                width += cell.charAt(0) < 0x250 && still.scene().map().isEmpty() ? 1 : 2;
            }
            halves = Math.max(halves, width);
        }
        return (halves + 1) / 2;
    }

    public int millis() {
        return stills.get(stills.size() - 1).end();
    }

    public boolean hasFrame(String text) {
        for (Still still : stills) {
            if (still.text().equals(text)) {
                return true;
            }
        }
        return false;
    }

    public Still still(int number) {
        return stills.get(number);
    }

    /** The frame after (1) or before (-1) the one at a time, as far as there is one. */
    public Still beside(int millis, int direction) {
        return still(Math.max(0, Math.min(frameCount() - 1, at(millis).number() + direction)));
    }

    /** The frame on screen at a time. The film loops. */
    public Still at(int millis) {
        int time = millis % millis();
        int low = 0;
        int high = stills.size() - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (stills.get(middle).end() <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return stills.get(low);
    }
}
