package org.jeton.ui.workbench;

import org.jspecify.annotations.Nullable;

/** What an editor shows that is no file. Equal subjects share an editor. */
public record TransientInput(Object subject, String name, String tip) implements JetonInput {
    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getToolTipText() {
        return tip;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TransientInput input && subject.equals(input.subject);
    }

    @Override
    public int hashCode() {
        return subject.hashCode();
    }
}
