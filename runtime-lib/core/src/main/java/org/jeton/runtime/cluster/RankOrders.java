package org.jeton.runtime.cluster;

import org.jeton.runtime.options.CheckpointOptions;
import org.jeton.runtime.options.NetSettings;
import org.jeton.runtime.options.RankWatching;
import org.jeton.runtime.program.ProgramFiles;

/**
 * What the launcher tells a rank's process to run. It goes over the link, out of reach of shells and locales.
 *
 * @param hub the address of the hub; empty if nothing watches the run
 */
public record RankOrders(
        ProgramFiles program, NetSettings settings, RankWatching watching, String hub, CheckpointOptions checkpoints) {}
