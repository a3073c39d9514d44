package masume.endless;

import java.util.ArrayList;
import java.util.List;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;

/** The players of a local world, as stored. The first is the one whose browser it is, and the others have been guests. */
public final class PlayerSheet {
    public static final String KEY = "player";
    private static final Envelope ENVELOPE = new Envelope("p", 2);

    /** A player's totals, and what they made on the day when they last scored. */
    public record Row(
            String name, int points, int streak, int day, int pointsThatDay, int patches, int patchesThatDay) {
        public static Row named(String name) {
            return new Row(name, 0, 0, 0, 0, 0, 0);
        }
    }

    private PlayerSheet() {}

    public static List<Row> decode(String sheet) {
        return ENVELOPE.open(sheet, in -> read(in, false), in -> read(in, true));
    }

    /** Version 1 has the host alone, without patches. */
    private static List<Row> read(ByteReader in, boolean withPatches) {
        var rows = new ArrayList<Row>();
        do {
            rows.add(new Row(
                    in.text(),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.signed(),
                    withPatches ? in.number() : 0,
                    withPatches ? in.number() : 0));
        } while (withPatches && in.remaining() > 0);
        return rows;
    }

    public static String encode(List<Row> rows) {
        var out = new ByteWriter();
        for (Row it : rows) {
            out.text(it.name).number(it.points).number(it.streak).number(it.day).signed(it.pointsThatDay);
            out.number(it.patches).number(it.patchesThatDay);
        }
        return ENVELOPE.wrap(out);
    }
}
