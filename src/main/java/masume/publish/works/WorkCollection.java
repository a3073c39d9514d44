package masume.publish.works;

import java.util.List;
import masume.core.Bilingual;

/** A folder of works, in their order. It has at least one. */
public record WorkCollection(String name, Bilingual title, Bilingual about, List<ListedWork> works) {}
