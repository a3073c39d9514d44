package masume.server;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The server's flags. */
final class Options {
    static final String TOKEN_VARIABLE = "MASUME_ADMIN_TOKEN";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port. 0 takes any that is free. Default: ${DEFAULT-VALUE}")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on. Default: ${DEFAULT-VALUE}")
    String host = "127.0.0.1";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The database's folder. Default: ${DEFAULT-VALUE}")
    Path data = Path.of("masume-data");

    @Option(
            names = "--from",
            paramLabel = "FOLDER",
            description = "Your site.properties and works, to serve your own site.")
    @Nullable
    Path from;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            split = ",",
            description = "A site whose pages may connect, besides this server's own. Repeatable. Default: any")
    List<String> origins = new ArrayList<>();

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = ",",
            description = "A proxy whose X-Forwarded-For is believed. Repeatable. Default: none")
    List<InetAddress> trustedProxies = new ArrayList<>();

    @Option(
            names = "--idle-days",
            paramLabel = "N",
            description = "Days without a visitor until a private board is deleted. Default: ${DEFAULT-VALUE}")
    int idleDays = 90;

    @Option(
            names = "--max-database-mb",
            paramLabel = "N",
            description = "Refuse moves once the database is this large. Default: no limit")
    double maxDatabaseMegabytes;

    /** It comes from the environment, because anyone on the machine can read a command line. */
    String adminToken = TextInput.trim(Objects.requireNonNullElse(System.getenv(TOKEN_VARIABLE), ""));

    /** Where the site of {@code --from} is written at each start. */
    Path ownSite() {
        return data.resolve("site");
    }

    /** Throws with a message for the operator. */
    void check() {
        require(port >= 0 && port <= 65_535, "--port must be from 0 to 65535.");
        require(idleDays >= 1, "--idle-days must be at least 1.");
        require(maxDatabaseMegabytes >= 0, "--max-database-mb must not be negative.");
        require(
                adminToken.isEmpty() || adminToken.length() >= 16,
                TOKEN_VARIABLE + " must have at least 16 characters.");
        for (String origin : origins) {
            require(
                    TextInput.keyword(origin).matches("null|https?://[^/\\s]+(/.*)?"),
                    "--origin must look like https://example.github.io, not " + origin);
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
