/**
 * Why a hero cannot win, as data that repairs start from and as sentences. It decides no verdict, and is no part of the API.
 */
@NullMarked
package dev.temples.explain;

import org.jspecify.annotations.NullMarked;
