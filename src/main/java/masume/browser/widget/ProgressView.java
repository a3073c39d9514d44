package masume.browser.widget;

import java.util.List;
import masume.browser.Dom;
import masume.browser.SiteHeader;
import masume.browser.Texts;
import masume.core.Figures;
import masume.page.daily.Advice;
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

    /** In percent, so that it fits any width and its dots stay round. */
    private static String lineThrough(List<Integer> heights) {
        var svg = new StringBuilder("<svg>");
        String before = "";
        for (int i = 0; i < heights.size(); i++) {
            String x = "'" + Figures.ratio(100.0 * i, heights.size() - 1) + "%'";
            String y = "'" + (100 - heights.get(i)) + "%'";
            svg.append(i == 0 ? "" : "<line" + before + " x2=" + x + " y2=" + y + "/>");
            svg.append("<circle r='2' cx=" + x + " cy=" + y + "/>");
            before = " x1=" + x + " y1=" + y;
        }
        return svg.append("</svg>").toString();
    }

    public static void appendAdvice(HTMLElement parent, @Nullable Advice advice) {
        if (advice != null) {
            HTMLElement line = Dom.append(parent, "p", "habit on-site");
            Texts.append(line, advice.sentence());
            HTMLElement link = Dom.append(line, "a", "");
            link.setAttribute("data-leads", advice.folder());
            SiteHeader.link(link, "../" + advice.folder() + "/index.html#" + advice.fragment());
            Texts.append(link, advice.link());
        }
    }
}
