package masume.endless.web;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import masume.browser.Clipboard;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.Keys;
import masume.browser.Notices;
import masume.browser.Page;
import masume.browser.Setting;
import masume.browser.Texts;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import org.teavm.jso.dom.html.HTMLElement;

/** The dialogs: nickname, identity, private boards, a new world, and the first visit's tutorial. */
final class Menu {
    private final Destination destination;
    private final Consumer<Request> referee;
    private final BooleanSupplier joined;
    private Runnable confirmed = () -> {};
    private int ownId;
    private boolean leaving;

    /** The last change to the player that was asked for: how to know that it is made, and what to say then. */
    private Predicate<Reply.You> changeMade = you -> false;

    private String changeText = "";

    /** The last argument logs in with a recovery code. */
    Menu(Destination destination, BooleanSupplier joined, Consumer<Request> referee, Consumer<String> logIn) {
        this.destination = destination;
        this.joined = joined;
        this.referee = referee;
        Dom.mark(Dom.document().getBody(), "data-shared", !destination.isLocal());
        onSubmit("nickname", "rename", () -> {
            String name = Names.nickname(Dom.input("nickname").getValue());
            await("endless.renamed", you -> you.name().equals(name));
            referee.accept(new Request.Rename(name));
            referee.accept(Request.Word.RANKING);
        });
        onSubmit("code", "log-in", () -> {
            String code = Names.code(Dom.input("code").getValue());
            if (code.isEmpty()) {
                // To the server, no code means a new player, who would replace this one.
                throw new Refusal("endless.error.unknown-code");
            }
            confirm("endless.confirm-log-in", () -> {
                await("endless.logged-in", you -> destination.secret().equals(code));
                logIn.accept(code);
            });
        });
        onSubmit("penalty", "create", this::create);
        Dom.onClick("copy-code", () -> Clipboard.copy(grouped(destination.secret())));
        Dom.onClick("new-world", this::askForNewWorld);
        Dom.onClick("forget", () -> confirm("endless.confirm-forget", this::forget));
        Dom.onClick("confirmed", () -> {
            Dialogs.close();
            attempt(confirmed);
        });
        Dom.onClick("play-locally", this::playLocally);
        Dom.onClick("to-main-board", this::toMainBoard);
        Dom.show("to-main-board", destination.isAwayFromMainBoard());
        showTutorialOnce();
    }

    /** Says why play has stopped, with a button for the likeliest next step. */
    HTMLElement offerWayOut(String reason) {
        if (destination.isLocal()) {
            return Notices.offer(reason, "endless.new-world", this::askForNewWorld);
        }
        return reason.equals("endless.error.no-such-board")
                ? Notices.offer(reason, "endless.to-main-board", this::toMainBoard)
                : Notices.offer(reason, "endless.play-locally", this::playLocally);
    }

    void hear(Reply reply) {
        if (reply instanceof Reply.You you) {
            acknowledge(you);
        } else if (reply instanceof Reply.Created created) {
            destination.go(destination.linkTo(created.board()));
        }
    }

    private void acknowledge(Reply.You you) {
        ownId = you.id();
        if (changeMade.test(you)) {
            changeMade = later -> false;
            if (changeText.equals("endless.logged-in")) {
                Dom.input("code").setValue("");
            }
            Notices.flash(changeText, Panel.nameOf(you.id(), you.name()));
        }
    }

    private void await(String text, Predicate<Reply.You> made) {
        changeText = text;
        changeMade = made;
    }

    /** The server hangs up on a player who has deleted themselves. That once, it is no outage. */
    boolean expectsHangUp() {
        boolean expected = leaving;
        leaving = false;
        return expected;
    }

    private void forget() {
        leaving = true;
        int forgotten = ownId;
        await("endless.forgotten", you -> you.id() != forgotten);
        referee.accept(Request.Word.FORGET);
    }

    private void playLocally() {
        destination.go(Page.address() + "?server=local");
    }

    private void toMainBoard() {
        destination.go(destination.linkToMainBoard());
    }

    private void askForNewWorld() {
        confirm("endless.confirm-reset", () -> referee.accept(Request.Word.RESET));
    }

    private void confirm(String question, Runnable action) {
        confirmed = action;
        Texts.put("question", question);
        Dialogs.open("confirm");
    }

    private void onSubmit(String field, String button, Runnable action) {
        Dom.onClick(button, () -> attempt(action));
        Keys.onEnter(field, () -> attempt(action));
    }

    /** A request to a server that is out of reach would vanish without a word. */
    private void attempt(Runnable action) {
        if (!destination.isLocal() && !joined.getAsBoolean()) {
            Notices.flash("endless.not-connected");
            return;
        }
        try {
            action.run();
        } catch (Refusal cause) {
            Notices.refuse(cause);
        }
    }

    /** An empty size is an endless board, and an empty density the usual hills. A density may be 0.2, 20 or 20%. */
    private void create() {
        String density = TextInput.keyword(Dom.input("density").getValue()).replace("%", "");
        int thousandths = density.isEmpty() ? 0 : TextInput.thousandths(density);
        int percent = thousandths > 0 && thousandths < 1000 ? (thousandths + 5) / 10 : (thousandths + 500) / 1000;
        var rules = new BoardRules(
                BoardRules.USUAL_BLOCK_SIZE, number("width"), number("height"), percent, number("penalty"));
        referee.accept(new Request.Create(rules));
    }

    private static int number(String id) {
        String typed = TextInput.trim(Dom.input(id).getValue());
        return typed.isEmpty() ? 0 : TextInput.integer(typed);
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
