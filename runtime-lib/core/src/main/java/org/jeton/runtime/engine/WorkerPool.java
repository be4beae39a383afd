package org.jeton.runtime.engine;

import java.util.List;

/** The workers of a rank that has devices, where not every worker can run every transition. Guarded by the rank's lock. */
record WorkerPool(List<Worker> workers) {
    /** Whether a CPU worker should leave a transition to a device that is free. */
    boolean leavesToDevice(Worker worker, int transition) {
        if (worker.isDevice()) {
            return false;
        }
        for (int i = workers.size() - 1; workers.get(i).isDevice(); i--) {
            if (!workers.get(i).busy && workers.get(i).canRun(transition)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a free worker other than the given one can run a transition. */
    boolean hasFreeBeside(Worker worker, int transition) {
        for (Worker other : workers) {
            if (other != worker && !other.busy && other.canRun(transition)) {
                return true;
            }
        }
        return false;
    }

    /** Whether some worker that is not waiting in a collective can run a transition. */
    boolean canRun(int transition) {
        return workers.stream().anyMatch(worker -> !worker.waiting && worker.canRun(transition));
    }
}
