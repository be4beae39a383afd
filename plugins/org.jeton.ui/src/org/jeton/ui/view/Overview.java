package org.jeton.ui.view;

import java.beans.PropertyChangeListener;
import java.util.List;
import org.eclipse.draw2d.RangeModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jeton.diagram.model.Diagram;
import org.jeton.diagram.model.Element;
import org.jeton.graphics.Ink;
import org.jeton.graphics.geometry.Box;
import org.jeton.graphics.geometry.Point;
import org.jeton.ui.Look;
import org.jeton.ui.Widgets;
import org.jeton.ui.canvas.DiagramCanvas;
import org.jeton.ui.canvas.figure.MarkPainter;
import org.jspecify.annotations.Nullable;

/** The whole net in small, with a frame round what the canvas shows. A click or a drag scrolls there. */
final class Overview {
    private final Canvas widget;
    private final PropertyChangeListener scrolled;
    private @Nullable DiagramCanvas canvas;
    private @Nullable Picture picture;

    /** The net as last drawn, so that scrolling has only the frame to paint. */
    private record Picture(Diagram diagram, Rectangle area, boolean dark, Projection projection, Image image) {}

    Overview(Composite parent) {
        widget = Look.paper(new Canvas(parent, SWT.DOUBLE_BUFFERED));
        scrolled = _ -> widget.redraw();
        widget.addPaintListener(event -> paint(event.gc));
        widget.addListener(SWT.MouseDown, this::scroll);
        widget.addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                scroll(event);
            }
        });
        widget.addDisposeListener(_ -> {
            follow(null);
            dropPicture();
        });
    }

    void show(@Nullable DiagramCanvas next) {
        follow(next);
        widget.redraw();
    }

    private void follow(@Nullable DiagramCanvas next) {
        ranges().forEach(range -> range.removePropertyChangeListener(scrolled));
        canvas = next;
        ranges().forEach(range -> range.addPropertyChangeListener(scrolled));
    }

    private List<RangeModel> ranges() {
        return canvas == null
                ? List.of()
                : List.of(
                        canvas.control().getViewport().getHorizontalRangeModel(),
                        canvas.control().getViewport().getVerticalRangeModel());
    }

    private void scroll(Event event) {
        if (canvas != null) {
            canvas.centre(projection(canvas.scene().diagram()).back(new Point(event.x, event.y)));
        }
    }

    private void paint(GC gc) {
        if (canvas == null
                || canvas.control().isDisposed()
                || canvas.scene().diagram().elements().isEmpty()) {
            return;
        }
        var drawn = pictureOf(canvas.scene().diagram());
        gc.drawImage(drawn.image(), 0, 0);
        var visible = canvas.visible();
        if (!visible.union(drawn.projection().net()).equals(visible)) {
            var frame = drawn.projection().of(visible);
            Widgets.drawSelection(gc, new Rectangle(frame.x(), frame.y(), frame.width(), frame.height()));
        }
    }

    private Picture pictureOf(Diagram diagram) {
        var area = widget.getClientArea();
        if (picture == null
                || !picture.diagram().equals(diagram)
                || !picture.area().equals(area)
                || picture.dark() != Look.isDark()) {
            dropPicture();
            var projection = projection(diagram);
            var image = new Image(widget.getDisplay(), Math.max(1, area.width), Math.max(1, area.height));
            var gc = new GC(image);
            gc.setBackground(Look.colour(Ink.PAPER));
            gc.fillRectangle(area);
            draw(gc, diagram, projection);
            gc.dispose();
            picture = new Picture(diagram, area, Look.isDark(), projection, image);
        }
        return picture;
    }

    private void dropPicture() {
        if (picture != null) {
            picture.image().dispose();
            picture = null;
        }
    }

    private static void draw(GC gc, Diagram diagram, Projection projection) {
        gc.setAntialias(SWT.ON);
        for (var element : diagram.elements().values()) {
            var box = projection.of(element.bounds());
            switch (element) {
                case Element.Area _ -> {
                    gc.setForeground(Look.colour(Ink.AREA));
                    gc.drawRectangle(box.x(), box.y(), box.width(), box.height());
                }
                case Element.Place _ -> {
                    gc.setBackground(Look.colour(Ink.PLACE));
                    gc.fillOval(box.x(), box.y(), box.width() + 1, box.width() + 1);
                }
                case Element.Transition _ -> {
                    gc.setBackground(Look.colour(Ink.TRANSITION));
                    gc.fillRectangle(box.x(), box.y(), box.width() + 1, box.height() + 1);
                }
                case Element.Arc arc -> {
                    gc.setForeground(Look.colour(Ink.HINT));
                    gc.drawPolyline(MarkPainter.points(arc.path().points().stream()
                                    .map(projection::of)
                                    .toList())
                            .toIntArray());
                }
                case Element.Label _ -> {}
            }
        }
    }

    private Projection projection(Diagram diagram) {
        var net = diagram.bounds();
        var bounds = net.grown(Math.max(30, net.width() / 16));
        var size = widget.getSize();
        double scale =
                Math.clamp(Math.min((double) size.x / bounds.width(), (double) size.y / bounds.height()), 1e-6, 0.3);
        return new Projection(net, bounds.centre(), new Point(size.x / 2, size.y / 2), scale);
    }

    private record Projection(Box net, Point from, Point to, double scale) {
        Point of(Point point) {
            return Point.rounded((point.x() - from.x()) * scale, (point.y() - from.y()) * scale)
                    .plus(to);
        }

        Box of(Box box) {
            return Box.spanning(of(box.corner()), of(new Point(box.right(), box.bottom())));
        }

        Point back(Point point) {
            return Point.rounded((point.x() - to.x()) / scale, (point.y() - to.y()) / scale)
                    .plus(from);
        }
    }
}
