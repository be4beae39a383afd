package org.jeton.runtime.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KernelProgramTest {
    @Test
    void aLogThatCountsTheLinesOfTheWholeTextPointsIntoThePieces() {
        KernelProgram program = new KernelProgram(List.of("#define A 1", "#define B 2"), List.of(), """
                #line 7 "part0.cl"
                int a;
                #line 1 "part1.cl"
                int b;
                int c = d;
                #line 1 "jeton-signatures"
                kernel void f(int);
                """);
        String log = program.withPlaces("""
                <kernel>:2:9: error: in a macro
                <kernel>:4:5: error: first
                <kernel>:7:9: error: second
                <kernel>:9:13: error: conflicting types for 'f'
                """);

        assertThat(KernelSource.errors(log, 2))
                .containsExactly(
                        new KernelSource.BuildError(0, 7, 5, "first"), new KernelSource.BuildError(1, 2, 9, "second"));
        assertThat(log).contains("<kernel>:2:9: error: in a macro", KernelProgram.SIGNATURES + ":1:13: error");
    }
}
