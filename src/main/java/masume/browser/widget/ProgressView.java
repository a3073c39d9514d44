package masume.browser.widget;

import java.util.List;
import masume.browser.Dom;
import masume.browser.SiteHeader;
import masume.browser.Texts;
import masume.page.daily.Advice;
import masume.page.message.Message;
import masume.page.saves.Trend;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** What every dialog of records has: a chart, and a sentence on what costs most. */
public final class ProgressView {
    private ProgressView() {}

    public static void appendChart(HTMLElement parent, @Nullable Trend trend) {
        if (trend == null) {
            return;
        }
        HTMLElement chart = Dom.append(parent, "figure", "trend");
        HTMLElement caption = Dom.append(chart, "figcaption", "");
        Texts.append(caption, trend.caption());
        Texts.append(Dom.append(caption, "span", "unseen"), trend.spoken());
        HTMLElement drawn = Dom.append(chart, "div", "");
        drawn.setAttribute("aria-hidden", "true");
        drawn.setInnerHTML(lineThrough(trend.heights()));
        for (String label : List.of(trend.highest(), trend.lowest(), trend.from(), trend.to())) {
            Dom.append(drawn, "span", "").setTextContent(label);
        }
    }

    /** A stroke of no length is a dot, which stays round however the picture is stretched. */
    private static String lineThrough(List<Integer> heights) {
        var line = new StringBuilder();
        var dots = new StringBuilder();
        for (int i = 0; i < heights.size(); i++) {
            String point = i + " " + (100 - heights.get(i));
            line.append(i == 0 ? 'M' : 'L').append(point);
            dots.append('M').append(point).append("h0");
        }
        return "<svg viewBox='0 0 " + (heights.size() - 1) + " 100' preserveAspectRatio='none'><path d='" + line
                + "'/><path d='" + dots + "'/></svg>";
    }

    public static void appendAdvice(HTMLElement parent, Advice advice) {
        Message words = advice.link();
        HTMLElement line = Dom.append(parent, "p", words == null ? "habit on-site note" : "habit on-site");
        Texts.append(line, advice.sentence());
        if (words != null) {
            HTMLElement link = Dom.append(line, "a", "");
            link.setAttribute("data-leads", advice.folder());
            SiteHeader.link(link, "../" + advice.folder() + "/index.html#" + advice.fragment());
            Texts.append(link, words);
        }
    }
}
