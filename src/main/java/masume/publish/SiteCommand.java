package masume.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code masume site}. */
@Command(name = "site", description = "Writes the whole site into a folder, ready to upload.", sortOptions = false)
public final class SiteCommand implements Callable<Integer> {
    @Option(
            names = "--from",
            paramLabel = "FOLDER",
            description = "Your site.properties and works. Default: the site as it comes")
    private @Nullable Path from;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            required = true,
            description = "Where to write. Only what this command wrote there is ever replaced.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws IOException {
        Path target = out.toAbsolutePath().normalize();
        Path source = from == null ? null : from.toAbsolutePath().normalize();
        if (source != null && (target.equals(source) || target.startsWith(source.resolve("works")))) {
            throw new IOException(
                    "--out must be neither --from nor in its works, or the pages would lie among your files.");
        }
        Kit kit = Kit.packed();
        Host host = Host.read(from, kit, Map.of());
        SiteFolder.write(out, new Site(kit, host).files());
        int works = host.collections().stream()
                .mapToInt(collection -> collection.works().size())
                .sum();
        System.out.println(
                "Wrote the site into " + out + (from == null ? "." : ", with " + works + " of your own works."));
        return 0;
    }
}
