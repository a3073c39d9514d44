package masume.film;

import static masume.film.Frame.glide;

/** A letter crosses twelve cells, from a postbox in town to a grandmother's house. */
final class Screenplay {
    private static final String CHILD = "🧒";
    private static final String GRANDMOTHER = "👵";
    private static final String LETTER = "💌";
    private static final String TRAIN = "🚃";
    private static final String BOAT = "⛵";
    private static final String SUN = "🌞";
    private static final String SPARKLE = "✨";
    private static final String DROP = "💧";
    private static final String WIND = "💨";

    private static final int STORE = 1;
    private static final int POSTBOX = 2;
    private static final int NEAR_BANK = 3;
    private static final int FAR_BANK = 7;
    private static final int MOUNTAIN = 8;
    private static final int RICE = 9;
    private static final int MAILBOX = 10;
    private static final int HOUSE = 11;

    private Screenplay() {}

    static Scene[] scenes() {
        return new Scene[] {
            Scene.card(1, "12マスのてがみ", 4 * Scene.CARD_FPS),
            Scene.act(2, "一 とおいふたり", 8, 8, 8, Screenplay::farApart),
            Scene.card(3, "あきのはじめ"),
            Scene.act(4, "二 ポストまで", 8, 8, 36, Screenplay::toThePostbox),
            Scene.act(5, "三 てがみのたび", 10, 9, 20, Screenplay::theLetterTravels),
            Scene.card(6, "ところが"),
            Scene.act(7, "四 やまでとまる", 7, 10, 34, Screenplay::storm),
            Scene.act(8, "五 まいにちポストをみる", 10, 8, 16, Screenplay::tenDays),
            Scene.card(9, "とおかめのあさ"),
            Scene.act(10, "六 またうごきだす", 6, 10, 38, Screenplay::movingAgain),
            Scene.act(11, "七 とどいた", 9, 8, 32, Screenplay::delivered),
            Scene.card(12, "へんじがでた"),
            Scene.act(13, "八 へんじのたび", 10, 9, 16, Screenplay::theReplyTravels),
            Scene.card(14, "ついたのは"),
            Scene.act(15, "九 てがみではなく", 9, 9, 56, Screenplay::notALetter),
            Scene.act(16, "十 ひとつのマス", 7, 10, 42, Screenplay::oneCell),
            Scene.card(17, "1マスになった", 4 * Scene.CARD_FPS),
        };
    }

    /** A day passes between the two. At dusk the child's love sets out by itself, and gets as far as the river. */
    private static String farApart(int frame, int count) {
        return Frame.map()
                .put(glide(frame, 0, count, 2, 10), SUN)
                .put(glide(frame, 0, count, 10, 5), "⛅")
                .put(glide(frame, 8, 40, 12, -1), "💭")
                .putIf(during(frame, 46, 59), glide(frame, 46, 56, 1, NEAR_BANK), "💕")
                .putIf(during(frame, 59, 62), NEAR_BANK + 1, DROP)
                .put(0, CHILD)
                .put(HOUSE, GRANDMOTHER)
                .text();
    }

    /** The child reaches the postbox, loses heart, and tries again. */
    private static String toThePostbox(int frame, int count) {
        int child = during(frame, 16, 26) || frame >= 36 ? STORE : 0;
        boolean slipping = during(frame, 44, 52) && frame % 4 < 2;
        return Frame.map()
                .put(glide(frame, 0, count, 12, 4), "🍂")
                .put(glide(frame, 20, 56, 12, NEAR_BANK), "🍁")
                .putIf(frame >= 4, child, CHILD)
                .putIf(during(frame, 8, 44) || slipping, child + 1, LETTER)
                .putIf(during(frame, 54, 60), POSTBOX, SPARKLE)
                .text();
    }

    private static String theLetterTravels(int frame, int count) {
        double x = glide(frame, 0, count - 8, POSTBOX, FAR_BANK);
        return Frame.map()
                .put(STORE, CHILD)
                .putIf(during(frame, 10, 38), 6, "🦆")
                .putIf(during(frame, 46, 50) || during(frame, 56, 60), 4, "🐟")
                .put(glide(frame, 30, 80, 12, RICE - 1), frame < 76 ? "🐦" : "🗻")
                .put(x, carrier(x, LETTER))
                .text();
    }

    /** The storm comes over from the town and sits on the mountain. When it is gone, the train has not moved. */
    private static String storm(int frame, int count) {
        var picture = Frame.map();
        int rain = Math.min(frame / 6, (count - 8 - frame) / 3);
        for (int drop = 0; drop < Math.min(rain, 4); drop++) {
            picture.put(Math.floorMod(frame / 2 * 5 + drop * 3, Frame.CELLS), DROP);
        }
        return picture.putIf(during(frame, 10, 54), frame % 14 - 1, WIND)
                .put(frame < 16 ? FAR_BANK : MOUNTAIN, TRAIN)
                .putIf(frame < 58, frame < 28 ? glide(frame, 4, 28, -1, FAR_BANK) : frame / 3 % 2 * 2 + FAR_BANK, "🌀")
                .text();
    }

    private static String tenDays(int frame, int count) {
        boolean day = frame % 8 < 4;
        return Frame.map()
                .put(MOUNTAIN, TRAIN)
                .put(0, day ? SUN : "🌙")
                .put(HOUSE, day ? GRANDMOTHER : "💤")
                .text();
    }

    /** Two false starts, and then the train gets off the mountain. */
    private static String movingAgain(int frame, int count) {
        int train = frame < 36 ? MOUNTAIN : RICE;
        return Frame.map()
                .put(0, SUN)
                .putIf(frame >= 8, 5, "🌈")
                .putIf(during(frame, 16, 19) || during(frame, 24, 27) || during(frame, 32, 42), train - 1, WIND)
                .put(train, frame < count - 12 ? TRAIN : LETTER)
                .text();
    }

    /** Two seconds of stillness on each side of the key frame, so that no eye is elsewhere when the flag goes up. */
    private static String delivered(int frame, int count) {
        String mailbox = frame < 16 ? "📪" : frame < 38 ? "📫" : frame < 44 ? "📬" : LETTER;
        return Frame.map()
                .put(MAILBOX, mailbox)
                .putIf(frame >= 32, HOUSE, GRANDMOTHER)
                .putIf(during(frame, 54, 60), RICE, DROP)
                .putIf(frame >= count - 10, RICE, frame % 4 < 2 ? "💗" : "💕")
                .text();
    }

    /** Nobody stands at the house, and nothing shows what the train is carrying. */
    private static String theReplyTravels(int frame, int count) {
        double x = glide(frame, 0, count - 8, RICE, NEAR_BANK + 1);
        return Frame.map()
                .put(MAILBOX, "📭")
                .putIf(frame >= 40, STORE, CHILD)
                .putIf(frame >= 10 && frame % 6 < 3, x + 1, x < FAR_BANK - 0.5 ? "🦆" : WIND)
                .put(x, carrier(x, TRAIN))
                .text();
    }

    /** The child finds the postbox empty and turns for home. Behind, someone steps off the boat. */
    private static String notALetter(int frame, int count) {
        return Frame.map()
                .put(MAILBOX, "📭")
                .put(NEAR_BANK + 1, BOAT)
                .putIf(during(frame, 10, 16) || during(frame, 20, 30), POSTBOX, "📭")
                .put(frame < 32 ? STORE : 0, CHILD)
                .putIf(during(frame, 36, 52) && frame % 6 < 4, STORE, DROP)
                .putIf(frame >= 50, frame < 60 ? NEAR_BANK + 1 : NEAR_BANK, GRANDMOTHER)
                .putIf(frame >= count - 14 && frame % 4 < 2, STORE, SPARKLE)
                .text();
    }

    /** They take turns in one cell, faster and faster, until they cannot be told apart and the distance dissolves. */
    private static String oneCell(int frame, int count) {
        var picture = Frame.map().put(MAILBOX, "📭").put(NEAR_BANK + 1, BOAT);
        if (frame < 22) {
            return picture.put(frame < 6 ? 0 : STORE, CHILD)
                    .put(frame < 13 ? NEAR_BANK : POSTBOX, GRANDMOTHER)
                    .text();
        }
        if (frame < 42) {
            int turn = frame < 34 ? (frame - 22) / 3 : frame;
            return picture.put(POSTBOX, turn % 2 == 0 ? CHILD : GRANDMOTHER).text();
        }
        for (int reach = 1; reach <= glide(frame, 44, count - 8, 0, HOUSE - POSTBOX); reach++) {
            picture.put(POSTBOX - reach, SPARKLE).put(POSTBOX + reach, SPARKLE);
        }
        return picture.put(POSTBOX, "💗").text();
    }

    /** What carries the mail at a place: a boat on the river, a train beyond it. */
    private static String carrier(double x, String inTown) {
        return x < NEAR_BANK + 0.5 ? inTown : x < FAR_BANK - 0.5 ? BOAT : TRAIN;
    }

    private static boolean during(int frame, int start, int end) {
        return frame >= start && frame < end;
    }
}
