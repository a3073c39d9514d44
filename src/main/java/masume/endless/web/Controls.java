package masume.endless.web;

import masume.endless.protocol.Place;
import masume.endless.protocol.Request;

/** What the pointer, the wheel and the keyboard can ask of the page. Positions are cells; distances, CSS pixels. */
interface Controls {
    /** A plain click opens a covered cell, and chords on a number. */
    void primary(Place cell);

    void click(Request.Click.Kind kind, Place cell);

    void pan(double right, double down);

    /** Moves a part of the view's size that way, visibly. */
    void glide(int right, int down);

    void zoom(double factor, double canvasX, double canvasY);
}
