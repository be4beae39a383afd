package org.jeton.sandbox.jdk;

import org.jspecify.annotations.Nullable;

/** Runs at the start of a method of the JDK. The methods that it calls itself are not intercepted. */
public interface Interceptor {
    /**
     * Gives the method's result; or the array of arguments itself, to let the method run with the objects that are then in it.
     *
     * @param receiver the class, for a static method
     */
    @Nullable
    Object intercept(Object receiver, String method, Object[] arguments) throws Throwable;
}
