package org.jeton.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.jeton.generator.NetFile;
import org.jeton.generator.NetRunner;
import org.jeton.runtime.options.RunOptions;
import org.jeton.runtime.program.Program;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every example is free of deadlock and failure, and ends, at a small size. */
class ExamplesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            ants,       -n 3 -pGENERATIONS=2
            summa,     -n 4 -pSIZE=4
            edges,      -n 2 -pSIZE=16 -pTILE=8
            fork,       -n 1 -t 2 -pINPUTS=3 -pSLOW=1
            gradients,  -n 3 -pBLOCK=2
            mandelbrot, -n 2 -pSIDE=8 -pBANDS=2 -pDEPTH=5
            samplesort, -n 3 -pCOUNT=4
            heatflow,   -n 5 -pSTEPS=3 -pWIDTH=4 -pHEIGHT=8
            pipeline,   -n 1 -t 2 -pTASKS=2 -pLIFT=1 -pSTEP=1
            poisson,    -n 4 -pSIZE=2 -pSTEPS=2
            primes,     -n 3 -t 2 -pLIMIT=40 -pSIZE=10
            qr,         -n 1 -t 2 -pTILES=3 -pSIZE=2
            quadrature, -n 2 -pEND=1 -pCHUNKS=2 -pSTRIPS=16
            stealing,   -n 3 -pQUEENS=4 -pDEPTH=1
            """)
    void isCorrect(String name, String words) throws IOException, InterruptedException {
        NetFile file = NetFile.read(Path.of(System.getProperty("jeton.root"), "examples", name, name + ".jeton"));
        RunOptions options = RunOptions.parse(List.of(words.split(" ")));
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        try (Program program = NetRunner.load(file, Path.of("target", "nets", "cache"), _ -> {})
                .orElseThrow()) {
            Verdict verdict = Nets.reduced(Nets.subject(
                    program,
                    Nets.structure(file.text()),
                    options.settings().arguments(program.description()),
                    options.ranks(),
                    options.workers()));
            assertThat(verdict.findings()).isEmpty();
            assertThat(verdict.ending()).as(verdict.note()).isEqualTo(SearchEnd.COMPLETE);
            assertThat(verdict.hasCycle()).isFalse();
            assertThat(verdict.finalStates()).isPositive();
        } finally {
            System.setOut(out);
        }
    }
}
