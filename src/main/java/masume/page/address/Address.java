package masume.page.address;

import java.util.List;

/** The page's URL. */
public interface Address extends Urls {

    /** Without query and fragment. */
    String page();

    /** With its question mark, or empty. */
    String query();

    /** With its hash sign, or empty. It reads back percent-encoded. */
    String fragment();

    /** The fragment without its hash sign, split at each {@code &}. Unlike {@link #fragment}, this costs nothing for a long link. */
    List<CharSequence> fragmentParts();

    /** Like {@link #rewrite}, and the fragment stays. */
    void rewriteQuery(String query);

    /** Changes the URL without loading anything and without a history entry. */
    void rewrite(String url);

    /** Loads another page in place of this one, so that a blog's history gains nothing. */
    void load(String url);

    void reload();

    /** Goes to another page of the site, with a way back. From a frame, that opens in a new tab. */
    void visit(String url);

    /** Opens another page of the site in a new tab, and leaves this one as it is. */
    void openBeside(String url);

    /** Tells whether the browser took it: it caps how often a page may do this. */
    boolean assignFragment(String text, boolean addsHistoryEntry);

    /** By a link, by Back, by typing, or by {@link #assignFragment}. */
    void onFragmentChange(Runnable listener);

    /** The page has moved to another entry of its history, even one with the same URL. */
    void onHistoryMove(Runnable listener);

    /** Where there are not so many entries, nothing happens. */
    void back(int entries);

    /** How many entries of this page lie behind the present one, or 0 if the browser does not tell. */
    int ownEntriesBehind();

    /** All the entries of this tab, of any site. */
    int historyLength();

    /** The page from which the visitor came, or empty. */
    String referrer();

    /** The page has come by a reload or by Back, and not by a link. */
    boolean isReturn();

    /** Makes a URL absolute. One that is no URL comes back as it is. */
    String resolve(String url);
}
