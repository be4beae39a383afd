package org.jeton.ui.debug;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.WorkingCopyOwner;
import org.eclipse.jdt.core.compiler.ITerminalSymbols;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.jeton.generator.NetCompiler;
import org.jeton.generator.NetFile;
import org.jeton.generator.kernel.KernelJava;
import org.jeton.language.text.JavaWords;
import org.jeton.resolver.Resolution;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.FileException;
import org.jeton.ui.project.JavaProjects;
import org.jspecify.annotations.Nullable;

/**
 * A net's generated Java, in which JDT compiles conditions and expressions. Without it JDT would have only the loaded classes,
 * which know no imports. The net is compiled at the first question, on the thread that asks.
 */
final class EvaluationSources {
    /** The generated classes without their imports, and the imports of each outermost class. */
    private record Generated(String classes, Map<String, List<String>> imports) {
        /** JDT compiles one unit, so that has all classes. Of two imports of one name, the first counts. */
        String unitFor(String className) {
            var all = new LinkedHashSet<>(imports.getOrDefault(className, List.of()));
            imports.values().forEach(all::addAll);
            // A device block has a variable of this type, and JDT evaluates nothing beside one whose type it lacks.
            return String.join("\n", all) + classes + "\nfinal class " + KernelJava.CLASS + " {}\n";
        }
    }

    private final NetFile net;
    private final Map<String, ICompilationUnit> units = new HashMap<>();
    private @Nullable Generated generated;
    private boolean closed;

    EvaluationSources(NetFile net) {
        this.net = net;
    }

    boolean isOf(NetFile other) {
        return net.equals(other);
    }

    /** Whether the net or a file that it uses has this identifier, which then is no generated name. */
    boolean hasWord(String word) {
        return Resolution.of(net.text(), net.modules()).net().stream()
                .flatMap(resolved -> resolved.files().stream())
                .anyMatch(file -> JavaWords.all(file.text()).contains(word));
    }

    /** Nothing if the net has errors, as one in the simulator may. */
    synchronized Optional<ICompilationUnit> unitOf(String binaryName) {
        var className = binaryName.replaceFirst("\\$.*", "");
        try {
            if (generated == null) {
                generated = split(compile());
            }
            if (!closed && !units.containsKey(className) && generated.imports.containsKey(className)) {
                var unit = new WorkingCopyOwner() {}.newWorkingCopy(
                        className + ".java", new IClasspathEntry[] {JavaProjects.jdk()}, null);
                units.put(className, unit);
                unit.getBuffer().setContents(generated.unitFor(className));
                unit.makeConsistent(null);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } catch (InvalidInputException | JavaModelException e) {
            ILog.get().warn("Expressions will not know the imports of " + net.path(), e);
        }
        return Optional.ofNullable(units.get(className));
    }

    synchronized void close() {
        closed = true;
        for (var unit : units.values()) {
            try {
                unit.discardWorkingCopy();
            } catch (JavaModelException e) {
                ILog.get().warn("Cannot discard " + unit.getElementName(), e);
            }
        }
        units.clear();
    }

    private String compile() throws InterruptedException {
        try {
            return NetCompiler.compile(net)
                    .program()
                    .map(program -> program.java())
                    .orElse("");
        } catch (FileException | BadInputException _) {
            // A file has gone since the program started.
            return "";
        }
    }

    /** The generated text has, for each of the net's files, its imports and then one class. */
    private static Generated split(String java) throws InvalidInputException {
        var level = JavaCore.latestSupportedJavaVersion();
        var scanner = ToolFactory.createScanner(false, false, false, level, level);
        scanner.setSource(java.toCharArray());
        var classes = new StringBuilder();
        var imports = new LinkedHashMap<String, List<String>>();
        var pending = new ArrayList<String>();
        int depth = 0;
        int start = 0;
        for (int token = scanner.getNextToken();
                token != ITerminalSymbols.TokenNameEOF;
                token = scanner.getNextToken()) {
            int end = scanner.getCurrentTokenEndPosition() + 1;
            if (token == ITerminalSymbols.TokenNameLBRACE) {
                depth++;
            } else if (token == ITerminalSymbols.TokenNameRBRACE && --depth == 0) {
                classes.append(java, start, end);
                start = end;
            } else if (depth == 0 && token == ITerminalSymbols.TokenNameSEMICOLON) {
                pending.add(java.substring(start, end).strip());
                start = end;
            } else if (depth == 0 && token == ITerminalSymbols.TokenNameclass) {
                scanner.getNextToken();
                imports.put(String.valueOf(scanner.getCurrentTokenSource()), List.copyOf(pending));
                pending.clear();
            }
        }
        return new Generated(classes.toString(), imports);
    }
}
