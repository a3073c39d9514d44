package masume.server;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import masume.publish.PictureCommand;
import masume.publish.SiteCommand;
import masume.server.store.DataFolder;
import masume.server.store.StorageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. Whatever the operator can put right is told in one line, without a stack trace. */
@Command(
        name = "masume",
        description = "Serves the Masume site, and referees its endless Minesweeper.",
        footer = "%nSet " + Options.TOKEN_VARIABLE + " in the environment to switch on the admin page at /admin/.",
        subcommands = {SiteCommand.class, PictureCommand.class},
        sortOptions = false,
        usageHelpWidth = 100)
public final class Main implements Callable<Integer> {
    @Mixin
    private Options options = new Options();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        // Pictures are drawn without a display.
        System.setProperty("java.awt.headless", "true");
        int status = new CommandLine(new Main())
                .setErr(new PrintWriter(System.err, true, errorEncoding()))
                .setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true)
                .setExecutionExceptionHandler(Main::explain)
                .execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    /** A machine without a locale claims ASCII, in which an error could not name a Japanese file. */
    private static Charset errorEncoding() {
        Charset own = Charset.forName(System.getProperty("native.encoding"));
        return own.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : own;
    }

    private static int explain(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (failure instanceof IOException
                || failure instanceof StorageException
                || failure instanceof IllegalArgumentException) {
            command.getErr().println(failure.getMessage());
            return 1;
        }
        throw failure;
    }

    @Override
    public Integer call() throws Exception {
        var server = new GameServer(options, System::currentTimeMillis);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server)));
        System.out.println("Masume is at " + server.address());
        server.join();
        return 0;
    }

    private static void stop(GameServer server) {
        try {
            server.close();
            System.out.println("Masume has stopped.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Command(description = "Copies the database to a new file. The server may be running.")
    void backup(@Parameters(paramLabel = "FILE") Path file) {
        DataFolder.backUp(options.data, file);
        System.out.println("Backed up to " + file);
    }

    @Command(description = "Puts a backup in place of the database. The server must be stopped.")
    void restore(@Parameters(paramLabel = "FILE") Path file) throws IOException {
        try (var folder = new DataFolder(options.data)) {
            System.out.println("Restored. The previous database is in " + folder.restore(file));
        }
    }
}
