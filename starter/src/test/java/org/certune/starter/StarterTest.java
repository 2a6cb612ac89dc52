package org.certune.starter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plant is a lag of 10 rows, 5 late, with a gain of 2. */
class StarterTest {
    private static final double POLE = Math.exp(-0.1);

    @TempDir
    Path folder;

    private RoleHints hints = RoleHints.NONE;

    private String study(CharSequence text) throws IOException {
        return Starter.study(
                Files.writeString(folder.resolve("log.csv"), text), Path.of("log.csv"), hints, Progress.SILENT);
    }

    /** Each row fills the pattern with its number, the input, the output, a second output behind it, and a time. */
    private String study(String header, String pattern) throws IOException {
        StringBuilder text = new StringBuilder(header);
        double y = 0;
        double behind = 0;
        for (int row = 0; row < 200; row++) {
            text.append('\n').append(String.format(Locale.ROOT, pattern, row, input(row), y, behind, 1.0 * row));
            behind += 0.2 * (y - behind);
            y += (1 - POLE) * (2 * input(row - 5) - y);
        }
        return study(text);
    }

    private static int input(int row) {
        return Math.max(0, row) / 30 % 3;
    }

    /** Each row has its number, the set point, the measurement, the controller's output, and the error. */
    private String closedLoop(String header, String pattern, double td, double weight) throws IOException {
        var random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder(header);
        double[] u = new double[605];
        double level = 0;
        double integral = 0;
        double derivative = 0;
        double last = 0;
        for (int row = 0; row < 600; row++) {
            double setpoint = row / 100 % 3;
            double y = level + 0.02 * random.nextGaussian();
            integral += (setpoint - y) / 12;
            derivative = (td / 10 * derivative - td * (y - last)) / (td / 10 + 1);
            last = y;
            u[row + 5] = 0.4 * (weight * setpoint - y + integral + derivative);
            text.append('\n')
                    .append(String.format(
                            Locale.ROOT, pattern, row, 50 + setpoint, 50 + y, 30 + u[row + 5], setpoint - y));
            level += (1 - POLE) * (2 * u[row] - level);
        }
        return study(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t,u,y                      | %d,%d,%.4f             | time: t                 | [y]    | [u]
            ''                         | %d %d %.4f             | time: 1                 | {y: 3} | {u: 2}
            a;b                        | %3$.4f;%2$d            | sampleTime: 1 # EDIT    | [a]    | [b]
            id,TIC1.OP,TIC1.PV,TIC1.SP | %d,%d,%.4f,%2$d        | sampleTime: 1 # EDIT    | '{TIC1_PV: TIC1.PV}' | '{TIC1_OP: TIC1.OP}'
            Zeit,note,null,Füllstand   | %d,ok,%d,%.4f          | time: Zeit              | '{Fullstand: "Füllstand"}' | '{u: "null"}'
            uEst,yEst,uVal,yVal,Ts     | %2$d,%3$.4f,0,1,1      | 'outputs: {yEst: yVal}' | [yEst] | [uEst]
            X(ms),[A]T.OP,[A]T.PV      | %d,%d,%.4f             | 'time: "X(ms)"'         | '{T_PV: "[A]T.PV"}' | '{T_OP: "[A]T.OP"}'
            no,Tag,t,Value,vValue      | '7,P.OP,%d,%d,%2$d%n9,P.PV,%1$d,%3$.4f,%3$.4f' | 'tags: {name: Tag, value: Value}' | '{P_PV: P.PV}' | '{P_OP: P.OP}'
            lampo,teho,aika            | %3$.4f,%2$d,%5$.1f     | time: aika              | [lampo] | [teho]
            ,time_exp,q_meas,u_in,u_tot | %d,%5$.1f,%3$.4f,%2$d,%2$d | time: time_exp     | [q_meas] | [u_in]
            t_stamp,OP,PV              | 1700000%03d,%d,%.4f    | time: t_stamp           | [PV]   | [OP]
            t,MV,CV,Betrieb            | %d,%d,%.4f,Hand        | 'manual: [Hand]'        | [CV]   | [MV]
            Tag,t,Value                | 'P.OP,%d,%d%nP.PV,%1$d,%3$.4f' | 'tags: {name: Tag, value: Value}' | '{P_PV: P.PV}' | '{P_OP: P.OP}'
            """)
    void findsTheColumnsAndThePlant(String header, String pattern, String line, String outputs, String inputs)
            throws IOException {
        assertThat(study(header, pattern))
                .contains(line, "outputs: " + outputs, "inputs: " + inputs)
                .contains("gain 2, time constant 10, dead time 5.");
    }

    @Test
    void aHeadingThatYamlCannotHoldIsEscaped() throws IOException {
        assertThat(study("t,OP,PV \u0081", "%d,%d,%.4f")).contains("{PV: \"PV \\u0081\"}", "gain 2, time constant 10");
    }

    @Test
    void aRemarkInAColumnsFirstCellIsNamedAndNotTakenForADate() throws IOException {
        assertThat(study("t,OP,PV\n-1,0,about 50.064", "%d,%d,%.4f"))
                .contains("outputs: [PV]", "line 2, column 'PV': 'about 50.064' is not a number");
    }

    @Test
    void aStepInTheFirstRowsIsNotTakenForAFreeStart() throws IOException {
        StringBuilder text = new StringBuilder("Temp,Power");
        for (int row = 0; row < 900; row++) {
            text.append("\n" + (70 - 50 * Math.exp(-Math.max(0, row - 20) / 600.0)) + "," + (row < 15 ? 0 : 100));
        }
        assertThat(study(text)).containsPattern("gain 0.(4[6-9]|5[0-4]?), time constant (5[5-9]|6[0-5])0,");
    }

    /** Manual for the first half, and upset by a measured disturbance that is weaker than the input. */
    @ParameterizedTest
    @CsvSource({"Çalışma, El, Otomatik", "MODE, 0, 1"})
    void findsAModeAndADisturbanceByTheirBehaviour(String heading, String manual, String automatic) throws IOException {
        var random = new SplittableRandom(2);
        StringBuilder text = new StringBuilder("t,SP,PV,OP,hava," + heading);
        double level = 0;
        double outside = 0;
        double integral = 0;
        for (int row = 0; row < 600; row++) {
            double y = level + 0.02 * random.nextGaussian();
            integral += row < 300 ? 0 : (1 - y) / 12;
            double u = row < 300 ? input(row) : 0.4 * (1 - y + integral);
            text.append(String.format(
                    Locale.ROOT, "%n%d,1,%.4f,%.4f,%.3f,%s", row, y, u, outside, row < 300 ? manual : automatic));
            level += (1 - POLE) * (2 * u + outside - level);
            outside += 0.1 * random.nextGaussian() - outside / 30;
        }
        assertThat(study(text))
                .contains(
                        "disturbances: [hava]",
                        "hava_moves:",
                        "automatic: [" + automatic + "], manual: [" + manual + "]");
    }

    @Test
    void asksWhereTheOnlyOtherColumnMayBeASetPoint() {
        assertThatThrownBy(() -> closedLoop("aika,a,b", "%d,%.1f,%.3f", 0, 1)).hasMessageContaining("--input");
    }

    @Test
    void saysWhenNoInputMoves() throws IOException {
        assertThat(study("t,u,y", "%d,50,%3$.4f")).contains("EDIT: no input moves");
    }

    @Test
    void asksWhereTwoColumnsAnswerTheInput() throws IOException {
        assertThatThrownBy(() -> study("t,u,jacket,batch", "%d,%d,%.4f,%.4f"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("'jacket', 'batch'", "--output", "--input");
        hints = new RoleHints(List.of("4"), List.of(), List.of(), List.of(), Optional.empty(), false);
        assertThat(study("t,u,jacket,batch", "%d,%d,%.4f,%.4f"))
                .contains("outputs: [batch]", "inputs: [u]", "Not used: 'jacket'");
    }

    @Test
    void anOutputPicksItsLoopFromAWholeHistorian() throws IOException {
        String header = "t,A1.OP,A1.PV,B2.OP,B2.PV,C3.OP,C3.PV,D4.OP,D4.PV,A1.SP";
        String pattern = "%d" + ",%2$d,%3$.4f".repeat(4) + ",1";
        assertThatThrownBy(() -> study(header, pattern)).hasMessageContaining("'A1.OP', 'B2.OP', 'C3.OP', 'D4.OP'");
        hints = new RoleHints(List.of("c3.pv"), List.of(), List.of(), List.of(), Optional.empty(), true);
        assertThat(study(header, pattern))
                .contains("inputs: {C3_OP: C3.OP}", "minimize: wear")
                .doesNotContain("setpoints: {C3_PV: A1.SP}");
    }

    @Test
    void asksWhereTheValuesContradictTheHeadings() {
        assertThatThrownBy(() -> study("t,Output,Input", "%d,%d,%.4f")).hasMessageContaining("--output");
    }

    @ParameterizedTest
    @CsvSource({"'aika,a,b,c', a, b, c", "'t,Setpoint,Input,Output', Setpoint, Input, Output"})
    void findsAClosedLoopWhateverItsColumnsAreCalled(String header, String setpoint, String output, String input)
            throws IOException {
        assertThat(closedLoop(header, "%d,%.1f,%.3f,%.3f", 0, 1))
                .contains(
                        "outputs: [" + output + "]",
                        "inputs: [" + input + "]",
                        "setpoints: {" + output + ": " + setpoint + "}");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "2, 0"})
    void recoversTodaysSettings(int td, int weight) throws IOException {
        String study = closedLoop("t,SP,PV,OP,Error", "%d,%.1f,%.4f,%.4f,%.4f", td, weight);
        assertThat(study)
                .containsPattern("kp: .*start: 0.(39\\d|4|40\\d)}")
                .containsPattern("ti: .*start: 1(1.[89]|2|2.[12])}")
                .contains("setpointWeight: " + weight + " ", "OP: [0, 100]", "Not used: 'Error'");
        assertThat(study.matches("(?s).*td: [^#]*start: (1.9\\d?|2|2.0\\d)}.*")).isEqualTo(td > 0);
    }

    @Test
    void anAveragingStudyStartsFromTodaysTuningOnlyIfThatIsAPi() throws IOException {
        hints = new RoleHints(List.of(), List.of(), List.of(), List.of(), Optional.empty(), true);
        String pattern = "%d,%.1f,%.4f,%.4f";

        assertThat(closedLoop("t,SP,PV,OP", pattern, 0, 1)).contains("minimize: wear", "start: ");
        assertThat(closedLoop("t,SP,PV,OP", pattern, 2, 1))
                .contains("minimize: wear")
                .doesNotContain("start: ");
    }

    @Test
    void derivativeActionIsLeftOutWhereNoiseWouldWearTheValve() {
        RoughModel model = new RoughModel(1, 0, 60, 15, 8, 0);
        assertThat(new LoopShaping(model, 1, 100).best().td()).isPositive();
        assertThat(new LoopShaping(model, 1, 0.3).best().td()).isZero();
    }

    @Test
    void aKeptStudyIsReusedButNeverReplaced() throws IOException {
        study("t,u,y", "%d,%d,%.4f");
        Path file = folder.resolve("result").resolve("study.yaml");
        Starter.keep(folder.resolve("log.csv"), file, hints, Progress.SILENT);
        Starter.keep(folder.resolve("log.csv"), file, hints, Progress.SILENT);
        assertThat(file).content().contains("files: [\"../log.csv\"]");
        Files.writeString(file, "# mine");
        assertThatThrownBy(() -> Starter.keep(folder.resolve("log.csv"), file, hints, Progress.SILENT))
                .hasMessageContaining("there already");
        assertThat(file).hasContent("# mine");
    }
}
