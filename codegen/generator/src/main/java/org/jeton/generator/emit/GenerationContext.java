package org.jeton.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jeton.generator.javac.Declarations;
import org.jeton.generator.javac.JavaMembers;
import org.jeton.generator.text.Fragments;
import org.jeton.generator.text.FreshNames;
import org.jeton.generator.types.CodecTable;
import org.jeton.generator.types.TypeFacts;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Text;
import org.jeton.language.text.JavaWords;
import org.jeton.language.text.TypeAliases;
import org.jeton.resolver.Origin;
import org.jeton.resolver.ResolvedLine;
import org.jeton.resolver.ResolvedNet;
import org.jeton.resolver.ResolvedPlace;
import org.jeton.resolver.ResolvedSubnet;
import org.jeton.runtime.net.NetCopy;
import org.jspecify.annotations.Nullable;

/** What the parts of the class of a net, or of one subnet, share. */
final class GenerationContext {
    final ResolvedNet net;
    final ResolvedSubnet subnet;
    final Declarations declarations;
    final TypeAliases aliases;
    final Fragments fragments;
    final FreshNames names;
    final ClassName className;
    final TypeFacts facts;
    final CodecTable codecs;
    final List<Problem> problems = new ArrayList<>();
    final TypeSpec.Builder type;

    /** The name of a type that does not exist; it stands in for that of an unknown place. */
    final String unknownType;

    /** The constant that tells whether the run is traced, by which the JIT drops the tracing from any other. */
    final String traced;

    /** The same for a run that is traced or monitored. */
    final String watched;

    /** The indexes of the {@link ArrayPlaces}. */
    final Set<Integer> arrayPlaces;

    /** Null for the net. */
    final @Nullable GenerationContext parent;

    final List<GenerationContext> children = new ArrayList<>();

    /** The field in which the parent has this subnet. */
    final String field;

    /** The field in which a subnet has its parent. */
    final String outer;

    /** Its own places and its ports by their names here, and then the places of subnets that its labels name. */
    final Map<String, PlaceField> places = new LinkedHashMap<>();

    GenerationContext(
            ResolvedNet net, ResolvedSubnet subnet, Declarations declarations, @Nullable GenerationContext parent) {
        this.net = net;
        this.subnet = subnet;
        this.declarations = declarations;
        this.parent = parent;
        className = declarations.classes().ofSubnet(subnet.index());
        aliases = declarations.scopes().of(subnet);
        fragments = (parent == null ? new Fragments() : parent.fragments).in(subnet.index(), aliases);
        names = parent == null ? declarations.classes().others() : parent.names;
        facts = parent == null ? new TypeFacts(declarations) : parent.facts;
        arrayPlaces = parent == null ? ArrayPlaces.of(net, declarations) : parent.arrayPlaces;
        codecs = parent == null ? new CodecTable(facts, className, names) : parent.codecs;
        traced = parent == null ? names.fresh("TRACED") : parent.traced;
        watched = parent == null ? names.fresh("WATCHED") : parent.watched;
        unknownType = parent == null ? names.fresh("TypeOfUnknownPlace") : parent.unknownType;
        outer = parent == null ? names.fresh("outer") : parent.outer;
        field = names.fresh(subnet.localName() + "Subnet");
        type = TypeSpec.classBuilder(className)
                .addModifiers(parent == null ? Modifier.PUBLIC : Modifier.STATIC, Modifier.FINAL)
                .superclass(NetCopy.class);
        subnet.ports().forEach(port -> places.put(port.name().value(), new PlaceField(this, port.place(), port)));
        own(net.places(), ResolvedPlace::origin)
                .forEach(place -> places.put(localName(place.name()), new PlaceField(this, place, null)));
        if (parent != null) {
            parent.children.add(this);
        }
    }

    /** Those of some elements that are written in this subnet. */
    <E> List<E> own(List<E> elements, Function<E, Origin> origin) {
        return elements.stream()
                .filter(element -> origin.apply(element).subnet() == subnet.index())
                .toList();
    }

    /** The name here of something in this subnet, or in one inside it. */
    String localName(String qualified) {
        // A port that is bound to no place makes one up, under a name of the net around it.
        return parent != null && qualified.startsWith(subnet.name() + ".")
                ? qualified.substring(subnet.name().length() + 1)
                : qualified;
    }

    /** This subnet's {@code java} blocks, and then its file's. */
    Stream<JavaMembers> members() {
        return Stream.of(declarations.ofSubnet(subnet.index()), declarations.ofFile(subnet.file()))
                .distinct();
    }

    PlaceField placeOf(ResolvedLine.Arc line) {
        PlaceField named = places.get(line.placeName().value());
        return named != null ? named : placeOf(line.place());
    }

    /** Must come before the places' fields are generated. */
    PlaceField placeOf(ResolvedPlace place) {
        return subnet.ports().stream()
                .filter(port -> port.place().index() == place.index())
                .findFirst()
                .map(port -> places.get(port.name().value()))
                .orElseGet(
                        () -> places.computeIfAbsent(localName(place.name()), _ -> new PlaceField(this, place, null)));
    }

    /** A type by its canonical name, which means the same in every file. */
    TypeName canonical(TypeMirror mirror) {
        return mirror.getKind().isPrimitive()
                ? TypeName.get(mirror)
                : TypeVariableName.get(
                        mirror.getKind() == TypeKind.DECLARED || mirror.getKind() == TypeKind.ARRAY
                                ? mirror.toString()
                                : unknownType);
    }

    /** A statement for each subnet in this one, in which {@code $L} is its field. */
    List<CodeBlock> forChildren(String format) {
        return children.stream().map(child -> CodeBlock.of(format, child.field)).toList();
    }

    String at(Span span) {
        return fragments.at(span);
    }

    String expression(Text text) {
        return expression(text, Map.of());
    }

    /** Java would take a comma after the expression for the next declarator or argument of the generated code. */
    String expression(Text text, Map<Integer, Fragments.Edit> edits) {
        List<Text> items = JavaWords.items(text);
        if (items.size() < 2) {
            return fragments.copy(text, edits);
        }
        problems.add(Problem.error(items.get(1).span(), "expected one expression here, not a list."));
        return fragments.copy(items.getFirst(), edits);
    }

    /** A method that overrides one of the runtime's. */
    MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }

    /** Statements that only a traced run executes; they may use the firing's {@code tracingNotes}. */
    CodeBlock ifTraced(CodeBlock statements) {
        return statements.isEmpty()
                ? statements
                : CodeBlock.builder()
                        .beginControlFlow("if ($L)", traced)
                        .add(statements)
                        .endControlFlow()
                        .build();
    }
}
