package masume.film;

/**
 * A stretch of the film at one frame rate: a picture, or a card whose title is typed out.
 *
 * @param namedAt the frame by which the scene has shown what its title says
 */
public record Scene(int number, String title, boolean isCard, int seconds, int fps, int namedAt, Staging staging) {
    private static final int CARD_FPS = 5;
    private static final String CURSOR = "▍";

    @FunctionalInterface
    public interface Staging {
        String text(int frame, int frameCount);
    }

    static Scene card(int number, String text) {
        return card(number, text, 3);
    }

    static Scene card(int number, String text, int seconds) {
        return new Scene(number, text, true, seconds, CARD_FPS, text.length() - 1, (frame, count) -> {
            int shown = Math.min(frame + 1, text.codePointCount(0, text.length()));
            return text.substring(0, text.offsetByCodePoints(0, shown)) + (frame % 2 == 1 ? CURSOR : "");
        });
    }

    static Scene act(int number, String title, int seconds, int fps, int namedAt, Staging staging) {
        return new Scene(number, title, false, seconds, fps, namedAt, staging);
    }

    public int frameCount() {
        return seconds * fps;
    }

    public String text(int frame) {
        return staging.text(frame, frameCount());
    }
}
