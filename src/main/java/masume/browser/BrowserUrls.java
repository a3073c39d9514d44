package masume.browser;

import java.util.ArrayList;
import java.util.List;
import masume.page.address.Urls;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** {@code URLSearchParams} and {@code encodeURIComponent}. */
public class BrowserUrls implements Urls {
    @Override
    public List<Pair> parse(String query) {
        List<String> flat = Dom.strings(namesAndValues(query));
        var pairs = new ArrayList<Pair>();
        for (int i = 0; i < flat.size(); i += 2) {
            pairs.add(new Pair(flat.get(i), flat.get(i + 1)));
        }
        return pairs;
    }

    @Override
    public String encode(String component) {
        return Window.encodeURIComponent(component);
    }

    @JSBody(params = "query", script = "return [].concat.apply([], Array.from(new URLSearchParams(query).entries()));")
    private static native JSObject namesAndValues(String query);
}
