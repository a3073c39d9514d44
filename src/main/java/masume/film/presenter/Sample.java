package masume.film.presenter;

import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.film.presenter.figure.FilmFigure;
import masume.page.editor.Editor;
import masume.page.message.Message;

/** The scripts from which an author can start. */
public enum Sample {
    FLIPBOOK("""
        🐟🌊🌊🌊🌊🌊🌊🐙
        🌊🐟🌊🌊🌊🌊🌊🐙
        🌊🌊🐟🌊🌊🌊🌊🐙
        🌊🌊🌊🐟🌊🌊🐙🌊
        🌊🌊🌊🌊🐟🐙🌊🌊
        🌊🌊🌊🌊❗🐙🌊🌊
        🌊🌊🌊🌊❗🐙🌊🌊
        🌊🌊🌊🐟💨🐙🌊🌊
        🌊🐟💨🌊🌊🌊🐙🌊
        💨🌊🌊🌊🌊🌊🌊🐙"""),
    RACE("""
        map: 🌱🌱🌱🌱🌱🌳🌱🌱🌱🌱🌱🏁

        card: 2s 3・2・1

        scene: 2s
        🐢 from 0 to 2
        🐇 from 0 to 6

        scene: 5s
        🐇 at 6
        💤 at 5 blink 4 4
        🐢 from 2 to 10

        scene: 3s 10fps
        🐇 from 6 to 10 moving 5-12
        🐢 at 11
        🎉 at 0 shown 1s-3s blink 3 2"""),

    /** Act 一 of the site's film, frame for frame. */
    FAR_APART("""
        map: 🏢🏪📮🌲🌊🌊🌊🌳🗻🌾📪🏠

        scene: 8s 8fps 一 とおいふたり
        🌞 from 2 to 10 moving 0s-8s
        ⛅ from 10 to 5 moving 0s-8s
        💭 from 12 to -1 moving 1s-5s
        💕 from 1 to 3 moving 46-56 shown 46-59
        💧 at 4 shown 59-62
        🧒 at 0
        👵 at 11"""),

    /** And act 五. */
    TEN_DAYS("""
        map: 🏢🏪📮🌲🌊🌊🌊🌳🗻🌾📪🏠

        scene: 10s 8fps 五 まいにちポストをみる
        🚃 at 8
        🌙 at 0
        💤 at 11
        🌞 at 0 blink 4 4
        👵 at 11 blink 4 4""");

    private final String scenes;

    Sample(String scenes) {
        this.scenes = scenes;
    }

    public Message title() {
        return Message.of("studio.sample." + TextInput.keyword(this));
    }

    public Drawing picture() {
        var figure = new FilmFigure(scenes);
        return figure.draw(figure.poster());
    }

    String script(Editor.View language) {
        return "title: " + language.inWords(title()) + "\n" + scenes;
    }
}
