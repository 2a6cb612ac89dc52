package org.certune.systems.equations;

import static org.certune.core.export.Expression.Operator.ABS;
import static org.certune.core.export.Expression.Operator.ADD;
import static org.certune.core.export.Expression.Operator.MAX;
import static org.certune.core.export.Expression.Operator.MIN;
import static org.certune.core.export.Expression.Operator.MULTIPLY;
import static org.certune.core.export.Expression.Operator.SIGN;
import static org.certune.core.export.Expression.Operator.SUBTRACT;
import static org.certune.systems.equations.Syntax.all;
import static org.certune.systems.equations.Syntax.any;
import static org.certune.systems.equations.Syntax.atMost;
import static org.certune.systems.equations.Syntax.below;
import static org.certune.systems.equations.Syntax.differs;
import static org.certune.systems.equations.Syntax.is;
import static org.certune.systems.equations.Syntax.number;
import static org.certune.systems.equations.Syntax.read;
import static org.certune.systems.equations.Syntax.set;
import static org.certune.systems.equations.Syntax.when;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.export.Condition;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Expression;
import org.certune.core.export.Statement;
import org.certune.core.loop.SignalGuard;

/** The rules of one {@link SignalGuard} as statements. Each test that admits a value fails on NaN. */
final class GuardCode {
    private final Variable signal;
    private final SignalGuard guard;
    private final Declarations names;
    private final String believed;
    private final String seen;

    GuardCode(Variable signal, SignalGuard guard, Declarations names) {
        this.signal = signal;
        this.guard = guard;
        this.names = names;
        believed = names.remembered("believed " + signal.name());
        seen = names.remembered("seen " + signal.name());
    }

    /** The value for the equations, once it has been checked. */
    Expression value() {
        return read(guard.modulus() == 0 ? signal.identifier() : believed);
    }

    /** Believes the value, or runs {@code refusal}. An angle is unwrapped towards that of the {@code anchor}. */
    List<Statement> check(List<Statement> refusal, GuardCode anchor) {
        Expression sent = read(signal);
        Expression value = guard.modulus() == 0 ? sent : read(names.local("unwrapped " + signal.name()));
        Expression change = SUBTRACT.of(value, read(believed));
        List<Condition> admitted = new ArrayList<>(List.of(any(
                all(atMost(number(guard.possibleLow()), sent), atMost(sent, number(guard.possibleHigh()))),
                all(is(seen, 1), isNear(sent)))));
        guard.placeholders().forEach(code -> admitted.add(differs(sent, number(code))));
        List<Statement> accept = List.of(set(believed, value), set(seen, 1));
        if (guard.confirmRows() > 1) {
            String away = names.remembered("rows away " + signal.name());
            Expression rows = number(guard.confirmRows());
            Expression onThisSide = ADD.of(MAX.of(number(0), MULTIPLY.of(SIGN.of(change), read(away))), number(1));
            accept = List.of(
                    new Statement.If(
                            any(is(seen, 0), isNear(value)),
                            List.of(set(away, 0)),
                            List.of(set(away, MULTIPLY.of(SIGN.of(change), MIN.of(rows, onThisSide))))),
                    new Statement.If(any(is(away, 0), atMost(rows, ABS.of(read(away)))), accept, refusal));
        }
        if (value instanceof Expression.Reference unwrapped && guard.modulus() != 0) {
            accept = Stream.concat(Stream.of(set(unwrapped.identifier(), unwrapped(sent, anchor))), accept.stream())
                    .toList();
        }
        return List.of(
                new Statement.Comment("Believe " + signal.name() + " unless it is a placeholder"
                        + (guard.confirmRows() > 1 ? ", or a jump that has not lasted." : ".")),
                new Statement.If(new Condition.All(admitted), accept, refusal));
    }

    private Condition isNear(Expression value) {
        return atMost(ABS.of(SUBTRACT.of(value, read(believed))), number(guard.jump()));
    }

    private Expression unwrapped(Expression value, GuardCode anchor) {
        Expression near =
                Expression.Operator.CHOOSE.of(read(anchor.seen), read(anchor.believed), number(anchor.guard.middle()));
        Expression turns = Expression.Operator.DIVIDE.of(SUBTRACT.of(near, value), number(guard.modulus()));
        return ADD.of(
                value, MULTIPLY.of(number(guard.modulus()), Expression.Operator.FLOOR.of(ADD.of(turns, number(0.5)))));
    }

    /** Runs {@code report} where the value last believed is outside what was certified. */
    Statement whenOutside(Statement report) {
        Condition outside = any(
                below(read(believed), number(guard.certifiedLow())),
                below(number(guard.certifiedHigh()), read(believed)));
        return when(all(is(seen, 1), outside), report);
    }
}
