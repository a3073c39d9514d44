package masume.blocks.drill;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.Start;
import masume.core.TextInput;

/** What an editor does to a drill's pages. They are counted as in {@link Drill#ownPages}, and a solution becomes pages. */
public final class PageEdits {
    private final Drill drill;
    private final List<DiagramPage> pages;

    public PageEdits(Drill drill) {
        this.drill = drill;
        pages = FumenPages.withOwnWords(drill);
    }

    /** The new page goes on from that one. */
    public Drill addAfter(int index) {
        pages.add(index + 1, pages.get(index).next());
        return paged();
    }

    /** The last page stays. */
    public Drill remove(int index) {
        if (pages.size() > 1) {
            pages.remove(index);
        }
        return paged();
    }

    public Drill move(int from, int to) {
        pages.add(to, pages.remove(from));
        return paged();
    }

    public Drill say(int index, String words) {
        DiagramPage page = pages.get(index);
        pages.set(
                index,
                page.saying(PageComment.of(page.comment())
                        .withWords(TextInput.trim(words))
                        .text()));
        return paged();
    }

    /** The pages that went on from this one still do. */
    public Drill paint(int index, Field field) {
        if (index == 0 && !drill.isPaged()) {
            return drill.on(field);
        }
        DiagramPage before = pages.set(index, pages.get(index).on(field));
        for (int i = index + 1;
                i < pages.size()
                        && pages.get(i).field().hasTilesOf(before.next().field());
                i++) {
            before = pages.set(i, pages.get(i).on(pages.get(i - 1).next().field()));
        }
        return paged();
    }

    /** Without its cells and its piece. */
    public Drill clear(int index) {
        if (index == 0 && !drill.isPaged()) {
            return drill.solvedBy(List.of()).on(new Field()).under(drill.terms().withRows(0));
        }
        pages.set(index, DiagramPage.of(new Field()).saying(pages.get(index).comment()));
        return paged();
    }

    /** One page that shows nothing but its field is written as just that. */
    private Drill paged() {
        DiagramPage first = pages.get(0);
        var start =
                new Start(first.field(), drill.start().queue(), drill.start().held());
        boolean bare = pages.size() == 1 && first.isSameAs(DiagramPage.of(first.field()));
        return new Drill(drill.ownTitle(), drill.aim(), start, bare ? List.of() : pages, !bare, drill.terms());
    }
}
