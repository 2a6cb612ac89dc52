package org.certune.systems.equations;

import java.util.List;
import org.certune.core.Interval;
import org.certune.core.export.Condition;
import org.certune.core.export.Condition.Relation;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Expression;
import org.certune.core.export.Expression.Operator;
import org.certune.core.export.Statement;

/** Short ways to write generated code. */
final class Syntax {
    private Syntax() {}

    static Expression number(double value) {
        return new Expression.Literal(value);
    }

    static Expression read(String identifier) {
        return new Expression.Reference(identifier);
    }

    static Expression read(Variable variable) {
        return read(variable.identifier());
    }

    static Expression clamp(Expression value, Interval range) {
        return Operator.MIN.of(Operator.MAX.of(value, number(range.low())), number(range.high()));
    }

    static Statement set(String identifier, Expression value) {
        return new Statement.Assign(identifier, value);
    }

    static Statement set(String identifier, double value) {
        return set(identifier, number(value));
    }

    static Statement when(Condition condition, Statement... then) {
        return new Statement.If(condition, List.of(then), List.of());
    }

    static Condition is(String identifier, double value) {
        return new Condition.Comparison(read(identifier), Relation.EQUAL, number(value));
    }

    static Condition differs(Expression left, Expression right) {
        return new Condition.Comparison(left, Relation.UNEQUAL, right);
    }

    static Condition below(Expression left, Expression right) {
        return new Condition.Comparison(left, Relation.BELOW, right);
    }

    static Condition atMost(Expression left, Expression right) {
        return new Condition.Comparison(left, Relation.AT_MOST, right);
    }

    static Condition all(Condition... conditions) {
        return new Condition.All(List.of(conditions));
    }

    static Condition any(Condition... conditions) {
        return new Condition.Any(List.of(conditions));
    }
}
