package org.jeton.ui.kernels;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jeton.diagram.NetSnapshot;
import org.jeton.kernels.report.InspectionReport;
import org.jeton.kernels.report.KernelFinding;
import org.jeton.kernels.report.SourcePiece;
import org.jeton.language.model.Problem;
import org.jeton.language.model.Span;
import org.jeton.language.model.Statement;
import org.jeton.ui.text.LineSpans;

/**
 * An inspection's findings as problems of its net. One in an {@code opencl} block stays until that block is edited. One in a
 * file of kernels is on the statement that names the file.
 */
public record KernelProblems(InspectionReport report) implements Function<NetSnapshot, List<Problem>> {
    @Override
    public List<Problem> apply(NetSnapshot snapshot) {
        var net = snapshot.net();
        if (net == null) {
            return List.of();
        }
        var pieces = net.statements().stream()
                .filter(statement ->
                        statement instanceof Statement.InlineKernels || statement instanceof Statement.KernelFile)
                .toList();
        return report.findings().stream()
                .flatMap(finding -> Stream.concat(
                                pieces.stream().flatMap(piece -> mark(finding, piece).stream()),
                                pieces.stream().flatMap(piece -> markForHeader(finding, piece).stream()))
                        .limit(1))
                .toList();
    }

    /** The net does not name a header, so the finding goes to a statement of its kernels. */
    private Optional<Problem> markForHeader(KernelFinding finding, Statement piece) {
        var start = new Span(piece.span().start(), piece.span().start() + "opencl".length());
        return finding.file().equals(report.net())
                ? Optional.empty()
                : Optional.of(Problem.error(start, finding.file() + ":" + finding.line() + ": " + finding.text()));
    }

    private Optional<Problem> mark(KernelFinding finding, Statement piece) {
        SourcePiece source = report.sources().get(report.pieceOf(finding));
        var message = finding.text();
        return switch (piece) {
            case Statement.KernelFile(var _, var file)
            when !source.file().equals(report.net()) && source.file().endsWith(file.value()) ->
                Optional.of(Problem.error(file.span(), file.value() + ":" + finding.line() + ": " + message));
            case Statement.InlineKernels(var _, var text)
            when source.file().equals(report.net())
                    && source.text().stripLeading().equals(text.value().stripLeading()) -> {
                // The report's text is indented to its column.
                int shift =
                        text.offset() - (source.text().length() - text.value().length());
                var word = LineSpans.word(source.text(), finding.line() - source.line() + 1, finding.column());
                yield Optional.of(Problem.error(new Span(word.start() + shift, word.end() + shift), message));
            }
            default -> Optional.empty();
        };
    }
}
