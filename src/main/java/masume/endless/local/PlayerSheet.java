package masume.endless.local;

import masume.core.ByteWriter;
import masume.core.Day;
import masume.core.Envelope;

/** The one player of a local world, as stored: their standing, and what they made on the day when they last scored. */
record PlayerSheet(String name, int points, int streak, int day, int pointsThatDay) {
    private static final Envelope ENVELOPE = new Envelope("p", 1);

    static PlayerSheet decode(String sheet) {
        return ENVELOPE.open(
                sheet, in -> new PlayerSheet(in.text(), in.number(), in.number(), in.number(), in.signed()));
    }

    String encode() {
        return ENVELOPE.seal(new ByteWriter()
                .text(name)
                .number(points)
                .number(streak)
                .number(day)
                .signed(pointsThatDay));
    }

    int pointsOn(Day asked) {
        return day == asked.number() ? Math.max(0, pointsThatDay) : 0;
    }
}
