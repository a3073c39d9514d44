package masume.blocks.web.versus;

import masume.blocks.Field;
import masume.blocks.presenter.versus.VersusView;
import masume.blocks.web.FieldView;
import masume.browser.Root;
import masume.browser.widget.Readout;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;

/** One field, with its meter and its figures. */
final class HalfDisplay {
    final FieldView field;

    private final Root root;
    private final HTMLElement meter;
    private final Readout toGo;
    private final Readout speed;
    private final Readout perMinute;
    private final Readout perPiece;
    private int metered;

    HalfDisplay(Root root, Runnable redraw) {
        this.root = root;
        field = new FieldView(root, redraw);
        meter = root.part("meter");
        toGo = new Readout(root.part("to-go"));
        speed = new Readout(root.part("speed"));
        perMinute = new Readout(root.part("apm"));
        perPiece = new Readout(root.part("app"));
    }

    void showName(Message name, int wins) {
        root.text("name", name);
        root.part("wins").setAttribute("data-wins", "" + wins);
        root.text("wins", Message.of("versus.wins", wins));
    }

    /** Before a game, its pieces are not shown. */
    void draw(VersusView.Half half, boolean begun) {
        field.drawField(begun ? half.game() : null, half.effects());
        field.drawPreviews(begun ? half.game() : null);
        toGo.show("" + half.game().rowsToGo());
        speed.show(half.effort().piecesPerSecond());
        perMinute.show(half.effort().attackPerMinute());
        perPiece.show(half.effort().attackPerPiece());
        int waiting = Math.min(Field.VISIBLE_ROWS, half.meter().waiting());
        int ripe = Math.min(Field.VISIBLE_ROWS, half.meter().ripe());
        if (metered != (waiting << 8 | ripe)) {
            metered = waiting << 8 | ripe;
            meter.setAttribute("style", "--waiting:" + waiting + ";--ripe:" + ripe);
            meter.setAttribute("aria-valuenow", "" + waiting);
        }
    }
}
