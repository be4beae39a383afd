package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.jeton.graphics.Ink;
import org.jeton.ui.Look;
import org.jeton.ui.Ui;
import org.jeton.ui.predict.PredictionEditor;
import org.junit.jupiter.api.Test;

class PredictionTest extends PlayerCase {
    @Test
    void aSweepShowsItsTableAndChartAndOpensItsTraces() throws IOException {
        open(RELAY.replace("[1, 2]", "range(0, 64)")
                .replace("n < 3", "n < 64")
                .replace("job @ 1", "job @ n % ctx.size()")
                .replace("quit when idle;", "quit when idle;\ncost send = 1e5;\ncost work = 2e6;"));
        Hands.press("ctrl+F7");
        var ranks = Screen.find(Spinner.class, Spinner::isFocusControl);
        var latency = Screen.find(Text.class, text -> text.getMessage().contains("2us"));
        Screen.run(() -> {
            ranks.setSelection(64);
            latency.setText("50us");
        });
        Screen.shoot("predict-dialog");
        Hands.click(Screen.button("Predict"));

        Screen.await("the prediction", LAUNCH, () -> Ui.page().getActiveEditor() instanceof PredictionEditor);
        var shown = (PredictionEditor) Screen.get(() -> Ui.page().getActiveEditor());
        var table = Screen.find(Table.class, each -> each.getItemCount() == 7 && each.getColumnCount() == 5);
        assertEquals("134 ms", Screen.get(() -> table.getItem(0).getText(1)));
        Themes.shoot(
                "prediction",
                () -> Screen.await(
                        "the chart",
                        () -> shown.chart()
                                .drawing()
                                .filter(drawing -> drawing.paper() == Ink.PAPER.rgb(Look.isDark()))
                                .isPresent()));

        pressLabelled("Open the Trace");
        awaitIdle("the trace", frame -> frame.state().ranks() == 64);
    }
}
