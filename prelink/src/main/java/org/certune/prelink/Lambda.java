package org.certune.prelink;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.V17;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A lambda or a method reference, as {@link java.lang.invoke.LambdaMetafactory#metafactory} is told of it.
 *
 * @param factory from the captured values to the interface
 * @param erased the interface's method
 * @param body the method that does the work
 * @param typed the interface's method with its type arguments filled in
 */
record Lambda(Method factory, Method erased, Handle body, Type typed) {
    private static final Type OBJECT = Type.getType(Object.class);

    /** Empty for any other dynamic call, and for a method reference that must box, unbox or widen. */
    static Optional<Lambda> at(InvokeDynamicInsnNode call) {
        if (!call.bsm.getName().equals("metafactory")) {
            return Optional.empty();
        }
        var erased = new Method(call.name, ((Type) call.bsmArgs[0]).getDescriptor());
        var lambda = new Lambda(new Method("$of", call.desc), erased, (Handle) call.bsmArgs[1], (Type) call.bsmArgs[2]);
        return Optional.of(lambda).filter(Lambda::needsOnlyCasts);
    }

    private boolean needsOnlyCasts() {
        List<Type> given = new ArrayList<>(List.of(factory.getArgumentTypes()));
        given.addAll(List.of(typed.getArgumentTypes()));
        List<Type> taken = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        if (body.getTag() != H_INVOKESTATIC && !constructs()) {
            taken.add(0, OBJECT);
        }
        Type wanted = erased.getReturnType();
        given.add(constructs() ? OBJECT : Type.getReturnType(body.getDesc()));
        taken.add(wanted.equals(Type.VOID_TYPE) ? given.get(given.size() - 1) : wanted);
        return given.stream()
                .map(Lambda::kind)
                .toList()
                .equals(taken.stream().map(Lambda::kind).toList());
    }

    private static int kind(Type type) {
        return Math.min(type.getSort(), Type.ARRAY);
    }

    private boolean constructs() {
        return body.getTag() == H_NEWINVOKESPECIAL;
    }

    /** What takes the dynamic call's place. */
    MethodInsnNode callOf(String className) {
        return new MethodInsnNode(INVOKESTATIC, className, factory.getName(), factory.getDescriptor());
    }

    /** As a member of the nest, the class may call a private body. */
    byte[] asClass(String name, String nestHost) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String[] interfaces = {factory.getReturnType().getInternalName()};
        writer.visit(V17, ACC_FINAL | ACC_SYNTHETIC, name, null, OBJECT.getInternalName(), interfaces);
        writer.visitNestHost(nestHost);
        Type self = Type.getObjectType(name);
        var constructor = new Method("<init>", Type.VOID_TYPE, factory.getArgumentTypes());
        writeConstructor(writer, self, constructor);
        var of = new GeneratorAdapter(ACC_STATIC, factory, null, null, writer);
        of.newInstance(self);
        of.dup();
        of.loadArgs();
        of.invokeConstructor(self, constructor);
        finish(of);
        writeMethod(writer, self);
        return writer.toByteArray();
    }

    private void writeConstructor(ClassWriter writer, Type self, Method constructor) {
        var code = new GeneratorAdapter(ACC_PRIVATE, constructor, null, null, writer);
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        Type[] captured = factory.getArgumentTypes();
        for (int i = 0; i < captured.length; i++) {
            writer.visitField(ACC_PRIVATE | ACC_FINAL, field(i), captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, field(i), captured[i]);
        }
        finish(code);
    }

    private void writeMethod(ClassWriter writer, Type self) {
        var code = new GeneratorAdapter(ACC_PUBLIC, erased, null, null, writer);
        if (constructs()) {
            code.newInstance(Type.getObjectType(body.getOwner()));
            code.dup();
        }
        Type[] captured = factory.getArgumentTypes();
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, field(i), captured[i]);
        }
        for (int i = 0; i < typed.getArgumentTypes().length; i++) {
            code.loadArg(i);
            cast(code, erased.getArgumentTypes()[i], typed.getArgumentTypes()[i]);
        }
        code.visitMethodInsn(opcode(), body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (!constructs()) {
            cast(code, Type.getReturnType(body.getDesc()), erased.getReturnType());
        }
        finish(code);
    }

    private int opcode() {
        return switch (body.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
            default -> body.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        };
    }

    private static void cast(GeneratorAdapter code, Type from, Type to) {
        if (kind(to) == Type.ARRAY && !to.equals(from)) {
            code.checkCast(to);
        }
    }

    private static String field(int index) {
        return "captured" + index;
    }

    private static void finish(GeneratorAdapter code) {
        code.returnValue();
        code.endMethod();
    }
}
