package masume.blocks.presenter.versus.friend;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.core.Rng;
import masume.core.TextInput;
import masume.page.Environment;
import masume.room.Person;
import org.jspecify.annotations.Nullable;

/**
 * The match in a room, kept for a reload and for this browser's other tabs. It is written whenever the player's game stops, so
 * the page need not believe the friend about its own inputs.
 *
 * @param rival whose match it is. A guest's has the host's name alone
 * @param awaited the rival was connected, or their place was kept
 * @param complete false once play has gone on
 */
public record SavedFriendMatch(
        Person rival, boolean awaited, int savedAt, boolean complete, List<FriendMessage> messages) {
    /** With a hash of the room's key after it. It is this browser's own word, so no import brings it. */
    public static final String PREFIX = "versus.friend.";

    /** Friends who meet again later than this begin at 0–0. */
    private static final int KEPT_SECONDS = 30 * 60;

    private static final int HEAD_LINES = 5;

    /** Null if there is none. Those of any room that are too old are removed. */
    public static @Nullable SavedFriendMatch read(Environment page, String room) {
        for (String name : page.store().readableNames(PREFIX)) {
            SavedFriendMatch saved = page.store().readVersioned(name, SavedFriendMatch::decode);
            if (saved != null && saved.secondsOld(page) > KEPT_SECONDS) {
                page.store().remove(name);
            }
        }
        return page.store().readVersioned(nameOf(room), SavedFriendMatch::decode);
    }

    public static void remove(Environment page, String room) {
        page.store().remove(nameOf(room));
    }

    private static String nameOf(String room) {
        return PREFIX + (Rng.seedOf(room) >>> 1);
    }

    private static SavedFriendMatch decode(String text) {
        List<String> lines = TextInput.split(text, '\n');
        Refusal.checkIntact(lines.size() >= HEAD_LINES);
        var messages = new ArrayList<FriendMessage>();
        lines.subList(HEAD_LINES, lines.size()).forEach(line -> messages.add(FriendMessage.decode(line)));
        return new SavedFriendMatch(
                new Person(lines.get(0), lines.get(1)),
                lines.get(2).equals("1"),
                Math.max(0, TextInput.integer(lines.get(3))),
                lines.get(4).equals("1"),
                messages);
    }

    public int secondsOld(Environment page) {
        return page.clock().secondsSince2020() - savedAt;
    }

    /** An older copy must not stay behind where this one does not fit. */
    public void write(Environment page, String room) {
        var lines = new ArrayList<>(
                List.of(rival.secret(), rival.name(), awaited ? "1" : "0", "" + savedAt, complete ? "1" : "0"));
        messages.forEach(message -> lines.add(message.encode()));
        if (!page.store().tryWriteVersioned(nameOf(room), 1, String.join("\n", lines))) {
            remove(page, room);
            page.store().writeVersioned(nameOf(room), 1, String.join("\n", lines));
        }
    }
}
