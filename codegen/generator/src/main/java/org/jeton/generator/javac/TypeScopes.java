package org.jeton.generator.javac;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jeton.generator.text.ClassNames;
import org.jeton.generator.text.Fragments;
import org.jeton.language.text.JavaWords;
import org.jeton.language.text.TypeAliases;
import org.jeton.resolver.JavaBlock;
import org.jeton.resolver.ResolvedFile;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedSubnet;

/** Which simple names stand for other types in each file and subnet. */
public final class TypeScopes {
    private final ResolvedNet net;
    private final List<TypeAliases> ofFiles = new ArrayList<>();
    /** By the subnets' indexes: their type arguments' canonical names, as far as they are known. */
    private final Map<Integer, Map<String, String>> arguments = new HashMap<>();

    TypeScopes(ResolvedNet net, ClassNames classes) {
        this.net = net;
        List<List<String>> declared =
                net.files().stream().map(file -> typesIn(file.javaBlocks())).toList();
        for (ResolvedFile file : net.files()) {
            Map<String, String> used = new HashMap<>();
            file.uses()
                    .forEach(other ->
                            declared.get(other).forEach(type -> used.put(type, classes.ofFile(other) + "." + type)));
            used.keySet().removeAll(declared.get(file.index()));
            used.keySet().removeAll(new Imports(file).names());
            ofFiles.add(new TypeAliases(used));
        }
    }

    private static List<String> typesIn(List<JavaBlock> blocks) {
        return blocks.stream()
                .flatMap(block -> JavaWords.declaredTypes(block.java().value()).stream())
                .toList();
    }

    public TypeAliases ofFile(int index) {
        return ofFiles.get(index);
    }

    public TypeAliases of(ResolvedSubnet subnet) {
        Map<String, String> all = new HashMap<>(ofFile(subnet.file()).canonical());
        typesIn(subnet.javaBlocks()).forEach(all::remove);
        subnet.typeParameters().forEach(name -> all.remove(name.value()));
        all.putAll(arguments.getOrDefault(subnet.index(), Map.of()));
        return new TypeAliases(all);
    }

    /** Declares the type parameters that have no argument as types of which nothing is known. */
    public String unknownTypes(ResolvedSubnet subnet, Fragments fragments) {
        return subnet.typeParameters().stream()
                .filter(name ->
                        !arguments.getOrDefault(subnet.index(), Map.of()).containsKey(name.value()))
                .map(name -> "interface " + fragments.copy(name) + " {}\n")
                .collect(Collectors.joining());
    }

    private boolean isKnown(ResolvedSubnet subnet) {
        return subnet.typeArguments().isEmpty() || arguments.containsKey(subnet.index());
    }

    /** Those whose arguments can be looked up now, since those of the subnets around them are known. */
    List<ResolvedSubnet> nextToLearn() {
        return net.subnets().stream()
                .filter(subnet -> !isKnown(subnet) && isKnown(net.subnets().get(subnet.parent())))
                .toList();
    }

    void learn(ResolvedSubnet subnet, List<TypeMirror> types) {
        Map<String, String> known = new HashMap<>();
        for (int i = 0; i < types.size(); i++) {
            if (Set.of(TypeKind.DECLARED, TypeKind.ARRAY, TypeKind.ERROR)
                            .contains(types.get(i).getKind())
                    && !types.get(i).toString().contains("<any>")) {
                known.put(subnet.typeParameters().get(i).value(), types.get(i).toString());
            }
        }
        arguments.put(subnet.index(), known);
    }
}
