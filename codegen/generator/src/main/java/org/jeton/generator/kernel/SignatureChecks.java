package org.jeton.generator.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.generator.kernel.KernelSignatures.Data;
import org.jeton.generator.kernel.KernelSignatures.Image;
import org.jeton.generator.kernel.KernelSignatures.Parameter;
import org.jeton.runtime.program.KernelProgram;

/**
 * Declares each kernel again as Java takes it to be. Where a parameter of the net or a device's own macro leads to other
 * types, the build then fails; else the kernel would read doubles as floats.
 */
final class SignatureChecks {
    private SignatureChecks() {}

    static String of(KernelSignatures signatures) {
        StringBuilder text = new StringBuilder("#line 1 \"" + KernelProgram.SIGNATURES + "\"\n");
        signatures.kernels.forEach((name, parameters) -> {
            List<CType> types = parameters.stream()
                    .flatMap(parameter -> parameter instanceof Data data ? within(data.type()) : Stream.empty())
                    .distinct()
                    .toList();
            List<String> needs = new ArrayList<>(List.of("1"));
            if (types.contains(CType.builtIn("double").orElseThrow())) {
                needs.add("(defined(cl_khr_fp64) || defined(cl_amd_fp64) || defined(__opencl_c_fp64))");
            }
            if (parameters.stream().anyMatch(Image.class::isInstance)) {
                needs.add("defined(__IMAGE_SUPPORT__)");
            }
            text.append("#if " + String.join(" && ", needs) + "\n")
                    .append("kernel void " + name + "(" + spelled(parameters) + ");\n");
            for (CType type : types) {
                String spelling = signatures.types.spellings.get(type);
                if (spelling != null && type instanceof CType.Composite) {
                    text.append("typedef char jeton_size_" + text.length() + "[sizeof(" + spelling + ") == "
                            + type.size() + " ? 1 : -1];\n");
                }
            }
            // A device that cannot have these types may do without the kernel, but must not have another of its name.
            text.append("#else\ntypedef int " + name + ";\n#endif\n");
        });
        return text.toString();
    }

    private static String spelled(List<Parameter> parameters) {
        return parameters.isEmpty()
                ? "void"
                : parameters.stream().map(Parameter::spelling).collect(Collectors.joining(", "));
    }

    private static Stream<CType> within(CType type) {
        return type instanceof CType.Composite composite
                ? Stream.concat(
                        Stream.of(type),
                        composite.fields().stream()
                                .map(CType.Field::type)
                                .distinct()
                                .flatMap(SignatureChecks::within))
                : Stream.of(type);
    }
}
