package dev.temples.cli;

/** How a command ends. */
enum ExitStatus {
    PASSED(0),
    /** There are findings that fail. */
    FAILED(1),
    /** Bad usage, or a path that cannot be read or written. */
    CANNOT_RUN(2);

    final int code;

    ExitStatus(int code) {
        this.code = code;
    }
}
