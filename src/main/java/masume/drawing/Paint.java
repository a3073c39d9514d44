package masume.drawing;

/** The site's colours in its light and its dark theme. Each one's keyword is its name in the style sheets. */
public enum Paint {
    PAPER(0xf5f2ea, 0x000000),
    GROUND(0xfffdf8, 0x121212),
    SEAM(0xe2ddce, 0x282828),
    EDGE(0x85837b, 0x7a7a7a),
    INK(0x23262b, 0xf0f0f0),
    MUTED(0x5a5d64, 0xb0b0b0),
    GLINT(0xffffff, 0xffffff),
    ICON(0x23262b, 0x000000),
    COVER(0xc2cddc, 0xb6b6b6),
    COVER_LIGHT(0xe4eaf3, 0xe0e0e0),
    COVER_SHADE(0x98a6ba, 0x6c6c6c),
    FLAG(0xd12a14, 0xc40f0f),
    SAFE(0x7fe39a, 0x7fe39a),
    SAFE_EDGE(0x0b7a2c, 0x0b7a2c),
    MINE(0xff9c9c, 0xff9c9c),
    N1(0x1558c0, 0x8fbcff),
    N2(0x17702e, 0x86e09b),
    N3(0xbe2020, 0xff9494),
    N4(0x4b2a9e, 0xcfa6ff),
    N5(0x8a3c0a, 0xffc078),
    N6(0x056d76, 0x6fe3d3),
    N7(0x23262b, 0xffffff),
    N8(0x5a5d64, 0xc0c0c0),
    TILE_I(0x5ee7c9, 0x5ee7c9),
    TILE_O(0xffd166, 0xffd166),
    TILE_T(0xc77dff, 0xc77dff),
    TILE_S(0x7bd88f, 0x7bd88f),
    TILE_Z(0xff6b9d, 0xff6b9d),
    TILE_J(0x5b8def, 0x5b8def),
    TILE_L(0xff9f5b, 0xff9f5b),
    TILE_GARBAGE(0x9a9da5, 0x7c828d),
    TILE_OUTLINE(0x4a4d55, 0x121212),
    CELLULOID(0x2c2f36, 0x333333),
    SPROCKET(0xf5f2ea, 0x000000);

    private final int light;
    private final int dark;

    Paint(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    public int rgb(boolean isDark) {
        return isDark ? dark : light;
    }

    public String css(boolean isDark) {
        return "#" + Integer.toHexString(0x1000000 | rgb(isDark)).substring(1);
    }
}
