package org.jeton.runtime.place;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The candidates of a search that looked up a key on a later line, to be tried again when that key's tokens change. */
public final class KeyWatch {
    private record Note(int candidate, @Nullable Note earlier) {}

    private final CandidateScan scan;
    private final IndexedPlace<?> place;
    private Map<Object, Note> notes = new HashMap<>();
    private int count;

    public KeyWatch(CandidateScan scan, IndexedPlace<?> place) {
        this.scan = scan;
        this.place = place;
        place.register(this);
        scan.onReset(() -> {
            if (count > 0) {
                notes = new HashMap<>();
                count = 0;
            }
        });
    }

    /** Called before each search, to shed the notes of candidates that have gone. */
    public void check() {
        if (scan.isOutnumberedBy(count)) {
            scan.reset();
        }
    }

    /** Looks a key up on behalf of a candidate. */
    public SlotChain withKey(int candidate, @Nullable Object value) {
        Object key = DeepEquality.key(value);
        notes.put(key, new Note(candidate, notes.get(key)));
        count++;
        return place.withKey(key);
    }

    void changed(Object key) {
        for (Note note = notes.remove(key); note != null; note = note.earlier()) {
            scan.revisit(note.candidate());
            count--;
        }
    }
}
