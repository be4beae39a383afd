package org.jeton.ui.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.CompletionProposal;
import org.eclipse.jdt.core.CompletionRequestor;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.Signature;
import org.jeton.assist.JavaEngine;
import org.jeton.assist.Proposal;

/** Turns JDT's proposals into the net's, and leaves out what belongs to the generator, the runtime or the JDK's insides. */
final class JdtProposals extends CompletionRequestor {
    private static final Pattern INTERNAL = Pattern.compile("org\\.jeton\\.runtime\\.[a-z].*|(sun|com\\.sun|jdk)\\..*");
    private static final Set<String> NOT_IN_NETS = Set.of("this", "super", "class", "interface", "enum");

    private record Ranked(Proposal proposal, int relevance) {}

    private final JavaEngine.Site site;
    private final boolean qualified;
    private final List<Ranked> found = new ArrayList<>();

    JdtProposals(JavaEngine.Site site) {
        super(true);
        this.site = site;
        var before = site.source()
                .substring(0, site.cursor() - site.typed().length())
                .stripTrailing();
        qualified = before.endsWith(".") || before.endsWith("::");
        for (int kind : List.of(
                CompletionProposal.LOCAL_VARIABLE_REF,
                CompletionProposal.FIELD_REF,
                CompletionProposal.METHOD_REF,
                CompletionProposal.METHOD_NAME_REFERENCE,
                CompletionProposal.TYPE_REF,
                CompletionProposal.PACKAGE_REF,
                CompletionProposal.KEYWORD)) {
            setIgnored(kind, false);
        }
    }

    List<Proposal> ranked() {
        return found.stream()
                .sorted(Comparator.comparingInt((Ranked one) -> -one.relevance())
                        .thenComparing(one -> one.proposal().kind())
                        .thenComparing(one -> !one.proposal().missingImport().isEmpty())
                        .thenComparing(one -> one.proposal().word()))
                .map(Ranked::proposal)
                .toList();
    }

    @Override
    public void accept(CompletionProposal offered) {
        convert(offered).ifPresent(proposal -> found.add(new Ranked(proposal, offered.getRelevance())));
    }

    private Optional<Proposal> convert(CompletionProposal offered) {
        var completion = new String(offered.getCompletion());
        return switch (offered.getKind()) {
            case CompletionProposal.KEYWORD ->
                Optional.of(proposal(completion, Proposal.Kind.KEYWORD, ""))
                        .filter(_ -> !NOT_IN_NETS.contains(completion));
            case CompletionProposal.PACKAGE_REF -> inPackage(offered, completion);
            case CompletionProposal.TYPE_REF -> type(offered, completion);
            case CompletionProposal.LOCAL_VARIABLE_REF ->
                Optional.of(variable(offered, Proposal.Kind.VARIABLE))
                        .filter(variable -> site.names().contains(variable.word()));
            case CompletionProposal.FIELD_REF ->
                Optional.of(variable(offered, Proposal.Kind.FIELD)).filter(field -> isOffered(offered, field));
            default -> Optional.of(method(offered)).filter(method -> isOffered(offered, method));
        };
    }

    private boolean isOffered(CompletionProposal offered, Proposal member) {
        var owner = offered.getDeclarationSignature() == null ? "" : name(offered.getDeclarationSignature());
        if (!qualified) {
            return site.names().contains(member.word())
                    || !(isGenerated(owner)
                            || owner.equals("java.lang.Object")
                            || INTERNAL.matcher(owner).matches());
        }
        // A record's field is within reach only because the net's Java shares one class, and its accessor is offered.
        return member.kind() != Proposal.Kind.FIELD || !isGenerated(owner) || !Flags.isPrivate(offered.getFlags());
    }

    private boolean isGenerated(String type) {
        return (type + ".").startsWith(site.className() + ".");
    }

    /** JDT offers whole names, of which the next segment is wanted. */
    private Optional<Proposal> inPackage(CompletionProposal offered, String completion) {
        int known = site.cursor() - site.typed().length() - offered.getReplaceStart();
        if (!qualified
                || known < 0
                || known > completion.length()
                || INTERNAL.matcher(completion).matches()) {
            return Optional.empty();
        }
        return Optional.of(proposal(completion.substring(known).replaceFirst("[.;].*", ""), Proposal.Kind.PACKAGE, ""));
    }

    private Optional<Proposal> type(CompletionProposal offered, String completion) {
        var full = name(offered.getSignature());
        var simple = Signature.getSimpleName(full);
        if (isGenerated(full)
                ? !site.names().contains(simple)
                : INTERNAL.matcher(full).matches()) {
            return Optional.empty();
        }
        boolean imported = qualified || completion.indexOf('.') < 0;
        var home = isGenerated(full) ? "" : Signature.getQualifier(full);
        return Optional.of(new Proposal(site.typed(), simple, Proposal.Kind.TYPE, home, imported ? "" : full));
    }

    private Proposal variable(CompletionProposal offered, Proposal.Kind kind) {
        var word = new String(offered.getName());
        return proposal(word, kind, simple(offered.getSignature()) + " " + word);
    }

    private Proposal method(CompletionProposal offered) {
        var word = new String(offered.getName());
        var types = Signature.getParameterTypes(offered.getSignature());
        var detail =
                new StringJoiner(", ", simple(Signature.getReturnType(offered.getSignature())) + " " + word + "(", ")");
        for (var type : types) {
            detail.add(simple(type));
        }
        return proposal(word, Proposal.Kind.METHOD, detail.toString());
    }

    private Proposal proposal(String word, Proposal.Kind kind, String detail) {
        return new Proposal(site.typed(), word, kind, detail);
    }

    private static String name(char[] signature) {
        return new String(Signature.toCharArray(Signature.getTypeErasure(signature)));
    }

    private static String simple(char[] signature) {
        return Signature.getSimpleName(new String(Signature.toCharArray(Signature.removeCapture(signature))));
    }
}
