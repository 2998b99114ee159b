/**
 * Why a hero cannot win, as data that the audit puts into words and repairs start from. It decides no verdict, and is no
 * part of the API.
 */
@NullMarked
package dev.temples.explain;

import org.jspecify.annotations.NullMarked;
