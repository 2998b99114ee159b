/** A legend as it is written: its rules, which things they select, and the fields that fill their values. */
@NullMarked
package dev.temples.compiler.read.map.legend;

import org.jspecify.annotations.NullMarked;
