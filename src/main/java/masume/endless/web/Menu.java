package masume.endless.web;

import java.util.function.Consumer;
import masume.browser.Clipboard;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.Keys;
import masume.browser.Notices;
import masume.browser.Page;
import masume.browser.Setting;
import masume.browser.Texts;
import masume.core.Refusal;
import masume.core.Typed;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.endless.protocol.Terms;

/** The dialogs: nickname, identity, private boards, a new world, and the first visit's tutorial. */
final class Menu {
    private final Destination destination;
    private final Consumer<Request> referee;
    private Runnable confirmed = () -> {};

    /** The last argument logs in with a recovery code. */
    Menu(Destination destination, Consumer<Request> referee, Consumer<String> logIn) {
        this.destination = destination;
        this.referee = referee;
        Dom.mark(Dom.document().getBody(), "data-shared", !destination.isLocal());
        onSubmit("nickname", "rename", () -> {
            referee.accept(
                    new Request.Rename(Names.nickname(Dom.input("nickname").getValue())));
            referee.accept(Request.Word.RANKING);
            Notices.flash("endless.renamed");
        });
        onSubmit("code", "log-in", () -> {
            String code = Names.code(Dom.input("code").getValue());
            if (code.isEmpty()) {
                // To the server, no code means a new player, who would replace this one.
                throw new Refusal("endless.error.unknown-code");
            }
            confirm("endless.confirm-log-in", () -> logIn.accept(code));
        });
        onSubmit("penalty", "create", this::create);
        Dom.onClick("copy-code", () -> Clipboard.copy(grouped(destination.secret())));
        Dom.onClick("new-world", this::askForNewWorld);
        Dom.onClick("forget", () -> confirm("endless.confirm-forget", () -> referee.accept(Request.Word.FORGET)));
        Dom.onClick("confirmed", () -> confirmed.run());
        Dom.onClick("play-locally", () -> playLocally(destination));
        Dom.onClick("to-main-board", () -> destination.go(destination.linkToMainBoard()));
        Dom.show("to-main-board", destination.isAwayFromMainBoard());
        showTutorialOnce();
    }

    static void playLocally(Destination destination) {
        destination.go(Page.address() + "?server=local");
    }

    void askForNewWorld() {
        confirm("endless.confirm-reset", () -> referee.accept(Request.Word.RESET));
    }

    private void confirm(String question, Runnable action) {
        confirmed = action;
        Texts.put("question", question);
        Dialogs.open("confirm");
    }

    private static void onSubmit(String field, String button, Runnable action) {
        Runnable checked = () -> {
            try {
                action.run();
            } catch (Refusal cause) {
                Notices.refuse(cause);
            }
        };
        Dom.onClick(button, checked);
        Keys.onEnter(field, checked);
    }

    /** An empty size is an endless board, and an empty density the usual hills. A density may be 0.2, 20 or 20%. */
    private void create() {
        String density = Typed.keyword(Dom.input("density").getValue()).replace("%", "");
        int thousandths = density.isEmpty() ? 0 : Typed.thousandths(density);
        int percent = thousandths > 0 && thousandths < 1000 ? (thousandths + 5) / 10 : (thousandths + 500) / 1000;
        var terms = new Terms(Terms.USUAL_BLOCK_SIZE, number("width"), number("height"), percent, number("penalty"));
        referee.accept(new Request.Create(terms));
    }

    private static int number(String id) {
        String typed = Typed.trim(Dom.input(id).getValue());
        return typed.isEmpty() ? 0 : Typed.integer(typed);
    }

    void enter(Reply.Created created) {
        destination.go(destination.linkTo(created.board()));
    }

    private static String grouped(String code) {
        var text = new StringBuilder();
        for (int i = 0; i < code.length(); i++) {
            text.append(i > 0 && i % 4 == 0 ? "-" : "").append(code.charAt(i));
        }
        return text.toString();
    }

    /** It lies on the board and not in a dialog, so it takes no focus and play can begin beside it. */
    private static void showTutorialOnce() {
        Dom.show("tutorial", Setting.load("endless.tutored", text -> text) == null);
        Dom.onClick("tutored", () -> {
            Setting.save("endless.tutored", "on");
            Dom.show("tutorial", false);
            Dom.focus(Dom.byId("board"));
        });
    }
}
