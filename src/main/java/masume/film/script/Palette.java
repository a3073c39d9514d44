package masume.film.script;

/** Emoji without a {@link Flaw}, to pick from: sky, land, houses, people, animals, vehicles, things and signs. */
public final class Palette {
    public static final String EMOJI = "🌞🌙⭐✨⛅🌈🌀💧💨🔥⛄🌊" + "🌱🌾🌲🌳🌴🌵🌸🍁🍂🍄🗻🌋" + "🏠🏡🏢🏪🏫🏰🗼⛺📮📪📫📬"
            + "🧒👧👦👵👴🚶🏃💃👻🤖👽🎅" + "🐈🐕🐇🐢🐌🐜🐝🦋🐦🦆🐟🐙" + "🚃🚂🚌🚗🚚🚲⛵🚤🚢🚁🚀🛸"
            + "💌🎁🎈🎉🎂🍙🍎⚽🎵🏁💣💥" + "💕💗💔💤💭💬❗❓⬛⬜🟥・";

    private Palette() {}
}
