package masume.blocks.web.coach;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.presenter.coach.CoachPresenter;
import masume.blocks.presenter.coach.CoachView;
import masume.blocks.review.MoveMarks;
import masume.browser.Dom;
import masume.browser.Root;
import masume.core.TextInput;

/** The stack's height through the game, with a lane under it for each kind of mark. A slider lies unseen over it. */
final class Timeline {
    private static final int LANE = 5;

    private final Root root;

    Timeline(Root root) {
        this.root = root;
    }

    void connect(CoachPresenter presenter) {
        Dom.on(
                root.part("move"),
                "input",
                event -> presenter.goTo(TextInput.integer(root.input("move").getValue()) - 1));
        root.onClick("earlier", () -> presenter.step(-1));
        root.onClick("later", () -> presenter.step(1));
        for (MoveMarks.Kind kind : MoveMarks.Kind.values()) {
            root.onClick("next-" + TextInput.keyword(kind), () -> presenter.goToNext(kind));
        }
    }

    /** A move is one unit wide, and a row of the field one unit high. */
    void draw(CoachView.Report report) {
        List<MoveMarks> moves = report.marks();
        var heights = new StringBuilder("M0 " + Field.VISIBLE_ROWS);
        for (MoveMarks move : moves) {
            heights.append('V')
                    .append(Math.max(0, Field.VISIBLE_ROWS - move.height()))
                    .append("h1");
        }
        var svg = new StringBuilder(path("heights", heights + "V" + Field.VISIBLE_ROWS));
        for (MoveMarks.Kind kind : MoveMarks.Kind.values()) {
            svg.append(laneOf(kind, moves));
        }
        int bottom = Field.VISIBLE_ROWS + LANE * MoveMarks.Kind.values().length;
        for (int first : report.rounds()) {
            svg.append(path("round", "M" + first + " 0V" + bottom));
        }
        for (CoachView.Lesson lesson : report.lessons()) {
            svg.append(path("costly", "M" + lesson.index() + ".5 0V" + Field.VISIBLE_ROWS));
        }
        root.part("lanes")
                .setInnerHTML("<svg aria-hidden=\"true\" preserveAspectRatio=\"none\" viewBox=\"0 0 " + moves.size()
                        + " " + bottom + "\">" + svg + "</svg>");
        root.part("lanes").setAttribute("style", "--moves:" + moves.size());
        root.part("move").setAttribute("max", "" + moves.size());
    }

    /** It also puts the count on the kind's button. */
    private String laneOf(MoveMarks.Kind kind, List<MoveMarks> moves) {
        var ticks = new StringBuilder();
        int count = 0;
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).has(kind)) {
                ticks.append('M')
                        .append(i)
                        .append(".5 ")
                        .append(Field.VISIBLE_ROWS + LANE * kind.ordinal() + 1)
                        .append('v')
                        .append(LANE - 1);
                count += kind == MoveMarks.Kind.GARBAGE ? moves.get(i).garbage() : 1;
            }
        }
        String name = TextInput.keyword(kind);
        root.text("count-" + name, "" + count);
        root.enable("next-" + name, count > 0);
        return path(name, ticks.toString());
    }

    private static String path(String className, String steps) {
        return "<path class=\"" + className + "\" d=\"" + steps + "\"/>";
    }

    void point(int index) {
        root.input("move").setValue("" + (index + 1));
        root.part("timeline").setAttribute("style", "--move:" + index);
    }
}
