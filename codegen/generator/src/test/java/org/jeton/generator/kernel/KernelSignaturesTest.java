package org.jeton.generator.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelSignaturesTest {
    private static KernelJava of(String source) {
        return KernelJava.of(List.of(source.replace("\\n", "\n")), Set.of());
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
            """)
    void aKernelBecomesAMethod(String source, String java) {
        assertThat(of(source).warnings()).isEmpty();
        assertThat(of(source).files().get(KernelJava.CLASS)).contains(java);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            kernel void k(read_only image2d_t a) {}
            kernel void k(global half* a) {}
            ' #ifdef X\\n#define real double\\n#else\\n#define real float\\n#endif\\nkernel void k(real a) {}'
            typedef float real; typedef double real; kernel void k(real a) {}
            typedef union { int i; float f; } either; kernel void k(either a) {}
            typedef struct { global int* p; } holder; kernel void k(holder a) {}
            typedef struct __attribute__((packed)) { char c; int i; } tight; kernel void k(tight a) {}
            ' #pragma pack(1)\\ntypedef struct { char c; int i; } tight; kernel void k(tight a) {}'
            typedef struct { int bits : 3; } flags; kernel void k(flags a) {}
            """)
    void whatCouldBeMisreadIsRefused(String source) {
        KernelJava java = of(source);
        assertThat(java.warnings())
                .singleElement()
                .matches(warning -> warning.message().startsWith("the kernel 'k' cannot"));
        assertThat(java.files().get(KernelJava.CLASS)).doesNotContain("void k(");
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
}
