package org.certune.app;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.engine.Product;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The command line. Every fault ends in one message and an exit status, never in a stack trace. */
@Command(
        name = "certune",
        description = "Tunes and certifies controllers from a plant's log, and designs informative experiments.",
        mixinStandardHelpOptions = true,
        versionProvider = Certune.Version.class)
public final class Certune {
    static final int DONE = 0;
    static final int OUR_FAULT = 1;
    static final int BAD_INPUT = 2;
    static final int NOT_CERTIFIED = 3;

    private static final List<Class<?>> COMMANDS = List.of(
            InitCommand.class,
            FitCommand.class,
            SimulateCommand.class,
            TuneCommand.class,
            CertifyCommand.class,
            ControlCommand.class,
            ExportCommand.class,
            CheckCommand.class,
            SuggestCommand.class,
            PlanCommand.class,
            EstimateCommand.class,
            DesignCommand.class,
            InformationCommand.class,
            SamplesCommand.class,
            PluginsCommand.class,
            SchemaCommand.class,
            CompletionCommand.class);

    /** Where a command reads and writes; {@code live} where a person watches standard error. */
    public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err, boolean live) {}

    private final Terminal terminal;

    private Certune(Terminal terminal) {
        this.terminal = terminal;
    }

    Terminal terminal() {
        return terminal;
    }

    public static void main(String[] arguments) {
        System.exit(onConsole(arguments));
    }

    /** Runs one command on the standard streams, and returns its exit status. */
    public static int onConsole(String[] arguments) {
        SpareCore.prepareFor(List.of(arguments));
        Terminal terminal = new Terminal(
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                Boolean.getBoolean("certune.terminal"));
        return run(terminal, arguments);
    }

    /** Runs one command, and returns its exit status. */
    public static int run(Terminal terminal, String... arguments) {
        CommandLine line = withCommands(new CommandLine(new Certune(terminal)), List.of(arguments))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, given) -> misuse(fault, terminal.err()))
                .setExecutionExceptionHandler((fault, command, parsed) -> explain(fault, terminal.err()));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError fault) {
            terminal.err()
                    .println(
                            "certune: out of memory; allow more with CERTUNE_JAVA_OPTS=-Xmx8g, or make the job smaller");
            return OUR_FAULT;
        } catch (Error fault) {
            return explain(fault, terminal.err());
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** Reading a command's options is slow, so one that is not named is at most listed. */
    private static CommandLine withCommands(CommandLine line, List<String> arguments) {
        for (Class<?> type : COMMANDS) {
            Command command = type.getAnnotation(Command.class);
            if (arguments.contains(command.name()) || arguments.contains("completion")) {
                CommandLine named = new CommandLine(type);
                named.getCommandSpec().mixinStandardHelpOptions(true).versionProvider(new Version());
                line.addSubcommand(named);
            } else {
                CommandSpec listed = CommandSpec.create();
                listed.usageMessage().description(command.description());
                line.addSubcommand(command.name(), listed);
            }
        }
        return line;
    }

    private static int misuse(CommandLine.ParameterException fault, PrintWriter err) {
        err.println("certune: " + fault.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(fault, err);
        err.println("See `" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        return BAD_INPUT;
    }

    private static int explain(Throwable fault, PrintWriter err) {
        if (fault instanceof InputException) {
            err.println("certune: " + fault.getMessage());
            return BAD_INPUT;
        }
        String place = Stream.of(fault.getStackTrace())
                .map(String::valueOf)
                .filter(frame -> !frame.startsWith("java."))
                .findFirst()
                .map(frame -> " in " + frame)
                .orElse("");
        err.println("certune: internal error, please report it: " + fault + place);
        return OUR_FAULT;
    }

    /** Answers {@code --version}. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"certune " + Product.version()};
        }
    }
}
