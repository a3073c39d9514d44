package masume.blocks.presenter.drill;

import java.util.function.Function;
import masume.blocks.drill.DrillText;
import masume.blocks.presenter.figure.DrillFigure;
import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.page.message.Message;

/** The site's own drills, in the menu's order. A link and the record of those solved hold the names. */
public enum StockDrill {
    FIRST_TSD(Group.T_SPINS, """
        goal: tsd
        queue: T
        XXXX......
        XXX...XXXX
        XXXX.XXXXX
        solution: T2@4,1"""),
    ROOF(Group.T_SPINS, """
        goal: tsd
        queue: LT
        .......XXX
        XXX...XXXX
        XXXX.XXXXX
        solution: L0@2,3 T2@4,1"""),
    SINGLE(Group.T_SPINS, """
        goal: tss
        queue: T
        ......XXXX
        XXXX...XXX
        XX.XX.XXXX
        solution: T2@5,1"""),
    MINI(Group.T_SPINS, """
        goal: mini
        queue: T
        ....XXXXXX
        .XXXXXXXXX
        solution: TR@1,1"""),
    TRIPLE(Group.T_SPINS, """
        goal: tst
        queue: T
        XXXX......
        XXX.......
        XXX.XXXXXX
        XXX..XXXXX
        XXX.XXXXXX
        solution: TR@4,1"""),
    TWO_IN_A_ROW(Group.T_SPINS, """
        goal: 4 lines
        queue: TT
        XXXX......
        XXX...XXXX
        XXXX.XXXXX
        XXX...XXXX
        XXXX.XXXXX
        solution: T2@4,3 T2@4,1"""),
    STSD(Group.T_SPINS, """
        goal: 4 lines
        queue: TT
        XXXX..XXXX
        XXX...XXXX
        XXX.XXXXXX
        XXX..XXXXX
        XXX..XXXXX
        solution: TR@4,1 T2@4,1"""),
    TUCK(Group.OTHER_SPINS, """
        goal: 2 lines
        queue: OO
        XXXX......
        XX....XXXX
        XX....XXXX
        solution: O0@3,1 O0@5,1"""),
    S_DOUBLE(Group.OTHER_SPINS, """
        goal: 2 lines
        queue: S
        XXXXX..XXX
        XXXX..XXXX
        solution: S2@5,1"""),
    J_DOUBLE(Group.OTHER_SPINS, """
        goal: 2 lines
        queue: J
        XXX.XXXXXX
        XXX...XXXX
        solution: J0@4,1"""),
    Z_TRIPLE(Group.OTHER_SPINS, """
        goal: 3 lines
        queue: Z
        XXXX......
        XXXXX.XXXX
        XXXX..XXXX
        XXXX.XXXXX
        solution: ZR@5,1"""),
    FOUR_WIDE(Group.OTHER_SPINS, """
        goal: 6 lines
        queue: ZLTJSO
        XXX....XXX
        XXX....XXX
        XXX....XXX
        XXX....XXX
        XXX....XXX
        XXXXXX.XXX
        solution: LL@6,1 TR@4,1 J0@5,2 S2@5,1 ZL@4,1 O0@6,1"""),
    TKI(Group.OPENERS, """
        goal: shape
        queue: ILOSZJ
        solution: I0@4,1 LR@1,1 O0@9,1 SR@7,1 Z0@4,2 J2@4,3"""),
    TKI_FIRE(Group.OPENERS, """
        goal: tsd
        queue: ITLOSZJ
        solution: I0@4,1 LR@1,1 O0@9,1 SR@7,1 Z0@4,2 J2@4,3 T2@2,1"""),
    DT_CANNON(Group.OPENERS, """
        goal: tst
        queue: TT
        ..XXXXXXXX
        ...XXXXXXX
        XX.XXXXXXX
        X..XXXXXXX
        X...XXXXXX
        XX.XXXXXXX
        XX.XXXXXXX
        solution: T2@2,2 TL@2,1"""),
    PCO(Group.OPENERS, """
        goal: shape
        queue: JIOZLTS
        solution: J0@1,1 O0@2,2 Z0@7,1 L2@1,3 TL@9,1 S0@8,3"""),
    GRACE(Group.OPENERS, """
        goal: shape
        queue: JLTSZOI
        solution: J0@1,1 L0@4,1 SL@1,2 ZR@5,2 O0@3,2 I0@2,4"""),
    TWO_LINES(Group.PERFECT_CLEARS, """
        goal: pc
        queue: OIJOL
        solution: O0@1,1 I0@4,1 J2@6,1 O0@9,1 L2@3,1"""),
    PCO_FINISH(Group.PERFECT_CLEARS, """
        goal: pc
        queue: TLOJ
        hold: I
        LLL.....SS
        LOO....SST
        JOO...ZZTT
        JJJ....ZZT
        solution: TR@4,1 IR@6,1 LL@4,1 JR@7,1"""),
    GRACE_FINISH(Group.PERFECT_CLEARS, """
        goal: pc
        queue: SJLZ
        hold: T
        XXXXXX....
        XXXXXX....
        XXXXXX....
        XXXXXX....
        solution: S0@8,1 TR@7,1 LL@9,1 Z2@7,1"""),
    WHOLE(Group.PERFECT_CLEARS, """
        goal: pc
        queue: LSIOZJTTSLO
        solution: L0@1,1 S0@4,1 I0@6,1 O0@1,2 ZR@7,2 J2@1,3 TR@4,2 T2@5,3 S0@8,2 LL@9,1""");

    public enum Group {
        T_SPINS,
        OTHER_SPINS,
        OPENERS,
        PERFECT_CLEARS
    }

    private final Group group;
    private final String text;

    StockDrill(Group group, String text) {
        this.group = group;
        this.text = text;
    }

    public Group group() {
        return group;
    }

    public Message title() {
        return Message.of("drill.title." + TextInput.keyword(this));
    }

    Message tip() {
        return Message.of("drill.tip." + TextInput.keyword(this));
    }

    public Drawing picture() {
        return new DrillFigure(DrillText.read(text)).draw(0);
    }

    String untitled() {
        return text;
    }

    String text(Function<Message, String> language) {
        return "title: " + language.apply(title()) + "\n" + text;
    }
}
