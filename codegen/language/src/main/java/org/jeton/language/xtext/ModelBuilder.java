package org.jeton.language.xtext;

import java.util.ArrayList;
import java.util.List;
import org.jeton.language.model.Init;
import org.jeton.language.model.Net;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.language.model.Text;
import org.jeton.language.syntax.SyntaxErrors;
import org.jeton.language.xtext.tree.AreaDecl;
import org.jeton.language.xtext.tree.Block;
import org.jeton.language.xtext.tree.CostDecl;
import org.jeton.language.xtext.tree.Declaration;
import org.jeton.language.xtext.tree.GroupDecl;
import org.jeton.language.xtext.tree.IdleDecl;
import org.jeton.language.xtext.tree.ImportDecl;
import org.jeton.language.xtext.tree.Index;
import org.jeton.language.xtext.tree.Initial;
import org.jeton.language.xtext.tree.InvariantDecl;
import org.jeton.language.xtext.tree.Items;
import org.jeton.language.xtext.tree.JavaDecl;
import org.jeton.language.xtext.tree.LayoutDecl;
import org.jeton.language.xtext.tree.LibraryDecl;
import org.jeton.language.xtext.tree.ModuleDecl;
import org.jeton.language.xtext.tree.NamedValue;
import org.jeton.language.xtext.tree.NetDecl;
import org.jeton.language.xtext.tree.NetFile;
import org.jeton.language.xtext.tree.OpenclDecl;
import org.jeton.language.xtext.tree.ParamDecl;
import org.jeton.language.xtext.tree.PlaceDecl;
import org.jeton.language.xtext.tree.PortDecl;
import org.jeton.language.xtext.tree.PreviewDecl;
import org.jeton.language.xtext.tree.SourcesDecl;
import org.jeton.language.xtext.tree.SubnetDecl;
import org.jeton.language.xtext.tree.TraceDecl;
import org.jeton.language.xtext.tree.TransitionDecl;
import org.jeton.language.xtext.tree.UseDecl;
import org.jspecify.annotations.Nullable;

/** Turns Xtext's mutable tree into the immutable model. */
public final class ModelBuilder {
    private final FragmentReader pieces;
    private final LineBuilder lines;

    private ModelBuilder(FragmentReader pieces) {
        this.pieces = pieces;
        lines = new LineBuilder(pieces);
    }

    /** Null if the file needs a header and has no readable one. */
    public static @Nullable Net build(String text, int base, SyntaxTree tree, SyntaxErrors errors) {
        return new ModelBuilder(new FragmentReader(text, base, errors))
                .net((NetFile) tree.result().getRootASTElement(), tree);
    }

    private @Nullable Net net(NetFile file, SyntaxTree tree) {
        NetDecl header = null;
        var statements = new ArrayList<Statement>();
        for (Declaration declaration : file.getDeclarations()) {
            if (declaration instanceof NetDecl another) {
                if (header != null) {
                    pieces.error(pieces.span(another), "A file holds one net; remove this second 'net'.");
                    continue;
                }
                if (!statements.isEmpty()) {
                    pieces.error(pieces.span(another), "'net' must be the first statement of the file.");
                }
                header = another;
            } else {
                statements.add(statement(declaration));
            }
        }
        if (header == null
                && !statements.isEmpty()
                && !tree.skippedNames().contains("net")
                && statements.stream().allMatch(ModelBuilder::needsNoNet)) {
            Text none = new Text("", pieces.base());
            return new Net(none.span(), "", none, null, List.copyOf(statements));
        }
        if (header == null) {
            if (pieces.errors().isEmpty()
                    || !(statements.isEmpty() || tree.skippedNames().contains("net"))) {
                int start = statements.isEmpty()
                        ? pieces.base()
                        : statements.getFirst().span().start();
                pieces.error(new Span(start, start), "A net starts with its name: write 'net NAME;' here.");
            }
            return null;
        }
        return new Net(
                pieces.span(header),
                pieces.doc(header),
                pieces.text(header.getId()),
                pieces.title(header.getTitle()),
                List.copyOf(statements));
    }

    private static boolean needsNoNet(Statement statement) {
        return switch (statement) {
            case Statement.Module _,
                    Statement.Import _,
                    Statement.Use _,
                    Statement.Java _,
                    Statement.InlineKernels _,
                    Statement.KernelFile _,
                    Statement.KernelOptions _,
                    Statement.Sources _,
                    Statement.Library _ -> true;
            default -> false;
        };
    }

    private Statement statement(Declaration declaration) {
        Span span = pieces.span(declaration);
        return switch (declaration) {
            case ImportDecl it -> new Statement.Import(span, pieces.text(it.getTarget()));
            case UseDecl it -> new Statement.Use(span, pieces.quoted(it.getFile()));
            case ModuleDecl it -> module(it);
            case PortDecl it ->
                new Statement.Place(
                        span,
                        pieces.doc(it),
                        pieces.text(it.getId()),
                        pieces.title(it.getTitle()),
                        pieces.text(it.getType()),
                        null,
                        null,
                        null,
                        null,
                        true);
            case SubnetDecl it -> subnet(it);
            case SourcesDecl it -> new Statement.Sources(span, pieces.quoted(it.getFolder()));
            case LibraryDecl it -> new Statement.Library(span, pieces.quoted(it.getFile()));
            case ParamDecl it ->
                new Statement.Parameter(
                        span,
                        pieces.doc(it),
                        pieces.text(it.getType()),
                        pieces.text(it.getId()),
                        pieces.optionalText(it.getValue()));
            case JavaDecl it -> new Statement.Java(span, pieces.inside(it.getMembers()));
            case OpenclDecl it when it.getFile() != null -> new Statement.KernelFile(span, pieces.quoted(it.getFile()));
            case OpenclDecl it
            when it.getWords() != null -> new Statement.KernelOptions(span, pieces.quoted(it.getWords()));
            case OpenclDecl it -> new Statement.InlineKernels(span, pieces.inside(it.getSource()));
            case GroupDecl it ->
                new Statement.Group(span, pieces.doc(it), pieces.text(it.getId()), pieces.text(it.getValue()));
            case PlaceDecl it -> place(it);
            case AreaDecl it ->
                new Statement.Area(
                        span,
                        pieces.doc(it),
                        pieces.text(it.getId()),
                        pieces.title(it.getTitle()),
                        pieces.ranks(it.getRanks()),
                        it.getPlaces().stream().map(this::place).toList());
            case TransitionDecl it ->
                new Statement.Transition(
                        span,
                        pieces.doc(it),
                        pieces.text(it.getId()),
                        pieces.title(it.getTitle()),
                        it.getLines().stream().map(lines::line).toList());
            case IdleDecl _ -> new Statement.QuitWhenIdle(span);
            case TraceDecl it ->
                new Statement.Trace(
                        span,
                        it.getTargets().stream().map(pieces::path).toList(),
                        it.isBlock() ? it.getValues().stream().map(this::value).toList() : null);
            case PreviewDecl it -> new Statement.Preview(span, pieces.path(it.getPlace()), pieces.inside(it.getBody()));
            case InvariantDecl it ->
                new Statement.Invariant(span, it.isAtEnd(), pieces.text(it.getId()), pieces.text(it.getCondition()));
            case CostDecl it -> new Statement.Cost(span, pieces.path(it.getTransition()), pieces.text(it.getValue()));
            case LayoutDecl it ->
                new Statement.Layout(
                        span, it.getEntries().stream().map(lines::entry).toList());
            default ->
                throw new IllegalStateException(
                        "No model for " + declaration.eClass().getName());
        };
    }

    private Statement.Module module(ModuleDecl module) {
        Span span = pieces.span(module);
        int headEnd = pieces.span(
                        module.getTitle() != null
                                ? module.getTitle()
                                : module.getParameters() != null ? module.getParameters() : module.getId())
                .end();
        return new Statement.Module(
                span,
                pieces.types(module.getParameters()),
                new Net(
                        new Span(span.start(), pieces.afterNextToken(headEnd, span.end())),
                        pieces.doc(module),
                        pieces.text(module.getId()),
                        pieces.title(module.getTitle()),
                        module.getMembers().stream().map(this::statement).toList()));
    }

    private Statement.Subnet subnet(SubnetDecl subnet) {
        return new Statement.Subnet(
                pieces.span(subnet),
                pieces.doc(subnet),
                pieces.text(subnet.getId()),
                pieces.title(subnet.getTitle()),
                pieces.text(subnet.getModule()),
                pieces.types(subnet.getArguments()),
                subnet.getSettings().stream()
                        .map(it -> new Statement.Setting(
                                pieces.span(it), pieces.text(it.getId()), pieces.text(it.getValue())))
                        .toList());
    }

    private Statement.Place place(PlaceDecl place) {
        return new Statement.Place(
                pieces.span(place),
                pieces.doc(place),
                pieces.text(place.getId()),
                pieces.title(place.getTitle()),
                pieces.text(place.getType()),
                index(place, true),
                index(place, false),
                place.getInit() == null ? null : init(place.getInit()),
                place.getRanks() == null ? null : pieces.ranks(place.getRanks()),
                false);
    }

    private @Nullable Text index(PlaceDecl place, boolean key) {
        List<Index> found = place.getIndexes().stream()
                .filter(index -> index.isKey() == key)
                .toList();
        if (found.size() > 1) {
            pieces.error(pieces.span(found.get(1)), "A place has at most one '" + (key ? "key" : "order") + "'.");
        }
        return found.isEmpty() ? null : pieces.expression(found.getFirst().getExpression());
    }

    private Init init(Initial init) {
        Span span = pieces.span(init);
        return switch (init) {
            case Items _ -> new Init.Listed(span, pieces.inside(init));
            case Block _ -> new Init.Block(span, pieces.inside(init));
            default -> new Init.Computed(span, pieces.text(init));
        };
    }

    private Statement.TracedValue value(NamedValue value) {
        return new Statement.TracedValue(
                pieces.span(value), value.isAtEnd(), pieces.text(value.getId()), pieces.text(value.getValue()));
    }
}
