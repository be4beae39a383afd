package org.jeton.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jdt.debug.core.IJavaThread;
import org.jeton.language.model.Span;
import org.jeton.ui.debug.DebugViews;
import org.jeton.ui.debug.NetBreakpoints;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The debugger's Evaluate command, at a stop of the second of two threads. */
class EvaluationTest extends PlayerCase {
    @BeforeEach
    void stop() throws IOException, CoreException {
        open("""
                net Slow;
                java {
                    static int awaitFile(String name) throws InterruptedException {
                        while (!new java.io.File(name).exists()) Thread.sleep(10);
                        return 7;
                    }
                }
                place start: int = [3] @ [1];
                transition run {
                    in start: n;
                    code { System.out.println(n + 1); }
                }
                quit when idle;
                """);
        NetBreakpoints.add(file.toRealPath(), 11);
        debugRun("Threads in one JVM", 2);
        Debugging.awaitHalt("System.out");
        Debugging.awaitVariables("n=3");
    }

    @AfterEach
    void removeBreakpoints() {
        Debugging.removeAll();
    }

    @Test
    void framesStayWhenTheViewReadsItsThreadsDuringAnEvaluation() throws Exception {
        tellDuringAnEvaluation(new DebugEvent(thread().getDebugTarget(), DebugEvent.CHANGE, DebugEvent.CONTENT));
    }

    @Test
    void aStopThatIsToldDuringAnEvaluationIsShownAfterIt() throws Exception {
        tellDuringAnEvaluation(
                new DebugEvent(thread(), DebugEvent.RESUME, DebugEvent.CLIENT_REQUEST),
                new DebugEvent(thread(), DebugEvent.SUSPEND, DebugEvent.BREAKPOINT));
    }

    private static IJavaThread thread() {
        return Screen.get(() -> DebugViews.halt().orElseThrow().thread());
    }

    private void tellDuringAnEvaluation(DebugEvent... events) throws Exception {
        var thread = thread();
        Debugging.enter("awaitFile(\"go on\")");
        Screen.await("the evaluation", () -> !thread.isSuspended());
        DebugPlugin.getDefault().fireDebugEventSet(events);
        // The view takes its changes in batches, and shows nothing of a question that waits.
        Thread.sleep(1000);
        Files.createFile(folder.resolve("go on"));

        Debugging.awaitValue("awaitFile", "7");
        Debugging.awaitFrames("sample.jeton line: 11");
        Debugging.awaitVariables("n=3");
    }

    @Test
    void whatItCannotEvaluateIsNamedInTheExpressionsRow() {
        var detour = "; put that in a method of the java block";
        Debugging.evaluate("Collections.max(List.of(n))", "The debugger cannot call Collections.max or min" + detour);
        Debugging.evaluate("Optional.of(n).map(v -> v + 1)", "The debugger cannot evaluate a lambda in a net" + detour);
        Screen.shoot("evaluation-errors");
    }

    @Test
    void itSuggestsASelectedExpressionButNotTheLineOfTheStop() {
        select("System.out.println(n + 1);");
        assertEquals("", Debugging.suggestedExpression());
        select("n + 1");
        assertEquals("n + 1", Debugging.suggestedExpression());
    }

    private void select(String code) {
        Screen.run(() -> {
            int offset = editor.document().text().indexOf(code);
            editor.reveal(new Span(offset, offset + code.length()));
            editor.setFocus();
        });
        Screen.await("the selection", () -> {
            var text = editor.textPage().viewer().getTextWidget();
            return text.isFocusControl() && text.getSelectionText().equals(code);
        });
    }
}
