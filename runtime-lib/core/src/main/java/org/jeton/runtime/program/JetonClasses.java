package org.jeton.runtime.program;

/** What a program sees of the JVM that runs it: the JDK and Jeton, but not Jeton's libraries, of which it may have its own versions. */
final class JetonClasses extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    static final JetonClasses INSTANCE = new JetonClasses();

    private JetonClasses() {
        super(ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("org.jeton.")
                ? JetonClasses.class.getClassLoader().loadClass(name)
                : getParent().loadClass(name);
    }
}
