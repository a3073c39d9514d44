package masume.endless.presenter.menu;

import java.util.List;
import masume.page.message.Message;

/** What the dialogs can show, and what lies over the board for the other players. */
public interface MenuView {
    record Rank(int id, Message name, int points, int patches, boolean own) {}

    /** To give up one's own board is to delete it. */
    record MyBoard(String title, boolean own, Message facts, Runnable goThere, Runnable giveUp) {}

    record Friend(int id, Message name, Runnable goThere) {}

    /** At a cell's top left corner, with its side; or for an arrow, at a point of the frame, with its angle in degrees. */
    record Marker(Kind kind, Friend who, int left, int top, int sideOrAngle) {
        public enum Kind {
            RESTING,
            CLICK,
            PING,
            ARROW,
            PING_ARROW
        }
    }

    void showBoardFacts(boolean owner, int idleDays);

    void showOwnName(String name, Message fallback);

    void showRanking(boolean today, List<Rank> ranks);

    void showEarlierCodes(List<String> codes);

    record OtherWorld(Message name, Runnable goThere) {}

    void showOtherWorlds(List<OtherWorld> worlds);

    void showMyBoards(List<MyBoard> boards);

    void showFriends(List<Friend> friends);

    void showMarkers(List<Marker> markers);

    void returnToBoards();

    void returnToLogIn();

    void clearCodeField();

    void ask(Message question, Runnable ifConfirmed);

    void closeDialog();

    boolean isDialogOpen();
}
