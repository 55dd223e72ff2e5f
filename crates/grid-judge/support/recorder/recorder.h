/* Tells on stderr what a C or C++ program stores and calls. A copy of the program calls it.
 * src/explain/search/record.rs describes the record. */
#include <stdio.h>

enum { GRID_MAX_EVENTS = 12000, GRID_MAX_CELLS_A_LINE = 1000, GRID_LINES = 4096 };

static int grid_events, grid_calling_line, grid_answer_line;
static char grid_text[512];
static int grid_length;

static inline void grid_begin(const char *kind, int line, const char *name) {
    if (grid_events >= GRID_MAX_EVENTS) return;
    kind = grid_events + 1 < GRID_MAX_EVENTS ? kind : "cut";
    grid_length = snprintf(grid_text, sizeof grid_text / 2, "\x1e%s %d %.99s", kind, line, name);
}

static inline void grid_number(const char *prefix, long long number) {
    if (grid_events < GRID_MAX_EVENTS && grid_length < (int)sizeof grid_text / 2) {
        grid_length += snprintf(grid_text + grid_length, sizeof grid_text / 2, " %s%lld", prefix, number);
    }
}

static inline void grid_end(void) {
    if (grid_events < GRID_MAX_EVENTS) {
        grid_events++;
        fprintf(stderr, "%s\n", grid_text);
    }
}

/* A line that clears a large table must not use up the record. */
static inline int grid_may_store(int line) {
    static int cells_by_line[GRID_LINES];
    return ++cells_by_line[line % GRID_LINES] <= GRID_MAX_CELLS_A_LINE;
}

static inline void grid_from(int line) { grid_calling_line = line; }

static inline void grid_leave(const char *const *name) {
    grid_begin("return", 0, *name);
    grid_end();
}

static inline void grid_answer(int line) {
    if (line != grid_answer_line) {
        grid_answer_line = line;
        grid_begin("answer", line, "-");
        grid_end();
    }
}

#ifdef __cplusplus
#include "recorder.hpp"
#else
#define GRID_AS_NUMBER(value)                                                                                \
    _Generic((value), _Bool: (value), char: (value), unsigned char: (value), short: (value), int: (value), \
             unsigned: (value), long: (value), long long: (value), default: 0)
#define GRID_ARGUMENT(value) grid_number("", GRID_AS_NUMBER(value))
#define GRID_STORED(value) grid_number(_Generic((value), char: "'", default: ""), GRID_AS_NUMBER(value))
#endif
