package masume.browser.widget;

import masume.browser.Dom;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** A canvas whose pixels match the screen's, however CSS has sized it. */
public final class Surface {
    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;

    /** Resizing wipes a canvas, so the owner is asked to draw again. */
    public Surface(HTMLElement element, Runnable redraw) {
        canvas = Dom.as(element);
        context = Dom.as(canvas.getContext("2d"));
        fit();
        Runnable refit = () -> {
            if (fit()) {
                redraw.run();
            }
        };
        Dom.onResize(canvas, refit);
        // Zooming, or moving to another screen, changes the density and not the CSS size.
        Dom.onWindow("resize", event -> refit.run());
        // The graphics process has been restarted, and every canvas has come back blank.
        Dom.on(canvas, "contextrestored", event -> redraw.run());
        // WebKit does the same to a page that waits for Back.
        Dom.onWindow("pageshow", event -> redraw.run());
    }

    public HTMLCanvasElement element() {
        return canvas;
    }

    public CanvasRenderingContext2D context() {
        return context;
    }

    /** In device pixels. */
    public int width() {
        return canvas.getWidth();
    }

    public int height() {
        return canvas.getHeight();
    }

    public static double density() {
        return Window.current().getDevicePixelRatio();
    }

    private boolean fit() {
        int width = (int) (canvas.getClientWidth() * density() + 0.5);
        int height = (int) (canvas.getClientHeight() * density() + 0.5);
        if (width == 0 || height == 0 || (width == width() && height == height())) {
            return false;
        }
        canvas.setWidth(width);
        canvas.setHeight(height);
        return true;
    }
}
