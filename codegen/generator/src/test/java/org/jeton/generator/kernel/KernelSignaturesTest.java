package org.jeton.generator.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.program.KernelSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KernelSignaturesTest {
    private static final Map<String, String> HEADERS = Map.of(
            "real.h", "#ifndef REAL_H\n#define REAL_H\n#include \"wide.h\"\ntypedef WIDE real;\n#endif",
            "wide.h", "#pragma once\r\n#include \"real.h\"\r\n#define WIDE \\\r\n double");

    private static KernelReading read(String source, String words, Map<String, String> headers) {
        BuildOptions options = new BuildOptions();
        options.add(words, Set.of("N"), folder -> folder);
        return new KernelReading(
                List.of(new KernelSource("", 1, source.replace("\\n", "\n"))),
                options,
                Map.of("N", 3),
                (name, _, _) -> Optional.ofNullable(headers.get(name)).map(text -> new KernelSource(name, 1, text)));
    }

    private static KernelReading read(String source) {
        return read(source, "-DSINGLE -D 'PAIR(t)=t##2' -DCOUNT=${N}", HEADERS);
    }

    private static KernelJava of(String source) {
        return KernelJava.of(read(source), Set.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            kernel void k(void) {}                                        ~ void k(Work work)
            kernel void k(global const uint* a) {}                        ~ .array("a", ArrayLayout.INT, a, false)
            kernel void k(global long int* const restrict a) {}           ~ .array("a", ArrayLayout.LONG, a, true)
            __kernel void k(__constant double* a, __local float4* b) {}   ~ void k(Work work, DeviceArray<double[]> a, int b)
            /* kernel void k(int x) {} */ kernel void k(uchar work) {}    ~ void k(Work work2, byte work)
            typedef ushort id; kernel void k(id new) { if (new) { ; } }   ~ void k(Work work, short new2)
            typedef struct { int a; } string; kernel void k(string s) {}  ~ void k(Work work, StringStruct s)
            kernel void k(int a); int f() { return '}'; } kernel void k(int a) {} ~ void k(Work work, int a)
            /**/\\n#ifdef SINGLE\\n#define R float\\n#else\\n#define R double\\n#endif\\nkernel void k(R a) {} ~ void k(Work work, float a)
            /**/\\n#if COUNT > 2 && defined(cl_khr_fp64)\\nkernel void k(PAIR(int) a) {}\\n#endif ~ void k(Work work, Int2 a)
            /**/\\n#define MAKE(t) kernel void k_##t(t a) {}\\nMAKE(int) MAKE(long) ~ void k_long(Work work, long a)
            /**/\\n#include "real.h"\\n#include <real.h>\\nkernel void k(real a) {} ~ void k(Work work, double a)
            /**/\\n#define WHICH "real.h"\\n#include WHICH\\nkernel void k(real a) {} ~ void k(Work work, double a)
            /*\\n#include "none.h" */\\n#if 0\\n#include "none.h"\\ndon't\\n#endif\\nkernel void k() {} ~ void k(Work work)
            extern "C" { typedef int a, *b; kernel void k(a x) {} }          ~ void k(Work work, int x)
            typedef global float* row; kernel void k(const row a) {}         ~ .array("a", ArrayLayout.FLOAT, a, true)
            typedef struct s t; struct s { int a; }; struct s f() {} kernel void k(t x[4]) {} ~ void k(Work work, S[] x)
            enum { A = 2, B }; typedef struct { bool b; int v[B + 1][(2)]; } t; kernel void k(t a) {} ~ ArrayLayout.of(36,
            typedef struct { char c; } __attribute__((aligned(16))) t; kernel void k(t a) {} ~ ArrayLayout.of(16,
            typedef enum { X, Y } axis; kernel void k(axis a, unsigned b) __attribute__((x(1))) {} ~ void k(Work work, int a, int b)
            kernel void k(__write_only image2d_t a, sampler_t s) {}          ~ .image("a", "image2d_t", a, true)
            """)
    void aKernelBecomesAMethod(String source, String java) {
        assertThat(read(source).remarks()).isEmpty();
        assertThat(of(source).files().get(KernelJava.CLASS)).contains(java);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            kernel void k(read_only image1d_buffer_t a) {}
            kernel void k(global half* a) {}
            typedef float real; typedef double real; kernel void k(real a) {}
            typedef union { int i; float f; } either; kernel void k(either a) {}
            typedef struct { global int* p; } holder; kernel void k(holder a) {}
            typedef struct __attribute__((packed)) { char c; int i; } tight; kernel void k(tight a) {}
            ' #pragma pack(1)\\ntypedef struct { char c; int i; } tight; kernel void k(tight a) {}'
            typedef struct { int bits : 3; } flags; kernel void k(flags a) {}
            """)
    void whatCouldBeMisreadIsRefused(String source) {
        KernelJava java = of(source);
        assertThat(read(source).remarks())
                .singleElement()
                .matches(warning -> warning.message().startsWith("the kernel 'k' cannot"));
        assertThat(java.files().get(KernelJava.CLASS)).doesNotContain("void k(");
    }

    @Test
    void remarksPointAtTheirLines() {
        assertThat(
                        read("#include \"real.h\"\n#define A \\\n 1\n#include \"none.h\"\n#error no\nkernel void k(half a) {}")
                                .remarks())
                .extracting(remark -> remark.line() + ":" + remark.column() + " " + remark.isError())
                .containsExactly("4:1 true", "5:1 false", "6:13 false");
    }

    @Test
    void guardedHeadersThatIncludeEachOtherStaySmall() {
        Map<String, String> headers = new HashMap<>();
        String all = "";
        for (int i = 0; i < 40; i++) {
            headers.put("h" + i, "// A header.\n#ifndef H" + i + "\n#define H" + i + "\n" + all + "#endif\n");
            all += "#include \"h" + i + "\"\n";
        }
        assertThat(read(all, "", headers).program().body()).hasSizeLessThan(100_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-D", "-D1=2", "-DA='b", "-DA=/*", "-DA=${M}", "-I${N}", "fast", "'-w -x'", "-Ua=1"})
    void wrongOptionsAreRefused(String words) {
        assertThatThrownBy(() -> read("", words, HEADERS)).isInstanceOf(BadInputException.class);
    }

    @Test
    void noTextMakesTheReaderFail() {
        String source = "#define N 2\ntypedef struct s { float3 v[N], w; } t;\nstruct u { t a; };\n"
                + "kernel __attribute__((x(1))) void k(global const struct u* a, local t b[], int2 c) { \"}\"; }";
        assertThat(of(source).files()).containsKeys("T", "U", "Float3", "Int2");
        Random random = new Random(9);
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(source);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(8),
                        List.of("", " ", ";", "{", "}", "(", ")", "*", "[", ",").get(random.nextInt(10)));
            }
            assertThat(of(text.toString()).files()).as("%s", text).containsKey(KernelJava.CLASS);
        }
    }

    @Test
    void aKernelWithTheNameOfABuiltInFunctionIsNamed() {
        assertThat(read("kernel void step(global int* a) {}").remarks())
                .singleElement()
                .matches(warning -> warning.message().contains("OpenCL C has a function of that name"));
    }
}
