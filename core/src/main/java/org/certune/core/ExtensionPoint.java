package org.certune.core;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a contract that plugins supply. An option of this type is chosen by {@code type}, and built by the host. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ExtensionPoint {
    /** What messages call it, such as "controller". */
    String name();

    /** The service that modules provide. */
    Class<?> provider();
}
