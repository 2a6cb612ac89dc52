package org.certune.prelink;

import static org.objectweb.asm.Opcodes.F_SAME;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A record's implicit {@code equals}, {@code hashCode} or {@code toString}, as {@link java.lang.runtime.ObjectMethods} is told of it. */
record RecordMethod(Type record, List<Handle> fields) {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type ARRAYS = Type.getType(Arrays.class);
    private static final Type BUILDER = Type.getType(StringBuilder.class);

    /** Empty for any other dynamic call. */
    static Optional<RecordMethod> at(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
                ? Optional.of(new RecordMethod(
                        (Type) call.bsmArgs[0],
                        Stream.of(call.bsmArgs).skip(2).map(Handle.class::cast).toList()))
                : Optional.empty();
    }

    /** Gives the method a plain body, which answers as Java's own would. */
    void replaceBodyOf(MethodNode method) {
        method.instructions.clear();
        method.localVariables = null;
        var code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        switch (method.name) {
            case "equals" -> writeEquals(code);
            case "hashCode" -> writeHashCode(code);
            default -> writeToString(code);
        }
        code.returnValue();
    }

    private void writeEquals(GeneratorAdapter code) {
        Label alike = code.newLabel();
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.NE, alike);
        code.push(false);
        code.returnValue();
        code.mark(alike);
        code.getDelegate().visitFrame(F_SAME, 0, null, 0, null);
        loadValues(code, code::loadThis);
        loadValues(code, () -> {
            code.loadArg(0);
            code.checkCast(record);
        });
        code.invokeStatic(ARRAYS, Method.getMethod("boolean equals(Object[], Object[])"));
    }

    /** Java's sum starts from 0 and an array's from 1. The same hash keeps sets in the same order. */
    private void writeHashCode(GeneratorAdapter code) {
        loadValues(code, code::loadThis);
        code.invokeStatic(ARRAYS, Method.getMethod("int hashCode(Object[])"));
        code.push(Arrays.hashCode(new Object[fields.size()]));
        code.math(GeneratorAdapter.SUB, Type.INT_TYPE);
    }

    private void writeToString(GeneratorAdapter code) {
        Method append = Method.getMethod("StringBuilder append(Object)");
        code.newInstance(BUILDER);
        code.dup();
        code.push(record.getInternalName().replaceFirst(".*[/$]\\d*", "") + "[");
        code.invokeConstructor(BUILDER, Method.getMethod("void <init>(String)"));
        for (int i = 0; i < fields.size(); i++) {
            code.push((i > 0 ? ", " : "") + fields.get(i).getName() + "=");
            code.invokeVirtual(BUILDER, append);
            code.loadThis();
            loadBoxed(code, fields.get(i));
            code.invokeVirtual(BUILDER, append);
        }
        code.push("]");
        code.invokeVirtual(BUILDER, append);
        code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
    }

    private void loadValues(GeneratorAdapter code, Runnable loadRecord) {
        code.push(fields.size());
        code.newArray(OBJECT);
        for (int i = 0; i < fields.size(); i++) {
            code.dup();
            code.push(i);
            loadRecord.run();
            loadBoxed(code, fields.get(i));
            code.arrayStore(OBJECT);
        }
    }

    private void loadBoxed(GeneratorAdapter code, Handle field) {
        code.getField(record, field.getName(), Type.getType(field.getDesc()));
        code.valueOf(Type.getType(field.getDesc()));
    }
}
