package org.jeton.runtime.program;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.jeton.runtime.Context;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.NetCopy;
import org.jeton.runtime.net.RankContext;

/** A rank's copy of a net while its groups are formed. It lasts through that, so that a subnet's parameter is evaluated once. */
final class CopyInSetUp {
    final NetCopy net;
    private final RankContext context;
    private int joined = -1;

    CopyInSetUp(Class<? extends NetCopy> netClass, RankContext context) {
        this.context = context;
        try {
            net = netClass.getConstructor(Context.class).newInstance(context);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    boolean isPast(List<Grouping> groupings) {
        return joined > groupings.size();
    }

    /** Joins the groups that it is not in yet. */
    void join(List<Grouping> groupings) {
        try {
            while (joined < groupings.size()) {
                if (joined >= 0) {
                    net.joinGroup(joined, groupings.get(joined).groupOf(context.rank()));
                }
                net.createSubnets(++joined);
            }
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new ExceptionInInitializerError(e);
        }
    }
}
