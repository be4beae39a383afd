package org.jeton.cli.option;

import picocli.CommandLine.Parameters;

/** The operand of the commands that connect to a run. */
public final class RunAddress {
    @Parameters(
            paramLabel = "ADDRESS",
            description =
                    "HOST:PORT/SECRET, as the program has printed it. Without /SECRET, that is read from JETON_SECRET, which keeps it out of the list of processes.")
    private String address = "";

    public String withSecret() {
        String secret = System.getenv("JETON_SECRET");
        return secret == null || address.contains("/") ? address : address + "/" + secret;
    }
}
