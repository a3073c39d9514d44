package masume.endless.web;

import java.util.List;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.Keys;
import masume.endless.presenter.menu.MenuPresenter;
import masume.endless.presenter.menu.MenuView;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;

/** The dialogs. */
final class MenuDisplay implements MenuView {
    private final Root root;
    private final Dialogs dialogs;
    private final MarkerLayer markers;
    private Consumer<String> onCode = code -> {};
    private Runnable confirmed = () -> {};

    MenuDisplay(Root root, Dialogs dialogs) {
        this.dialogs = dialogs;
        this.root = root;
        markers = new MarkerLayer(root.part("markers"));
    }

    void connect(MenuPresenter menu) {
        onSubmit("nickname", "rename", () -> menu.rename(typed("nickname")));
        onSubmit("code", "log-in", () -> menu.logIn(typed("code")));
        onSubmit(
                "penalty",
                "create",
                () -> menu.create(typed("width"), typed("height"), typed("density"), typed("penalty")));
        root.onClick("copy-code", menu::copyCode);
        root.onClick("forget", menu::forget);
        root.onClick("new-world", menu::startNewWorld);
        root.onClick("play-locally", menu::playLocally);
        root.onClick("to-main-board", menu::goToMainBoard);
        root.onClick("confirmed", () -> {
            closeDialog();
            confirmed.run();
        });

        onCode = menu::logIn;
    }

    private void onSubmit(String field, String button, Runnable action) {
        root.onClick(button, action);
        Keys.onEnter(root.part(field), action);
    }

    private String typed(String field) {
        return root.input(field).getValue();
    }

    @Override
    public void showBoardFacts(boolean owner, int idleDays) {
        root.show("new-world", owner);
        root.show("expiry", idleDays > 0);
        root.text("expiry", Message.of("endless.expiry", idleDays));
    }

    @Override
    public void showOwnName(String name, Message fallback) {
        root.input("nickname").setValue(name);
        root.input("nickname").setPlaceholder(Texts.get(fallback));
    }

    @Override
    public void showRanking(boolean today, List<Rank> ranks) {
        HTMLElement list = root.emptied(today ? "ranking-today" : "ranking");
        for (Rank rank : ranks) {
            HTMLElement row = Dom.append(Dom.append(list, "li", rank.own() ? "own" : ""), "div", "");
            Badges.append(row, rank.id(), rank.name());
            HTMLElement figures = Dom.append(row, "p", "");
            Dom.append(figures, "b", "").setTextContent("" + rank.points());
            if (rank.patches() > 0) {
                Texts.append(Dom.append(figures, "small", ""), "endless.patches", rank.patches());
            }
        }
    }

    /** Only a code's start is shown, as someone may be streaming. */
    @Override
    public void showEarlierCodes(List<String> codes) {
        HTMLElement list = emptiedList("earlier-codes", codes);
        for (String code : codes) {
            addButton(list, code.substring(0, Math.min(4, code.length())) + "…", () -> onCode.accept(code));
        }
    }

    @Override
    public void showOtherWorlds(List<OtherWorld> worlds) {
        HTMLElement list = emptiedList("other-worlds", worlds);
        for (OtherWorld world : worlds) {
            addButton(list, Texts.get(world.name()), world.goThere());
        }
    }

    @Override
    public void showMyBoards(List<MyBoard> boards) {
        HTMLElement list = emptiedList("my-boards", boards);
        for (MyBoard board : boards) {
            HTMLElement row = Dom.append(list, "li", "");
            HTMLElement go = addButton(row, board.title(), board.goThere());
            Dom.append(go, "small", "")
                    .setTextContent(Texts.get(Message.of(board.own() ? "endless.known.own" : "endless.known.guest"))
                            + " · " + Texts.get(board.facts()));
            addButton(
                    row,
                    Texts.get(Message.of(board.own() ? "endless.known.delete" : "endless.known.remove")),
                    board.giveUp());
        }
    }

    @Override
    public void returnToBoards() {
        dialogs.open("settings");
    }

    private HTMLElement emptiedList(String section, List<?> entries) {
        root.show(section, !entries.isEmpty());
        return root.within(section).emptied("list");
    }

    private static HTMLElement addButton(HTMLElement list, String label, Runnable action) {
        HTMLElement button = Dom.append(list, "button", "");
        button.setTextContent(label);
        Dom.onClick(button, action);
        return button;
    }

    @Override
    public void returnToLogIn() {
        dialogs.open("people");
        root.focus("code");
    }

    @Override
    public void clearCodeField() {
        root.input("code").setValue("");
    }

    @Override
    public void ask(Message question, Runnable ifConfirmed) {
        confirmed = ifConfirmed;
        root.text("question", question);
        dialogs.open("confirm");
    }

    @Override
    public boolean isDialogOpen() {
        return Dialogs.isAnyOpen();
    }

    @Override
    public void closeDialog() {
        dialogs.close();
    }

    @Override
    public void showMarkers(List<Marker> all) {
        markers.show(all);
    }

    @Override
    public void showFriends(List<Friend> friends) {
        HTMLElement list = emptiedList("friends", friends);
        for (Friend friend : friends) {
            Badges.append(addButton(list, "", friend.goThere()), friend.id(), friend.name());
        }
    }
}
