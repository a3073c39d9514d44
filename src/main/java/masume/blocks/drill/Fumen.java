package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Start;
import org.jspecify.annotations.Nullable;

/** A drill as a fumen, in which other programs share block diagrams. */
public final class Fumen {
    private Fumen() {}

    public static boolean isIn(String text) {
        return PastedFumen.in(text) != null;
    }

    /** The fumen in a text, without anything around it. Null if there is none, or a drill's own lines go with it. */
    public static @Nullable String foundIn(String text) {
        PastedFumen pasted = PastedFumen.in(text);
        if (pasted == null || !pasted.settings().isEmpty()) {
            return null;
        }
        // Only reading it can tell where it ends, if words may follow.
        int length = pasted.wordStarts().isEmpty() ? pasted.digits().length() : new FumenReader(pasted).length();
        return "v" + pasted.version() + "@" + pasted.digits().substring(0, length);
    }

    /** A fumen, or else a drill's own text. */
    public static Drill readEither(String text) {
        PastedFumen pasted = PastedFumen.in(text);
        if (pasted == null) {
            return DrillText.read(text);
        }
        Drill read = FumenPages.plainest(FumenPages.drillOf(new FumenReader(pasted).pages()));
        return DrillText.amended(read, pasted.settings());
    }

    /** With its pages or its solution. A comment that is too long for a fumen is refused. */
    public static String write(Drill drill) {
        return "v115@" + FumenWriter.digitsOf(FumenPages.of(drill));
    }

    /** A page for each, with its pieces as a quiz. */
    public static String write(List<Start> starts) {
        var pages = new ArrayList<DiagramPage>();
        for (Start start : starts) {
            pages.add(new DiagramPage(start.field(), null, false, PageComment.quizOf(start)));
        }
        return "v115@" + FumenWriter.digitsOf(pages);
    }
}
