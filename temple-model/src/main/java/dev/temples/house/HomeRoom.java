package dev.temples.house;

import dev.temples.model.Keyword;

/** A room that a family can tick. Bedrooms, bathrooms and guest rooms are counted instead. */
public enum HomeRoom implements Keyword {
    DINING,
    LIVING,
    KITCHEN,
    LAUNDRY,
    GARAGE,
    YARD,
    PETS,
    OFFICE,
    STORAGE
}
