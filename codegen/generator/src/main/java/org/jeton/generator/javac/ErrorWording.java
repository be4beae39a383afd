package org.jeton.generator.javac;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jeton.generator.text.ClassNames;
import org.jeton.generator.text.GeneratedSource;
import org.jeton.language.text.NearNames;

/** Turns the compiler's errors into a net's: one line each, at the user's text, with no generated name in them. */
public final class ErrorWording {
    private static final Pattern SYMBOL = Pattern.compile("symbol: +(\\w+) (?:<.*?>)?([^\\s(]+)");
    private static final Pattern RECEIVER =
            Pattern.compile("location: (?:variable \\S+ of type|class|interface) ([^\\s<]+)");
    private static final Pattern OVERLOAD =
            Pattern.compile("no suitable method found for (each|to|include|traced)\\((?:int,)?(.*)\\)");

    private static final Pattern TYPE_AS_PACKAGE = Pattern.compile("package (\\p{Lu}\\w*) does not exist");
    private static final List<String> EVERYDAY_PACKAGES = List.of(
            "java.util.stream",
            "java.util.function",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.math",
            "java.io",
            "java.nio.file",
            "java.time");

    private final Javac.Task task;

    private final GeneratedSource source;
    private final ClassNames classes;

    public ErrorWording(Javac.Task task, GeneratedSource source, ClassNames classes) {
        this.task = task;

        this.source = source;
        this.classes = classes;
    }

    /**
     * The task's errors so far.
     *
     * @param namesAt the names to suggest at an offset of the net
     */
    public List<JavaError> errors(IntFunction<Collection<String>> namesAt) {
        List<JavaError> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : task.errors()) {
            int position = (int) Math.max(0, error.getPosition());
            String text = error.getMessage(Locale.ROOT);
            if (error.getSource() instanceof JavaSource other && !other.isGenerated()) {
                errors.add(
                        new JavaError(other, position, 0, true, error.getCode(), word(text, true, false, List.of())));
            } else {
                int offset = error.getSource() == null ? -1 : source.origin(position);
                boolean written = source.isCopied(position);
                String message = !written && source.text().startsWith("org.jeton.", position - "org".length())
                        ? "a variable named 'org' hides the package org.jeton, which this net needs; rename the variable"
                        : word(
                                text,
                                written,
                                source.subnetAt(position) > 0,
                                offset < 0 ? List.of() : namesAt.apply(offset));
                errors.add(new JavaError(null, offset, source.subnetAt(position), written, error.getCode(), message));
            }
        }
        return errors;
    }

    private String word(String text, boolean written, boolean inSubnet, Collection<String> near) {
        Matcher symbol = SYMBOL.matcher(text);
        if (text.startsWith("cannot find symbol") && symbol.find()) {
            return unknown(symbol.group(1), symbol.group(2), RECEIVER.matcher(text), near);
        }
        // In Type.FIELD.member, the compiler takes a type that it does not know for a package.
        Matcher type = TYPE_AS_PACKAGE.matcher(text);
        if (type.matches()) {
            return "unknown type '" + type.group(1) + "'."
                    + importFor(type.group(1)).orElseGet(() -> NearNames.suggestion(type.group(1), near));
        }
        Matcher overload = OVERLOAD.matcher(text);
        if (!written && overload.lookingAt()) {
            String expected =
                    switch (overload.group(1)) {
                        case "each" -> "an array, Iterable or stream of the place's tokens";
                        case "traced" -> "a number, boolean or string";
                        default -> "ranks: an int, an int[] or an Iterable<Integer>";
                    };
            return "expected " + expected + ", but this is " + shortened(overload.group(2));
        }
        if (text.startsWith("non-static variable ctx")) {
            return "ctx is not visible here; pass it to your method as a Context";
        }
        if (text.startsWith("non-static") && inSubnet && !text.contains(" this ")) {
            return text + ". In a module's java block only the methods can use its parameters, and no member a group";
        }
        if (text.startsWith("code too large")) {
            return "this is too much code for one Java method; move some of it into methods of a java block";
        }
        return shortened(text.lines()
                .map(String::strip)
                .filter(line -> !line.startsWith("location:"))
                .limit(4)
                .collect(Collectors.joining("; ")));
    }

    private String unknown(String kind, String name, Matcher receiver, Collection<String> near) {
        TypeElement owner = receiver.find() ? task.javac().getElements().getTypeElement(receiver.group(1)) : null;
        boolean generated = owner == null || classes.has(owner.getSimpleName().toString()) || isGenerated(owner);
        if (owner == null || generated) {
            return "unknown " + (kind.equals("class") ? "type" : kind) + " '" + name + "'."
                    + importFor(name).orElseGet(() -> NearNames.suggestion(name, near));
        }
        List<String> members = task.javac().getElements().getAllMembers(owner).stream()
                .map(member -> member.getSimpleName().toString())
                .toList();
        boolean forgotCall = kind.equals("variable") && members.contains(name);
        String hint = forgotCall
                ? " Did you mean '" + name + "()'?"
                : NearNames.suggestion(
                        name, Stream.concat(members.stream(), near.stream()).toList());
        return "unknown " + (kind.equals("class") ? "type" : kind) + " '" + name + "' in " + owner.getSimpleName() + "."
                + hint;
    }

    private Optional<String> importFor(String name) {
        return EVERYDAY_PACKAGES.stream()
                .map(home -> task.javac().getElements().getTypeElement(home + "." + name))
                .filter(type -> type != null && type.getModifiers().contains(Modifier.PUBLIC))
                .map(type -> " Did you mean to import " + type + "?")
                .findFirst();
    }

    /** The generator's nested classes are the only ones of the net's class that are not static. */
    private boolean isGenerated(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer
                && classes.has(outer.getSimpleName().toString())
                && !type.getModifiers().contains(Modifier.STATIC);
    }

    private String shortened(String text) {
        return classes.withoutThese(text)
                .replaceAll(
                        "\\b(java\\.(lang|util(\\.function|\\.stream)?)|org\\.jeton\\.runtime(\\.[a-z]+)?)\\.(?=[A-Z])",
                        "")
                .replaceAll("capture#\\d+ of \\? extends ", "")
                .replaceAll(
                        " in (method|class) (runBody\\(\\)|matchInputs\\(boolean\\)|" + Pattern.quote(classes.net())
                                + ")",
                        "");
    }
}
