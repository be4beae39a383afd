package org.jeton.ui.board;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jeton.analysis.board.Range;
import org.jeton.tracelog.export.ExportChoice;
import org.jeton.tracelog.run.Run;
import org.jeton.tracelog.run.RunPlace;
import org.jeton.tracelog.run.RunTransition;
import org.jeton.ui.Forms;
import org.jeton.ui.GridCells;

/** Asks which transitions, places and optional columns an export holds. */
final class ExportPartsPage extends WizardPage {
    private final Ticks transitions;
    private final Ticks places;
    private final Ticks columns;

    /** Names, all of which are ticked at first. */
    private static final class Ticks {
        private final List<String> names;
        private final Set<String> ticked;

        Ticks(List<String> names) {
            this.names = names;
            ticked = new HashSet<>(names);
        }

        /** The ticked names in the form of an {@link ExportChoice}, where an empty set means all. */
        Set<String> chosen() {
            return ticked.containsAll(names) ? Set.of() : ticked.isEmpty() ? ExportChoice.NONE : ticked;
        }

        void create(Composite parent, String title) {
            var column = GridCells.fill(new Composite(parent, SWT.NONE));
            GridLayoutFactory.fillDefaults().applyTo(column);
            var all = Forms.check(column, title);
            all.setEnabled(!names.isEmpty());
            var list = CheckboxTableViewer.newCheckList(column, SWT.BORDER);
            GridCells.fill(list.getControl(), 150, 180);
            list.setContentProvider(ArrayContentProvider.getInstance());
            list.setInput(names);
            list.setAllChecked(true);
            Runnable read = () -> {
                ticked.clear();
                Arrays.stream(list.getCheckedElements()).map(String::valueOf).forEach(ticked::add);
                all.setGrayed(!ticked.isEmpty() && !ticked.containsAll(names));
                all.setSelection(!ticked.isEmpty());
            };
            list.addCheckStateListener(_ -> read.run());
            all.addListener(SWT.Selection, _ -> {
                list.setAllChecked(!ticked.containsAll(names));
                read.run();
            });
            read.run();
        }
    }

    ExportPartsPage(Run run, List<String> optionalColumns) {
        super("parts", "Transitions, places and columns", null);
        setDescription("What is ticked is exported, with the columns that a table needs.");
        transitions =
                new Ticks(run.transitions().stream().map(RunTransition::name).toList());
        places = new Ticks(run.places().stream().map(RunPlace::name).toList());
        columns = new Ticks(optionalColumns);
    }

    @Override
    public void createControl(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .equalWidth(true)
                .margins(10, 10)
                .applyTo(page);
        transitions.create(page, "Transitions");
        places.create(page, "Places");
        columns.create(page, "Columns");
        setControl(page);
    }

    ExportChoice choice(Optional<Range> range) {
        return new ExportChoice(
                transitions.chosen(),
                places.chosen(),
                columns.chosen(),
                range.map(times -> new ExportChoice.Times(times.from(), times.to())));
    }
}
