/** Graph algorithms and wording that the model and the compiler share. It is no API, and knows nothing of temples. */
@NullMarked
package dev.temples.internal;

import org.jspecify.annotations.NullMarked;
