package masume.film;

import java.util.List;

/**
 * A stretch of a film at one frame rate: a picture, or a card whose title is typed out.
 *
 * @param namedAt the frame by which the scene has shown what its title says
 * @param map the cells in front of which its sprites move, or empty if its frames are plain text
 */
public record Scene(
        int number, String title, boolean isCard, int frameCount, int fps, int namedAt, String map, Staging staging) {
    public static final int CARD_FPS = 5;
    public static final int CARD_SECONDS = 3;
    private static final String CURSOR = "▍";

    @FunctionalInterface
    public interface Staging {
        String text(int frame, int frameCount);
    }

    static Scene card(int number, String text) {
        return card(number, text, CARD_SECONDS * CARD_FPS);
    }

    public static Scene card(int number, String text, int frameCount) {
        List<String> characters = Frame.cellsOf(text);
        return new Scene(number, text, true, frameCount, CARD_FPS, characters.size() - 1, "", (frame, count) -> {
            var typed = new StringBuilder();
            for (int i = 0; i <= frame && i < characters.size(); i++) {
                typed.append(characters.get(i));
            }
            return typed.append(frame % 2 == 1 ? CURSOR : "").toString();
        });
    }

    static Scene act(int number, String title, int seconds, int fps, int namedAt, Staging staging) {
        return new Scene(number, title, false, seconds * fps, fps, namedAt, Frame.LAND, staging);
    }

    public int millis() {
        return frameCount * 1000 / fps;
    }

    public String text(int frame) {
        return staging.text(frame, frameCount);
    }
}
