package org.jeton.runtime.net;

import java.util.List;
import org.jeton.runtime.Group;
import org.jeton.runtime.place.Place;
import org.jspecify.annotations.Nullable;

/** What the scheduler knows of a transition. Generated code fills it in by chained calls. */
public final class Transition {
    private final String name;
    private List<Place<?>> needed = List.of();
    private List<Place<?>> consulted = List.of();
    private List<Place<?>> counted = List.of();
    private int priority;
    private boolean quitting;
    private boolean serial;
    private boolean choices;
    private boolean collective;
    private @Nullable RankGroup group;
    private boolean pureReductions;
    private boolean device;
    private boolean cpu = true;

    public Transition(String name) {
        this.name = name;
    }

    /** The places that disable the transition by being empty. */
    public Transition needs(Place<?>... places) {
        needed = List.of(places);
        return this;
    }

    /** The other places that its matching looks at. */
    public Transition consults(Place<?>... places) {
        consulted = List.of(places);
        return this;
    }

    /** The places that it takes from once a {@code test} likes their size. */
    public Transition counts(Place<?>... places) {
        counted = List.of(places);
        return this;
    }

    /** Every firing quits. */
    public Transition quitting() {
        quitting = true;
        return this;
    }

    public Transition withPriority(int value) {
        priority = value;
        return this;
    }

    public Transition serial() {
        serial = true;
        return this;
    }

    /** It has {@code any} lines. */
    public Transition offeringChoices() {
        choices = true;
        return this;
    }

    public boolean offersChoices() {
        return choices;
    }

    public Transition collective() {
        collective = true;
        return this;
    }

    /** Its collective meets a group, not all ranks. */
    public Transition within(Group members) {
        group = (RankGroup) members;
        return this;
    }

    /** Null if it meets all ranks, or is no collective. */
    public @Nullable RankGroup group() {
        return group;
    }

    /** Its operators use nothing but their operands, so that any rank may apply them, and they keep no array. */
    public void trustReductions() {
        pureReductions = true;
    }

    public boolean hasPureReductions() {
        return pureReductions;
    }

    /** It has a device block; {@code only} if it has no code block. */
    public Transition onDevice(boolean only) {
        device = true;
        cpu = !only;
        return this;
    }

    public boolean runsOn(boolean aDevice) {
        return aDevice ? device : cpu;
    }

    public String name() {
        return name;
    }

    public List<Place<?>> needed() {
        return needed;
    }

    public List<Place<?>> consulted() {
        return consulted;
    }

    public List<Place<?>> counted() {
        return counted;
    }

    /** Whether a rank may still fire it when another has quit. */
    public boolean mayFireLast() {
        return quitting && !collective;
    }

    public int priority() {
        return priority;
    }

    /** Whether a firing under way can keep another from starting. */
    public boolean isExclusive() {
        return serial || collective;
    }

    public boolean isCollective() {
        return collective;
    }
}
