/** Takes one finished temple to its verdict, findings and repairs. */
@NullMarked
package dev.temples.compiler.check;

import org.jspecify.annotations.NullMarked;
