package org.jeton.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.request.StepRequest;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.jeton.generator.NetFile;
import org.jeton.runtime.state.Step;
import org.junit.jupiter.api.Test;

class DebuggerTest {
    @Test
    void aJavaDebuggerStepsOnTheLinesOfTheNet() throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(it -> it.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("localAddress").setValue("127.0.0.1");
        int port = Integer.parseInt(connector.startListening(arguments).replaceFirst(".*:", ""));
        FutureTask<VirtualMachine> accepted = new FutureTask<>(() -> connector.accept(arguments));
        Thread.ofPlatform().daemon().start(accepted);
        SimulationSetup setup = new SimulationSetup(new NetFile(Path.of("sums.jeton"), """
                net Sums;
                place p: int = [20];
                transition add {
                    in p: n;
                    code {
                        int twice = 2 * n;
                        int more = twice + 2;
                    }
                    out p: more;
                }
                """), 1, 1, Map.of());
        try (Session session = Session.simulate(
                setup.withDebugger(new DebuggerAddress(new InetSocketAddress("127.0.0.1", port), null)),
                1,
                new Output(),
                _ -> {})) {
            VirtualMachine vm = accepted.get();
            vm.eventRequestManager()
                    .createBreakpointRequest(vm.classesByName("SumsNet$AddFiring")
                            .getFirst()
                            .locationsOfLine(6)
                            .getFirst())
                    .enable();
            CompletableFuture<StepResult> fired =
                    CompletableFuture.supplyAsync(() -> session.fire(Step.start(0, 0, "add")));
            StepRequest step = vm.eventRequestManager()
                    .createStepRequest(nextStop(vm).thread(), StepRequest.STEP_LINE, StepRequest.STEP_OVER);
            step.addCountFilter(1);
            step.enable();
            vm.resume();
            StackFrame frame = nextStop(vm).thread().frame(0);
            assertThat(frame.location().sourceName() + ":" + frame.location().lineNumber())
                    .isEqualTo("sums.jeton:7");
            assertThat(frame.getValue(frame.visibleVariableByName("twice"))).hasToString("40");
            vm.resume();
            assertThat(fired.get().isDone()).isTrue();
            assertThat(session.state().places().getFirst().tokens()).containsExactly("42");
        } finally {
            connector.stopListening(arguments);
        }
    }

    private static LocatableEvent nextStop(VirtualMachine vm) throws InterruptedException {
        while (true) {
            EventSet events = Objects.requireNonNull(vm.eventQueue().remove(120_000), "the debugger hears nothing");
            for (Event event : events) {
                if (event instanceof LocatableEvent stop) {
                    return stop;
                }
            }
        }
    }
}
