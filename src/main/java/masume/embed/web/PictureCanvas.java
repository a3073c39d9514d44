package masume.embed.web;

import masume.browser.Callback;
import masume.browser.Dom;
import masume.drawing.Drawing;
import masume.drawing.Layer;
import masume.drawing.Paint;
import masume.drawing.Picture;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int32Array;

/** A picture on a canvas, and from there as PNG by the browser's own encoder. */
final class PictureCanvas {
    private final HTMLCanvasElement canvas;

    PictureCanvas(HTMLElement element) {
        canvas = Dom.as(element);
    }

    void paint(Picture picture) {
        canvas.setWidth(picture.width());
        canvas.setHeight(picture.height());
        CanvasRenderingContext2D context = contextOf(canvas);
        double scale = (double) picture.scale() / Drawing.UNITS_PER_PIXEL;
        context.scale(scale, scale);
        context.setLineCap("round");
        context.setLineJoin("round");
        for (Layer layer : picture.drawing().layers()) {
            context.setFillStyle(layer.paint().css(picture.dark()));
            context.setStrokeStyle(layer.paint().css(picture.dark()));
            context.setLineWidth(layer.pen());
            paint(
                    context,
                    layer.pen() == 0 ? "fill" : "stroke",
                    layer.appendPath(new StringBuilder()).toString());
        }
        context.setFillStyle(Paint.INK.css(picture.dark()));
        for (Drawing.Lettering lettering : picture.drawing().letterings()) {
            context.setFont(lettering.size() + "px " + Drawing.Lettering.FONT);
            context.setGlobalAlpha(lettering.faint() ? Drawing.Lettering.FAINT_PERCENT / 100.0 : 1);
            context.fillText(lettering.text(), lettering.left(), lettering.baseline());
        }
    }

    /** Row by row, as RGB. */
    int[] pixels() {
        int[] pixels = bytesOf(contextOf(canvas)).copyToJavaArray();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.reverseBytes(pixels[i]) >>> 8;
        }
        return pixels;
    }

    void save(String name) {
        HTMLElement link = Dom.create("a");
        link.setAttribute("href", canvas.toDataURL());
        link.setAttribute("download", name);
        link.click();
    }

    void copy(Runnable done, Runnable failed) {
        copy(canvas, done::run, failed::run);
    }

    void send(String name, Runnable failed) {
        send(canvas, name, failed::run);
    }

    @JSBody(
            script =
                    "return !!(navigator.canShare && navigator.canShare({files: [new File([''], 'a.png', {type: 'image/png'})]}));")
    static native boolean canSend();

    @JSBody(script = "return !!window.ClipboardItem;")
    static native boolean canCopy();

    @JSBody(params = "canvas", script = "return canvas.getContext('2d', {willReadFrequently: true});")
    private static native CanvasRenderingContext2D contextOf(HTMLCanvasElement canvas);

    @JSBody(
            params = {"context", "how", "path"},
            script = "context[how](new Path2D(path));")
    private static native void paint(CanvasRenderingContext2D context, String how, String path);

    @JSBody(
            params = "context",
            script =
                    "return new Int32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);")
    private static native Int32Array bytesOf(CanvasRenderingContext2D context);

    /** Safari takes the picture only if it is promised during the press. */
    @JSBody(
            params = {"canvas", "done", "failed"},
            script = """
            var png = new Promise(function (made) { canvas.toBlob(made); });
            navigator.clipboard.write([new ClipboardItem({'image/png': png})]).then(done, failed);""")
    private static native void copy(HTMLCanvasElement canvas, Callback done, Callback failed);

    @JSBody(
            params = {"canvas", "name", "failed"},
            script = """
            canvas.toBlob(function (png) {
              navigator.share({files: [new File([png], name, {type: png.type})]}).then(null, function (error) {
                /Abort|InvalidState/.test(error.name) || failed();
              });
            });""")
    private static native void send(HTMLCanvasElement canvas, String name, Callback failed);
}
