package masume.home.web;

import masume.browser.Page;

/** The front page is plain HTML. Its code only switches the language and installs the site for offline use. */
public final class HomePage {
    private HomePage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {});
    }
}
