package masume.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import masume.publish.works.HostFiles;
import masume.publish.works.WorkCollection;
import masume.publish.works.WorkFolder;
import org.jspecify.annotations.Nullable;

/** What a host's folder holds, read and checked: the settings, the icon and the works. */
public record Host(Config config, Icon icon, List<WorkCollection> collections) {
    /**
     * A mistake throws, with a message for the host.
     *
     * @param folder null for the site as it comes
     * @param defaults for settings that the folder leaves empty
     */
    public static Host read(@Nullable Path folder, Kit kit, Map<String, String> defaults) throws IOException {
        PageList pages = PageList.read(kit.webapp());
        if (folder == null) {
            return new Host(Config.parse("", defaults, pages), Icon.usual(kit), List.of());
        }
        Path settings = HostFiles.named(folder, "site.properties");
        Path works = HostFiles.named(folder, "works");
        if (settings == null && works == null) {
            throw new IOException(folder + " has neither site.properties nor a folder works.");
        }
        Config config =
                Config.parse(settings == null ? "" : HostFiles.text(settings, "site.properties"), defaults, pages);
        Catalog catalog = Catalog.read(kit.webapp().resolve("texts"));
        PageList kept = pages.without(config.omitted());
        return new Host(
                config,
                config.icon().isEmpty() ? Icon.usual(kit) : Icon.read(folder, config.icon()),
                works == null ? List.of() : WorkFolder.read(works, kept::has, catalog::inEnglish));
    }

    Host servedByOwnServer() {
        return new Host(config.servedByOwnServer(), icon, collections);
    }
}
