/** What all of the IDE shares: its folders, settings, colours and icons, its background threads, and helpers for widgets and dialogs. Unless a class says otherwise, everything in this bundle is for the UI thread. */
@NullMarked
package org.jeton.ui;

import org.jspecify.annotations.NullMarked;
