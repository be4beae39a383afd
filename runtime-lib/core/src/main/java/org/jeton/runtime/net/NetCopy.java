package org.jeton.runtime.net;

import java.util.List;
import java.util.Map;
import org.jeton.runtime.Context;
import org.jeton.runtime.Group;
import org.jeton.runtime.place.Place;
import org.jspecify.annotations.Nullable;

/** One rank's copy of a net or a subnet. A net's generated subclass has a constructor that takes the context. */
public abstract class NetCopy {
    protected final Context ctx;

    protected NetCopy(Context ctx) {
        this.ctx = ctx;
    }

    /** Creates the subnets that follow so many groups, which evaluates their parameters. */
    public void createSubnets(int groups) throws Exception {}

    /** Adds the values of the subnets' parameters, by their qualified names. */
    public void listParameters(Map<String, @Nullable Object> values) {}

    /** For a place that another class has created. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The generator has compared the types.
    protected static <P extends Place<?>> P createdPlace(List<Place<?>> places, int index) {
        return (P) places.get(index);
    }

    /** Creates the places, in declared order. */
    public abstract void createPlaces(List<Place<?>> places);

    public abstract void addInitialTokens() throws Exception;

    /** Creates one worker's firing of each transition, in declared order. */
    public abstract void createFirings(Outbox outbox, List<Firing> firings);

    public void declareLabels(ObserverRegistry labels) {}

    public void declareFinalInvariants(List<FinalInvariant> invariants) {}

    /** Evaluates the {@code group} statement with an index. The earlier ones must have been joined. */
    public int groupValue(int index) throws Exception {
        throw new IndexOutOfBoundsException(index);
    }

    /** Tells the net's Java its group of the statement with an index. */
    public void joinGroup(int index, Group group) {}
}
