package masume.drawing;

import java.util.function.Function;
import masume.core.TextInput;
import masume.core.Xml;

/** A drawing as SVG, which is the same in a page and in a file. */
public final class Svg {
    private Svg() {}

    /** The alternative is for readers who cannot see it. */
    public static String of(Drawing drawing, boolean dark, String alternative) {
        return of(drawing, paint -> paint.css(dark), "role=\"img\" aria-label=\"" + Xml.escape(alternative) + "\"");
    }

    /** Beside its name, in a page of the site, whose style sheets give it the colours of the moment. */
    public static String inMenu(Drawing drawing) {
        return of(drawing, paint -> "var(--" + TextInput.keyword(paint) + ")", "aria-hidden=\"true\"");
    }

    private static String of(Drawing drawing, Function<Paint, String> colours, String attributes) {
        var svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" ").append(attributes);
        svg.append(" width=\"").append(drawing.width()).append("\" height=\"").append(drawing.height());
        svg.append("\" viewBox=\"0 0 ")
                .append(drawing.width() * Drawing.UNITS_PER_PIXEL)
                .append(' ')
                .append(drawing.height() * Drawing.UNITS_PER_PIXEL);
        svg.append("\" stroke-linecap=\"round\" stroke-linejoin=\"round\">");
        for (Layer layer : drawing.layers()) {
            svg.append(
                    layer.pen() == 0
                            ? "<path fill=\""
                            : "<path fill=\"none\" stroke-width=\"" + layer.pen() + "\" stroke=\"");
            layer.appendPath(svg.append(colours.apply(layer.paint())).append("\" d=\""))
                    .append("\"/>");
        }
        for (Drawing.Lettering lettering : drawing.letterings()) {
            svg.append("<text x=\"").append(lettering.left()).append("\" y=\"").append(lettering.baseline());
            svg.append("\" font-family=\"" + Drawing.Lettering.FONT + "\" font-size=\"")
                    .append(lettering.size());
            svg.append("\" fill=\"").append(colours.apply(Paint.INK));
            svg.append(lettering.faint() ? "\" opacity=\"0." + Drawing.Lettering.FAINT_PERCENT + "\">" : "\">");
            svg.append(Xml.escape(lettering.text())).append("</text>");
        }
        return svg.append("</svg>").toString();
    }
}
