/** What the hub tells viewers, and keeps for those that come late. */
@NullMarked
package org.jeton.runtime.monitoring.feed;

import org.jspecify.annotations.NullMarked;
