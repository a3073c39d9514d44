package masume.blocks.presenter.versus.friend;

/** The words between the page and its room script that only a host needs. */
public final class HostTalk {
    /** The script's file. */
    public static final String SCRIPT = "versusroom";

    /** To the script: this tab was hosting before it was reloaded. */
    public static final String REOPEN = "reopen";

    /** To the script. */
    public static final String CLOSE = "close";

    /** To the script: a message for the guest. */
    public static final String SEND = "send";

    /** To the page: whether the room is open. */
    public static final String HOSTING = "hosting";

    /** To the page, a guest's too: whether the browser knows that it has no network. */
    public static final String OFFLINE = "offline";

    private HostTalk() {}
}
