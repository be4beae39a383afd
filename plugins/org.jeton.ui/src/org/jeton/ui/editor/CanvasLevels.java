package org.jeton.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jeton.assist.Assistant;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.edit.Refusal;
import org.jeton.diagram.model.Id;
import org.jeton.ui.canvas.Breadcrumb;

/** Takes an editor's canvas into subnets and back, also through other files' editors. */
final class CanvasLevels {
    /** A module of a file, or its net, and what the breadcrumb calls it. */
    private record Level(Path file, String module, String label) {}

    private final NetEditor editor;
    /** Ends with the level that is shown; empty if that was not reached through a subnet. */
    private List<Level> trail = List.of();

    CanvasLevels(NetEditor editor) {
        this.editor = editor;
    }

    void enter(Id.Shape subnet) {
        var source = EditableNet.of(editor.document().good());
        var statement = source.subnet(subnet.name());
        try {
            var module = source.ports()
                    .moduleOf(statement)
                    .orElseThrow(() -> new Refusal(
                            "There is no module called " + statement.module().value() + "."));
            go(Stream.concat(
                            shownTrail().stream(),
                            Stream.of(new Level(
                                    Assistant.pathOf(editor.file(), module.file()),
                                    module.name(),
                                    subnet.name() + ": " + module.name())))
                    .toList());
        } catch (Refusal | IOException e) {
            editor.notices().showRefusal(String.valueOf(e.getMessage()));
        }
    }

    private static void go(List<Level> way) {
        Nets.open(way.getLast().file()).ifPresent(target -> {
            target.canvasPage().settle();
            target.showText(false);
            target.levels().trail = way;
            target.document().show(way.getLast().module());
        });
    }

    private List<Level> shownTrail() {
        var shown = editor.document().good();
        if (!trail.isEmpty() && trail.getLast().module().equals(shown.module())) {
            return trail;
        }
        var net = Stream.ofNullable(shown.net())
                .filter(it -> !it.isModuleFile())
                .map(it -> new Level(editor.file(), "", it.name().value()));
        return Stream.concat(
                        net,
                        Stream.of(shown.module())
                                .filter(name -> !name.isEmpty())
                                .map(name -> new Level(editor.file(), name, name)))
                .toList();
    }

    void refresh() {
        var shown = editor.document().good();
        var way = shownTrail();
        editor.canvas()
                .breadcrumb()
                .show(
                        IntStream.range(0, way.size())
                                .mapToObj(i -> new Breadcrumb.Step(
                                        way.get(i).label(),
                                        i == way.size() - 1 ? null : () -> go(way.subList(0, i + 1))))
                                .toList(),
                        Stream.ofNullable(shown.net())
                                .flatMap(net -> net.modules().stream())
                                .map(module -> module.body().name().value())
                                .filter(name -> !name.equals(shown.module()))
                                .map(name -> new Breadcrumb.Step(name, () -> {
                                    trail = List.of();
                                    editor.canvasPage().settle();
                                    editor.document().show(name);
                                }))
                                .toList());
    }
}
