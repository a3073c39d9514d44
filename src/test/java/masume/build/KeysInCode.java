package masume.build;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import masume.publish.Catalog;
import masume.publish.SitePage;

/**
 * Sorts out the strings of some code. One that starts like a text's key is a key, or a family if it ends in a dot,
 * unless it is among the names of other things.
 */
record KeysInCode(Catalog catalog, Collection<String> otherNames, Collection<String> strings) {
    List<String> withoutText() {
        return keyLike().stream()
                .filter(name -> catalog.keysOf(name).isEmpty() && !namesSomethingElse(name))
                .toList();
    }

    /** A setting may share its name with its label, so a whole key always counts. */
    List<String> undeclaredBy(SitePage page) {
        return keyLike().stream()
                .filter(name -> !name.endsWith(".") || !namesSomethingElse(name))
                .flatMap(name -> catalog.keysOf(name).stream())
                .filter(key -> !page.declares(key))
                .toList();
    }

    private List<String> keyLike() {
        Set<String> firstWords =
                catalog.texts().keySet().stream().map(KeysInCode::firstWord).collect(Collectors.toSet());
        return strings.stream()
                .filter(string -> string.matches("\\w+\\.[\\w.-]*") && firstWords.contains(firstWord(string)))
                .toList();
    }

    private static String firstWord(String key) {
        return key.substring(0, key.indexOf('.'));
    }

    /** The code may hold any run of a name's words: mines.game of masume.mines.game.daily. */
    private boolean namesSomethingElse(String name) {
        String words = "." + name + (name.endsWith(".") ? "" : ".");
        return otherNames.stream().anyMatch(other -> ("." + other + ".").contains(words));
    }
}
