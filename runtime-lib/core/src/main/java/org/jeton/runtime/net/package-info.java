/** What a generated class extends and calls. The members that it inherits have unusual names, because they would hide a user's static methods of the same name. */
@NullMarked
package org.jeton.runtime.net;

import org.jspecify.annotations.NullMarked;
