package org.jeton.ui.inspector;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jeton.diagram.edit.Change;
import org.jeton.diagram.edit.EditableNet;
import org.jeton.diagram.model.Id;
import org.jeton.diagram.sheet.Property;
import org.jeton.diagram.sheet.PropertySheet;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;
import org.jeton.ui.Panels;
import org.jeton.ui.Ui;
import org.jeton.ui.assist.Assistance;
import org.jeton.ui.document.NetDocument;
import org.jspecify.annotations.Nullable;

/** The form beside the canvas, with the property sheet of one element or of the net. */
public final class PropertyInspector {
    /** What the inspector needs of its editor. */
    public interface Host {
        void submit(Change change, Runnable done, Consumer<String> refused);

        /** Whether there is a draft may have changed. */
        void draftChanged();

        void focusCanvas();

        /** Keeps a refused text in sight while the form shows another element. */
        void showParked(Optional<Parked> text);
    }

    /** Names a row of one element; the net's own rows have no element. */
    private record Slot(@Nullable Id element, String key) {}

    /** A text that the net has refused. */
    public record Parked(@Nullable Id element, String key, String text, String reason) {}

    private final NetDocument document;
    private final Host host;
    private final ScrolledComposite scroller;
    private final Composite form;
    private final Label heading;
    private final Map<String, PropertyRow> rows = new LinkedHashMap<>();
    /** Refused text of elements that are no longer shown, which comes back when they are. */
    private final Map<Slot, Parked> parked = new HashMap<>();

    private final PropertyRow.Sink sink = new DocumentSink();
    private @Nullable Id subject;
    private @Nullable FloatingField floating;
    private Assistance.@Nullable Host help;
    private PropertySheet sheet = new PropertySheet("", List.of(), "");

    public PropertyInspector(Composite parent, NetDocument document, Host host) {
        this.document = document;
        this.host = host;
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        form = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(10, 8).spacing(0, 3).applyTo(form);
        heading = GridCells.wide(new Label(form, SWT.WRAP), 50);
        heading.setFont(JFaceResources.getBannerFont());
        Panels.setContent(scroller, form);
        scroller.setShowFocusedControl(true);
        scroller.addListener(SWT.Resize, _ -> arrange());
    }

    /** Has the fields of all later sheets help with their Java. */
    public void helpWith(Assistance.Host editor) {
        help = editor;
    }

    /** The widget of a row of the current sheet. */
    public Optional<Control> control(String key) {
        return Optional.ofNullable(floating != null && floating.key.equals(key) ? floating.row : rows.get(key))
                .map(PropertyRow::control);
    }

    /** Turns to another element, or to the net. Drafts are written first. */
    public void show(@Nullable Id element) {
        if (!Objects.equals(element, subject)) {
            commit();
            park();
            subject = element;
            rebuild(currentSheet());
        }
    }

    /** Keeps the form as it is, focus and drafts included, for an element that has a new name. */
    public void follow(Id renamed) {
        subject = renamed;
    }

    /** Shows the newest values. */
    public void refresh() {
        var next = currentSheet();
        if (shapeOf(next).equals(shapeOf(sheet))) {
            boolean renamed = !next.heading().equals(sheet.heading());
            sheet = next;
            next.properties()
                    .forEach(property ->
                            Objects.requireNonNull(rows.get(property.key())).show(property));
            // A row that has changed has had the form arranged.
            if (renamed) {
                heading.setText(next.heading());
                arrange();
            }
        } else {
            var focused = rows.entrySet().stream()
                    .filter(row -> row.getValue().control().isFocusControl())
                    .map(Map.Entry::getKey)
                    .findFirst();
            park();
            rebuild(next);
            focused.flatMap(this::control).ifPresent(Control::setFocus);
        }
        form.setEnabled(document.latest().parses());
    }

    /** Puts the keyboard in a row, or in the one that matters most for an element or a label. */
    public void edit(Id element, @Nullable String key) {
        show(element.subject());
        var main = source().map(source -> PropertySheet.of(source, element).main());
        Optional.ofNullable(key).or(() -> main).flatMap(this::control).ifPresent(Control::setFocus);
    }

    /** Puts the main row of an element or a label over the canvas, with the keyboard. */
    public void editInPlace(Id element, Composite canvas, Point centre) {
        show(element.subject());
        commit();
        closeFloating();
        var key =
                source().map(source -> PropertySheet.of(source, element).main()).orElse("");
        if (rows.get(key) instanceof EntryRow inForm && !inForm.hasDraft()) {
            var field = new FloatingField(canvas, centre, key, box -> entryRow(box, inForm.entry()));
            floating = field;
            field.row
                    .control()
                    .addListener(
                            SWT.FocusOut,
                            _ -> Ui.later(field.row.control(), () -> {
                                if (!field.row.isOffering()
                                        && !field.row.control().isFocusControl()) {
                                    commit();
                                    if (field.equals(floating) && !field.row.hasDraft()) {
                                        closeFloating();
                                    }
                                }
                            }));
            field.row.control().setFocus();
        } else {
            edit(element, null);
        }
    }

    /** A draft goes on in the form. */
    private void closeFloating() {
        var field = floating;
        floating = null;
        if (field != null) {
            if (field.row.hasDraft() && rows.get(field.key) instanceof EntryRow inForm) {
                inForm.restore(field.row.text(), field.row.reason());
            }
            field.close();
        }
    }

    public void drop(Parked text) {
        parked.remove(new Slot(text.element(), text.key()));
        announceParked();
    }

    private void announceParked() {
        host.showParked(parked.values().stream().findFirst());
        host.draftChanged();
    }

    public boolean hasDraft() {
        return entries().anyMatch(EntryRow::hasDraft) || !parked.isEmpty();
    }

    /** Writes all drafts to the net, and waits for the outcome. */
    public void commit() {
        entries().toList().forEach(EntryRow::commit);
        document.settle();
    }

    /** What has been typed here but could not be written to the net. */
    public List<String> refusedTexts() {
        return Stream.concat(
                        entries().filter(EntryRow::hasDraft).map(EntryRow::text),
                        parked.values().stream().map(Parked::text))
                .toList();
    }

    public void dropDrafts() {
        parked.clear();
        announceParked();
        entries().forEach(EntryRow::reset);
    }

    private Stream<EntryRow> entries() {
        return Stream.concat(rows.values().stream(), Stream.ofNullable(floating).map(field -> field.row))
                .filter(EntryRow.class::isInstance)
                .map(EntryRow.class::cast);
    }

    private void park() {
        closeFloating();
        rows.forEach((key, row) -> {
            if (row instanceof EntryRow entry && entry.hasDraft()) {
                parked.put(new Slot(subject, key), new Parked(subject, key, entry.text(), entry.reason()));
            }
        });
    }

    private Optional<EditableNet> source() {
        return Optional.of(document.good())
                .filter(snapshot -> snapshot.net() != null)
                .map(EditableNet::of);
    }

    private PropertySheet currentSheet() {
        return source().map(source -> PropertySheet.of(source, subject)).orElse(new PropertySheet("", List.of(), ""));
    }

    private static List<String> shapeOf(PropertySheet sheet) {
        return sheet.properties().stream()
                .map(property -> property.key() + ":" + property.label())
                .toList();
    }

    private void rebuild(PropertySheet next) {
        sheet = next;
        form.setRedraw(false);
        var focus = form.getDisplay().getFocusControl();
        if (rows.values().stream().anyMatch(row -> row.control().equals(focus))) {
            host.focusCanvas();
        }
        rows.clear();
        Arrays.stream(form.getChildren()).skip(1).forEach(Control::dispose);
        heading.setText(next.heading());
        next.properties().forEach(property -> rows.put(property.key(), row(property)));
        rows.forEach((key, row) -> {
            var refused = parked.remove(new Slot(subject, key));
            if (refused != null && row instanceof EntryRow entry) {
                entry.restore(refused.text(), refused.reason());
            }
        });
        arrange();
        form.setRedraw(true);
        announceParked();
    }

    private PropertyRow row(Property property) {
        if (!(property instanceof Property.Flag) && !property.label().isEmpty()) {
            GridDataFactory.swtDefaults().indent(0, 5).applyTo(Forms.label(form, property.label()));
        }
        return switch (property) {
            case Property.Entry entry -> entryRow(form, entry);
            case Property.Parameters parameters -> new ParameterTable(form, parameters, sink);
            case Property.Flag flag -> new FlagRow(form, flag, sink);
            case Property.Choice choice -> new ChoiceRow(form, choice, sink);
            case Property.Order order -> new OrderRow(form, order, sink);
        };
    }

    private EntryRow entryRow(Composite parent, Property.Entry entry) {
        var row = new EntryRow(parent, entry, sink);
        if (help != null && entry.syntax() != Property.Syntax.WORDS) {
            Assistance.add(help, row);
        }
        return row;
    }

    private void arrange() {
        if (floating != null) {
            floating.arrange();
        }
        scroller.setMinHeight(form.computeSize(scroller.getClientArea().width, SWT.DEFAULT, true).y);
        form.layout(true, true);
    }

    private final class DocumentSink implements PropertyRow.Sink {
        @Override
        public Path file() {
            return Objects.requireNonNull(help).file();
        }

        @Override
        public void settle() {
            document.settle();
        }

        @Override
        public void submit(Change change, Runnable done, Consumer<String> refused) {
            host.submit(change, done, refused);
        }

        @Override
        public void edited() {
            arrange();
            host.draftChanged();
        }

        @Override
        public void leave() {
            host.focusCanvas();
        }
    }
}
