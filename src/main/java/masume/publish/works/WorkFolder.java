package masume.publish.works;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import masume.core.Bilingual;
import masume.core.TextInput;
import masume.page.message.Language;

/** Reads a folder of collections. It goes on after a mistake, so that the host hears of all at once. */
public final class WorkFolder {
    /** What systems, editors and repositories leave in a folder. */
    private static final Pattern STRAY =
            Pattern.compile("(?i)\\..*|.*~|thumbs\\.db|desktop\\.ini|__macosx|readme(\\.md|\\.txt)?");

    private static final String ABOUT = "(?i)about(\\.txt)+";
    private static final int LONGEST_ADDRESS = 60;

    private final List<String> mistakes = new ArrayList<>();

    /** By address, the file or folder that has it. */
    private final Map<String, String> owners = new HashMap<>();

    private final Predicate<String> hasPage;
    private final Language errors;

    private WorkFolder(Predicate<String> hasPage, Language errors) {
        this.hasPage = hasPage;
        this.errors = errors;
    }

    /** Given which pages the site has. Any mistake throws, with a line for each. */
    public static List<WorkCollection> read(Path top, Predicate<String> hasPage, Language errors) throws IOException {
        var reader = new WorkFolder(hasPage, errors);
        var collections = new TreeMap<FileName, WorkCollection>();
        for (Path folder : contentsOf(top)) {
            FileName name = FileName.of(HostFiles.nameOf(folder));
            String shown = HostFiles.nameOf(top) + "/" + HostFiles.nameOf(folder);
            try {
                WorkCollection collection = reader.readCollection(folder, name, shown);
                if (!collection.works().isEmpty()) {
                    collections.put(name, collection);
                }
            } catch (IllegalArgumentException mistake) {
                reader.mistakes.add(mistake.getMessage());
            }
        }
        if (!reader.mistakes.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", reader.mistakes) + "\nNothing was written.");
        }
        return List.copyOf(collections.values());
    }

    private static List<Path> contentsOf(Path folder) throws IOException {
        return HostFiles.in(folder).stream()
                .filter(file -> !STRAY.matcher(HostFiles.nameOf(file)).matches())
                .toList();
    }

    private WorkCollection readCollection(Path folder, FileName name, String shown) throws IOException {
        require(
                Files.isDirectory(folder),
                shown + ": A work lies in a collection's folder, as in works/openers/tki.drill.");
        claim("", name, shown);
        var works = new TreeMap<FileName, ListedWork>();
        String about = "";
        for (Path file : contentsOf(folder)) {
            String shownFile = shown + "/" + HostFiles.nameOf(file);
            try {
                require(!Files.isDirectory(file), shownFile + ": A collection cannot hold a folder.");
                if (HostFiles.nameOf(file).matches(ABOUT)) {
                    about = HostFiles.text(file, shownFile);
                } else {
                    WorkFile work = WorkFile.named(shownFile, errors);
                    claim(name.address() + "/", FileName.of(work.words()), shownFile);
                    String page = TextInput.keyword(work.kind());
                    require(hasPage.test(page), shownFile + ": It needs the page " + page + ", which omit leaves out.");
                    works.put(FileName.of(work.words()), work.read(file, true));
                }
            } catch (IllegalArgumentException mistake) {
                mistakes.add(mistake.getMessage());
            }
        }
        List<String> ja = described(new WorkLines(about, "ja"), name);
        List<String> en = described(new WorkLines(about, "en"), name);
        return new WorkCollection(
                name.address(),
                new Bilingual(ja.get(0), en.get(0)),
                new Bilingual(ja.get(1), en.get(1)),
                List.copyOf(works.values()));
    }

    /** The title and the paragraph. Without keys, the first line is the one and the rest the other. */
    private static List<String> described(WorkLines lines, FileName name) {
        String title = lines.take("title");
        String about = lines.take("about");
        var plain = new ArrayList<>(lines.nonBlank());
        if (title.isEmpty()) {
            title = plain.isEmpty() ? name.words() : plain.remove(0).strip();
        }
        return List.of(title, (about + " " + String.join(" ", plain)).strip());
    }

    private void claim(String within, FileName name, String shown) {
        require(!name.address().isEmpty(), shown + ": The name needs a letter or a digit, for its address.");
        require(
                name.address().length() <= LONGEST_ADDRESS,
                shown + ": The name may have " + LONGEST_ADDRESS + " characters.");
        String address = within + name.address();
        String owner = owners.putIfAbsent(address, shown);
        require(
                owner == null,
                owner + " and " + shown + " would both be at works/" + address + "/. Rename one of them.");
    }

    private static void require(boolean condition, String mistake) {
        if (!condition) {
            throw new IllegalArgumentException(mistake);
        }
    }
}
