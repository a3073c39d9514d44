package masume.page.replay;

import masume.core.TextInput;

/** The keys that video players have in common. */
public final class PlayerKeys {
    private static final int JUMP_MILLIS = 5000;

    private PlayerKeys() {}

    /** Given what the key types, or else its name, in lower case. Tells whether it is one of these keys. */
    public static boolean press(String key, boolean repeat, Playable player) {
        // A jump must not be most of a short replay.
        int jump = Math.min(JUMP_MILLIS, player.length() / 10 + 1);
        switch (key) {
            case " ", "k" -> {
                if (!repeat) {
                    player.toggle();
                }
            }
            case "arrowleft", "arrowdown" -> seek(player, (double) player.position() - jump);
            case "arrowright", "arrowup" -> seek(player, (double) player.position() + jump);
            case "j" -> seek(player, player.position() - 2.0 * jump);
            case "l" -> seek(player, player.position() + 2.0 * jump);
            case "home" -> seek(player, 0);
            case "end" -> seek(player, player.length());
            case ",", "." -> player.step(key.equals(".") ? 1 : -1);
            case "<", ">" -> player.changeSpeed(key.equals(">") ? 1 : -1);
            case "escape" -> player.leave();
            default -> {
                int digit = key.length() == 1 ? TextInput.integer(key) : -1;
                if (digit < 0) {
                    return false;
                }
                seek(player, player.length() / 10.0 * digit);
            }
        }
        return true;
    }

    private static void seek(Playable player, double millis) {
        player.seek((int) Math.max(0, Math.min(player.length(), millis)));
    }
}
