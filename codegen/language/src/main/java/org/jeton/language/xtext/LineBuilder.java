package org.jeton.language.xtext;

import java.util.List;
import java.util.Locale;
import org.jeton.language.model.InputMode;
import org.jeton.language.model.LayoutEntry;
import org.jeton.language.model.Line;
import org.jeton.language.model.LineOption;
import org.jeton.language.model.Span;
import org.jeton.language.xtext.tree.ArcOption;
import org.jeton.language.xtext.tree.BarrierLine;
import org.jeton.language.xtext.tree.CodeLine;
import org.jeton.language.xtext.tree.GuardLine;
import org.jeton.language.xtext.tree.InputLine;
import org.jeton.language.xtext.tree.LayoutLine;
import org.jeton.language.xtext.tree.OutputLine;
import org.jeton.language.xtext.tree.Point;
import org.jeton.language.xtext.tree.PriorityLine;
import org.jeton.language.xtext.tree.QuitLine;
import org.jeton.language.xtext.tree.RouteLine;
import org.jeton.language.xtext.tree.SerialLine;
import org.jeton.language.xtext.tree.ShapeLine;
import org.jeton.language.xtext.tree.TestLine;
import org.jeton.language.xtext.tree.TransitionLine;
import org.jeton.language.xtext.tree.WithinLine;
import org.jspecify.annotations.Nullable;

/** Builds the model of the lines of transitions and of the layout. */
record LineBuilder(FragmentReader pieces) {
    /** Whether a pattern binds depends on the whole net, so {@code Bindings} decides that afterwards. */
    Line line(TransitionLine line) {
        Span span = pieces.span(line);
        return switch (line) {
            case InputLine it ->
                new Line.Input(
                        span,
                        InputMode.valueOf(it.getMode().toUpperCase(Locale.ROOT)),
                        pieces.path(it.getPlace()),
                        options(it.getOptions()),
                        pieces.text(it.getPattern()),
                        false);
            case TestLine it -> new Line.Test(span, pieces.path(it.getPlace()), pieces.text(it.getCondition()));
            case OutputLine it ->
                new Line.Output(
                        span,
                        pieces.path(it.getPlace()),
                        options(it.getOptions()),
                        pieces.text(it.getValue()),
                        it.getRanks() == null ? null : pieces.ranks(it.getRanks()));
            case GuardLine it -> new Line.Guard(span, pieces.text(it.getCondition()));
            case PriorityLine it -> new Line.Priority(span, pieces.text(it.getValue()));
            case SerialLine _ -> new Line.Serial(span);
            case BarrierLine _ -> new Line.Barrier(span);
            case WithinLine it -> new Line.Within(span, pieces.text(it.getGroup()));
            case CodeLine it when it.isDevice() -> new Line.Device(span, pieces.inside(it.getBody()));
            case CodeLine it -> new Line.Code(span, pieces.inside(it.getBody()));
            case QuitLine it -> new Line.Quit(span, pieces.optionalText(it.getCondition()));
            default ->
                throw new IllegalStateException("No model for " + line.eClass().getName());
        };
    }

    LayoutEntry entry(LayoutLine line) {
        Span span = pieces.span(line);
        return switch (line) {
            case ShapeLine it ->
                new LayoutEntry.Shape(
                        span,
                        it.getKind().equals("port")
                                ? LayoutEntry.Kind.PLACE
                                : LayoutEntry.Kind.valueOf(it.getKind().toUpperCase(Locale.ROOT)),
                        pieces.text(it.getId()),
                        pair(it.getAt()),
                        optionalPair(it.getSize()),
                        optionalPair(it.getLabel()),
                        pieces.title(it.getNote()));
            case RouteLine it ->
                new LayoutEntry.Route(
                        span,
                        pieces.text(it.getFrom()),
                        pieces.text(it.getTo()),
                        it.getBends().stream().map(this::pair).toList(),
                        optionalPair(it.getLabel()));
            default ->
                throw new IllegalStateException("No model for " + line.eClass().getName());
        };
    }

    private List<LineOption> options(List<ArcOption> options) {
        return options.stream()
                .map(option -> new LineOption(
                        pieces.span(option),
                        pieces.text(option.getId()),
                        option.getArgument() == null ? null : pieces.expression(option.getArgument())))
                .toList();
    }

    private LayoutEntry.Pair pair(Point point) {
        return new LayoutEntry.Pair(pieces.number(point.getX()), pieces.number(point.getY()));
    }

    private LayoutEntry.@Nullable Pair optionalPair(@Nullable Point point) {
        return point == null ? null : pair(point);
    }
}
