package org.jeton.generator.text;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jeton.resolver.ResolvedFile;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedSubnet;

/**
 * The classes of a net's program. Each file has one, for the sake of its imports, and a subnet's lies in that of its module's file.
 * The net's own is both the first file's and the first subnet's.
 */
public final class ClassNames {
    private static final Pattern QUALIFIER = Pattern.compile("(?<![\\w$])(\\w+)\\.");

    private final Set<String> taken;
    private final List<ClassName> files = new ArrayList<>();
    private final List<ClassName> subnets = new ArrayList<>();
    private final Set<String> simpleNames = new HashSet<>();

    /** {@code words} are those that generated names avoid. */
    public ClassNames(ResolvedNet net, Set<String> words) {
        FreshNames names = new FreshNames(words);
        for (ResolvedFile file : net.files()) {
            files.add(ClassName.get(
                    "",
                    file.index() == 0
                            ? names.freshClass(net.name().value(), "Net")
                            : names.freshClass(file.name().replaceAll("(?s).*[/:]|\\.jeton$", ""), "File")));
        }
        for (ResolvedSubnet subnet : net.subnets()) {
            ClassName file = files.get(subnet.file());
            subnets.add(
                    subnet.index() == 0
                            ? file
                            : file.nestedClass(
                                    subnet.statement() == null
                                            ? names.freshClass(subnet.module().value(), "Module")
                                            : names.freshClass(subnet.localName(), "Subnet")));
        }
        Stream.concat(files.stream(), subnets.stream())
                .map(ClassName::simpleName)
                .forEach(simpleNames::add);
        taken = new HashSet<>(words);
        taken.addAll(simpleNames);
    }

    public String net() {
        return files.getFirst().simpleName();
    }

    public ClassName ofFile(int index) {
        return files.get(index);
    }

    public ClassName ofSubnet(int index) {
        return subnets.get(index);
    }

    public boolean has(String simpleName) {
        return simpleNames.contains(simpleName);
    }

    /** Names that are neither these nor the net's words. */
    public FreshNames others() {
        return new FreshNames(taken);
    }

    /** A text in which types are named as the user knows them. */
    public String withoutThese(String text) {
        return QUALIFIER.matcher(text).replaceAll(found -> has(found.group(1)) ? "" : "$0");
    }
}
