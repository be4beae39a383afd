package org.jeton.tracelog.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jeton.runtime.state.UsedFile;

/**
 * What a trace says about its run as a whole.
 *
 * @param name the net's, or else the file's
 * @param netText empty for another tool's trace
 * @param hosts one for each rank
 * @param cut why steps may be missing, as a sentence; empty for a whole trace
 * @param notes sentences on what the reader had to assume or leave out
 * @param contents figures of another tool's file, in its own terms and unit of time
 */
public record RunFacts(
        Path path,
        String name,
        String netText,
        List<UsedFile> used,
        Map<String, String> parameters,
        List<String> hosts,
        long steps,
        String cut,
        List<String> notes,
        Map<String, Number> contents) {}
