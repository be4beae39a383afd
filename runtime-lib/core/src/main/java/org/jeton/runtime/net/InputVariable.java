package org.jeton.runtime.net;

/** Marks the field in which a firing keeps an input variable, so that the simulator can show it. */
@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(java.lang.annotation.ElementType.FIELD)
public @interface InputVariable {
    /** The variable's name. */
    String value();
}
