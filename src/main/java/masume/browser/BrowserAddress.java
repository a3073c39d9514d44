package masume.browser;

import java.util.ArrayList;
import java.util.List;
import masume.page.address.Address;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;

/** {@code location}, {@code history} and {@code URLSearchParams}. */
final class BrowserAddress extends BrowserUrls implements Address {
    @Override
    public String page() {
        return withoutQuery();
    }

    @Override
    public String query() {
        return Location.current().getSearch();
    }

    @Override
    public String fragment() {
        return Location.current().getHash();
    }

    @Override
    public void rewrite(String url) {
        replaceState(url);
    }

    @Override
    public List<CharSequence> fragmentParts() {
        var parts = new ArrayList<CharSequence>();
        JSObject all = splitFragment();
        for (int i = 0; i < Dom.length(all); i++) {
            parts.add(new BrowserText(all, i));
        }
        return parts;
    }

    @Override
    public void rewriteQuery(String query) {
        replaceKeepingFragment(page() + query);
    }

    @Override
    public void load(String url) {
        Location.current().replace(url);
    }

    @Override
    public void visit(String url) {
        openPage(SiteHeader.withCarried(url), false);
    }

    @Override
    public void openBeside(String url) {
        openPage(SiteHeader.withCarried(url), true);
    }

    @Override
    public void reload() {
        Location.current().reload();
    }

    @Override
    public boolean assignFragment(String text, boolean addsHistoryEntry) {
        try {
            if (addsHistoryEntry) {
                Location.current().setHash(text);
            } else {
                Location.current().replace("#" + text);
            }
            return true;
        } catch (RuntimeException overTheBrowsersCap) {
            return false;
        }
    }

    @Override
    public void onFragmentChange(Runnable listener) {
        Dom.onWindow("hashchange", event -> listener.run());
    }

    @Override
    public void onHistoryMove(Runnable listener) {
        Dom.onWindow("popstate", event -> listener.run());
    }

    @Override
    public void back(int entries) {
        go(-entries);
    }

    @Override
    public int ownEntriesBehind() {
        return countBehind();
    }

    @Override
    public int historyLength() {
        return History.current().getLength();
    }

    @Override
    public String referrer() {
        return documentReferrer();
    }

    @Override
    public boolean isReturn() {
        return cameByHistory();
    }

    @Override
    public String resolve(String url) {
        return absolute(url);
    }

    @JSBody(script = "return location.href.split(/[?#]/)[0];")
    private static native String withoutQuery();

    /** Sandboxed frames and browsers at their navigation cap throw here, and the page can do without. */
    @JSBody(params = "url", script = "try { history.replaceState(null, '', url); } catch (refused) {}")
    private static native void replaceState(String url);

    @JSBody(params = "url", script = "try { return new URL(url, location.href).href; } catch (bad) { return url; }")
    private static native String absolute(String url);

    @JSBody(params = "delta", script = "try { history.go(delta); } catch (refused) {}")
    private static native void go(int delta);

    @JSBody(
            script = "return window.navigation && navigation.currentEntry ? navigation.currentEntry.index"
                    + " - navigation.entries().findIndex(function (it) { return it.sameDocument; }) : 0;")
    private static native int countBehind();

    @JSBody(script = "return document.referrer;")
    private static native String documentReferrer();

    @JSBody(script = "return location.hash ? location.hash.slice(1).split('&', 20) : [];")
    private static native JSObject splitFragment();

    @JSBody(params = "url", script = "try { history.replaceState(null, '', url + location.hash); } catch (refused) {}")
    private static native void replaceKeepingFragment(String url);

    @JSBody(
            params = {"url", "beside"},
            script = "beside || parent !== window ? open(url, '_blank', 'noopener') : location.assign(url);")
    private static native void openPage(String url, boolean beside);

    @JSBody(
            script =
                    "return performance.getEntriesByType('navigation').some(function (it) { return /reload|back/.test(it.type); });")
    private static native boolean cameByHistory();
}
