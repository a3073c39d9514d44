package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.TestAbortedException;

/**
 * Runs each test of a class in a JVM of its own, in a new network namespace. WebRTC would otherwise send from the
 * machine's real address. The namespace has loopback, and one address with a route that leads nowhere.
 */
public final class Isolated implements InvocationInterceptor {
    private static final String INSIDE = "isolated";
    private static final int SKIPPED = 77;
    private static final int MOST_MINUTES = 5;
    private static final String NETWORK = """
        ip link set lo up && ip link add near type veth peer name far && ip addr add 10.9.0.2/24 dev near &&
        ip link set near up && ip link set far up && ip route add default via 10.9.0.1 && exec "$@"
        """;

    public static boolean isInside() {
        return Boolean.getBoolean(INSIDE);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Exception {
        invocation.skip();
        Engine.assumeWanted();
        Programs.find("ip");
        Path log = Path.of("target", "isolated-" + method.getExecutable().getName() + ".log");
        Assumptions.assumeTrue(run(log, List.of("true")) == 0, "no network namespace can be made");
        var java = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-D" + INSIDE + "=true"));
        java.addAll(List.of(
                "-Dprograms.required=" + Boolean.getBoolean("programs.required"),
                "-Dpatience=" + Eventually.LIMIT.toSeconds(),
                "-cp",
                System.getProperty("java.class.path")));
        java.addAll(List.of(
                Isolated.class.getName(),
                method.getTargetClass().getName(),
                method.getExecutable().getName()));
        int exit = run(log, java);
        String output = Files.readString(log);
        Assumptions.assumeFalse(exit == SKIPPED, () -> output.strip().replaceFirst("(?s).*\n", ""));
        assertThat(exit).as(output).isZero();
    }

    private static int run(Path log, List<String> program) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(
                Programs.find("unshare"),
                System.getProperty("user.name").equals("root") ? "-n" : "-rn",
                "sh",
                "-c",
                NETWORK,
                "sh"));
        command.addAll(program);
        var builder = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().merge("PATH", ":/usr/sbin", String::concat);
        Process process = builder.start();
        if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
            Programs.end(process);
        }
        return process.waitFor();
    }

    /** Takes a test's class and method. Whatever the test has started ends with it. */
    public static void main(String[] args) {
        int exit = 0;
        try {
            Class<?> type = Class.forName(args[0]);
            Object test = ReflectionSupport.newInstance(type);
            ReflectionSupport.invokeMethod(type.getDeclaredMethod(args[1]), test);
        } catch (TestAbortedException missing) {
            System.out.println(missing.getMessage());
            exit = SKIPPED;
        } catch (Exception | AssertionError failure) {
            failure.printStackTrace();
            exit = 1;
        } finally {
            ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
        }
        System.exit(exit);
    }
}
